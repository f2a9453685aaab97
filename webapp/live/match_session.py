"""The session of a match: who is connected, and who hears of each change."""

import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from msgspec import UNSET, UnsetType

from webapp.game.duel.duel import Duel
from webapp.game.duel.state import StartVersus, VersusState
from webapp.game.intents import Intent
from webapp.game.match.match import Match
from webapp.game.match.messages import Dismissal
from webapp.game.match.presence import Player, Presence
from webapp.game.match.seat import Seat
from webapp.game.match.venue import IDLE_SECONDS, Venue
from webapp.game.modes import VIEWS
from webapp.game.refusal import Refused
from webapp.game.room.messages import Remove
from webapp.game.room.room import Room
from webapp.game.table.deal import Deal
from webapp.game.table.state import State
from webapp.game.world import World
from webapp.live.duel_records import add_records
from webapp.live.messages import encode
from webapp.live.services import Services
from webapp.live.session import NEVER, Session, Watcher
from webapp.store.room_file import RoomFile

# News of other players is gathered up, so that traffic grows with the class and not with its square.
HOST_NEWS_MS, PLAYER_NEWS_MS = 250, 1000
DUEL_USE_SECONDS = 60  # how closely a duel's last use is kept, to spare a write at every hand


class MatchSession(Session[Match]):
    def __init__(
        self, services: Services, match: Match, file: RoomFile, make_way: Callable[[Venue], None]
    ) -> None:
        super().__init__(services, match.venue.owner or "", match)
        self._file = file
        self._make_way = make_way  # for one more game
        self._players: dict[Watcher, Player] = {}
        self.presence = Presence(services.now())
        self._views = VIEWS[type(match)](match, self.presence)
        self._deadline: int | UnsetType | None = UNSET  # kept, since it takes a look at every seat
        self._hosts_due = self._players_due = NEVER

    @property
    def deadline(self) -> int | None:
        if self._deadline is UNSET:
            self._deadline = self.game.deadline(self.presence)
        return self._deadline

    def _note_change(self) -> None:
        self._views, self._deadline = VIEWS[type(self.game)](self.game, self.presence), UNSET

    def live_hands(self, unix_time: float) -> list[Deal]:
        return [] if unix_time - self.game.venue.used_at > IDLE_SECONDS else self.game.hands_in_play

    def _begin_turn(self, world: World) -> None:
        venue = self.game.venue
        if venue.is_idle != (is_idle := world.unix_time - venue.used_at > IDLE_SECONDS):
            venue.is_idle = is_idle
            self._note_change()

    def view(self, watcher: Watcher, now: int) -> State:
        state = self._views.of(self._players[watcher], now)
        if isinstance(state, VersusState) and isinstance(self.game, Duel):
            add_records(state.versus, self.game, self.services.db.sql)
        return state

    def reopen(self, opening: StartVersus, by: Watcher) -> None:
        with self._turn() as world:
            assert isinstance(self.game, Duel)
            rev = self.game.rev
            with self._saving(world):
                self.game.reopen(opening, world)
            if self.game.rev != rev:
                self.publish(world.now, but=by)

    def enter(self, by: Watcher, player: Player, may_sit: bool = True) -> State:
        with self._turn() as world:
            was_idle = self.game.venue.is_idle
            if (is_new := self.game.check_entry(player, may_sit)) or player.is_host:
                with self._saving(world, by_host=player.is_host):
                    if is_new:
                        self.game.admit(by.profile, world)
            if is_new or was_idle:
                if self.game.venue.class_id:  # the seat may have been taken from another device
                    self._send([tab for tab in self._players if not self._has_part(tab)], world.now)
                self._tell_players_soon(world.now)
            self.leave(by)  # in case it was here in another role
            self.watchers.add(by)
            self._players[by] = player
            self.presence.arrive(player)
            self._note_change()
            if self.game.is_face_to_face:
                self._tell_everyone(by, world)
            else:
                self._tell_hosts_soon(world.now)
            return self.view(by, world.now)

    def leave(self, watcher: Watcher) -> None:
        if player := self._players.pop(watcher, None):
            super().leave(watcher)
            self.presence.depart(player, self.left_at)
            self._note_change()
            self._tell_hosts_soon(self.left_at)
            self._schedule(self.left_at)

    def act(self, intent: Intent, by: Watcher) -> State:
        with self._turn() as world:
            player = self._players.get(by)
            if player is None:
                raise Refused("seat_gone")
            seat = self.game.check_intent(intent, player)
            with self._saving(world, seat, player.is_host):
                self.game.act(intent, player, self.presence, world)
            if self.game.is_face_to_face:
                self._tell_everyone(by, world, may_unseat=seat is None)
            elif seat:
                self._tell_of_seat(seat, intent, by, world.now)
            else:
                self._tell_of_match(intent, by, world.now)
            if by not in self._players:
                return self._views.farewell("left", world.now)
            return self.view(by, world.now)

    def reload(self, why: Dismissal) -> bool:
        """After a change to the database from outside. False if the room has gone."""
        with self.lock:
            world = self.services.world(self.owner)
            game = None if self.is_closed else self._file.read(world)
            if game is None:
                self.disband()
                return False
            self.game = game
            self._begin_turn(world)
            self._follow_plan(world)
            self._note_change()
            for tab in [tab for tab, player in self._players.items() if player.is_host]:
                if tab.profile not in game.venue.hosts:
                    self.leave(tab)
                    tab.hang_up()
            self._dismiss(self._shut_out(), why, world.now)
            self.publish(world.now)
            self._schedule(world.now)
        return True

    def _has_part(self, tab: Watcher) -> bool:
        return self._players[tab].is_host or self.game.seat_of(self._players[tab]) is not None

    def _shut_out(self) -> list[Watcher]:
        guests = (tab for tab, player in self._players.items() if not player.is_host)
        return [tab for tab in guests if not self.game.may_watch(tab.profile)]

    def disband(self) -> None:
        self.is_closed = True
        self._dismiss(list(self._players), "deleted", self.services.now())

    def _advance(self, world: World) -> None:
        self._follow_plan(world)
        if world.now >= (self.deadline or NEVER):
            with self._saving(world):
                self.game.advance(self.presence, world)

    def _follow_plan(self, world: World) -> None:
        if self.game.follow_plan(self.presence, world):
            self._note_change()

    def _saving(
        self, world: World, only: Seat | None = None, by_host: bool = False
    ) -> AbstractContextManager[None]:
        """`only` is the one seat that the change may touch. Only a teacher keeps a class's room open."""
        number, timing = self.game.number, only and self._timing_of(only)

        def save() -> None:
            nonlocal only
            game, venue = self.game, self.game.venue
            if only and game.is_face_to_face and game.has_solved(only):
                only = None  # the win and the end of its hand are one write
                game.advance(self.presence, world)
            if only:
                self._file.save_move(game, only, world)
            else:
                if game.number != number:
                    self._make_way(venue)
                if by_host or not venue.class_id:
                    venue.is_idle = False
                    if not (game.is_face_to_face and 0 <= world.unix_time - venue.used_at < DUEL_USE_SECONDS):
                        venue.used_at = int(world.unix_time)
                self._file.save([game], world)
            # Most moves change neither the deadline nor anything that views share.
            if not (only and game.hand_in_play and self._timing_of(only) == timing):
                self._note_change()

        def restore() -> None:
            self.game = self._file.restored(self.game, only, world)
            self._note_change()

        return self._all_or_nothing(save, restore)

    def _timing_of(self, seat: Seat) -> object:
        claim = seat.go and seat.go.claim
        return self.game.result_of(seat), claim and claim.ends_ms

    def _may_have_to_search(self) -> bool:
        """A duel deals its next hand by itself, and a room may."""
        if isinstance(self.game, Room) and self.game.phase == "reveal":
            return not self.services.search.is_at_hand(self.game.options.setup)
        return isinstance(self.game, Duel) and not self.services.search.is_at_hand(self.game.setup)

    def _tell_everyone(self, by: Watcher, world: World, may_unseat: bool = True) -> None:
        """With what follows at once, such as the end of the round."""
        if world.now >= (self.deadline or NEVER):
            with suppress(sqlite3.Error):  # the change itself is saved, and the ticker will try this again
                self._advance(world)
        if may_unseat:
            self._dismiss(self._shut_out(), "left", world.now, but=by)
        self.publish(world.now, but=by)

    def _tell_of_seat(self, seat: Seat, intent: Intent, by: Watcher, now: int) -> None:
        """Its other tabs hear at once, like those whom it concerns, and the host soon if it is news."""
        concerned = self.game.concerned_by(seat, intent)
        seats = [seat, *(concerned or [])]
        if len(seats) > 1 or self.presence.tabs_of(self.game.players_of(seat)) > 1:
            holders = {player for each in seats for player in self.game.players_of(each)}
            tabs = [tab for tab, player in self._players.items() if player in holders and tab is not by]
            self._send(tabs, now)
        if intent.is_news or concerned is not None or (seat.go and seat.go.table.way is not None):
            self._tell_hosts_soon(now)

    def _tell_of_match(self, intent: Intent, by: Watcher, now: int) -> None:
        is_led = self._players[by].is_host
        self._dismiss(self._shut_out(), "removed" if isinstance(intent, Remove) else "left", now, but=by)
        if is_led:
            self.publish(now, but=by)
        else:
            self._tell_players_soon(now)
            self._tell_hosts_soon(now)

    def _dismiss(self, tabs: list[Watcher], why: Dismissal, now: int, but: Watcher | None = None) -> None:
        for tab in tabs:
            self.leave(tab)
            if tab is not but:
                tab.send(encode(self._views.farewell(why, now)))

    def _tell_hosts_soon(self, now: int) -> None:
        self._hosts_due = min(self._hosts_due, now + HOST_NEWS_MS)

    def _tell_players_soon(self, now: int) -> None:
        self._players_due = min(self._players_due, now + PLAYER_NEWS_MS)

    def publish(self, now: int, but: Watcher | None = None) -> None:
        self._hosts_due, self._players_due = self.presence.next_lapse(now) or NEVER, NEVER
        super().publish(now, but)

    def pulse(self, now: int) -> None:
        if not self.lock.locked():
            if now >= self._players_due:
                self.publish(now)
            elif now >= self._hosts_due:
                self._hosts_due = self.presence.next_lapse(now) or NEVER
                to_all = self.game.is_face_to_face
                self._send([tab for tab, player in self._players.items() if player.is_host or to_all], now)
            elif now >= self._next_tick:  # a desk follows every move, once a second
                self._send([tab for tab, player in self._players.items() if player.at_desk], now)
        super().pulse(now)

    @property
    def _news_due(self) -> int:
        return min(self._hosts_due, self._players_due)
