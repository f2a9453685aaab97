"""The session of a match: who is connected, and who hears of each change."""

import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from msgspec import UNSET, Struct, UnsetType

from webapp.game.intents import Intent
from webapp.game.match.match import Dismissal, Match
from webapp.game.match.presence import Player, Presence
from webapp.game.match.seat import Seat
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.table.state import State
from webapp.game.world import World
from webapp.live.messages import encode
from webapp.live.services import Services
from webapp.live.session import NEVER, Session, Watcher
from webapp.store.match_file import MatchFile

# News of other players is gathered up, so that traffic grows with the class and not with its square.
HOST_NEWS_MS, PLAYER_NEWS_MS = 250, 1000


class MatchSession(Session[Match]):
    def __init__(
        self, services: Services, match: Match, file: MatchFile, make_way: Callable[[type[Match], str], None]
    ) -> None:
        super().__init__(services, match.owner, match)
        self._file = file
        self._make_way = make_way  # for one more match of this owner
        self._players: dict[Watcher, Player] = {}
        self._presence = Presence(services.now())
        self._views = match.views(self._presence)
        self._deadline: int | UnsetType | None = UNSET  # kept, since it takes a look at every seat
        self._hosts_due = self._players_due = NEVER

    @property
    def deadline(self) -> int | None:
        if self._deadline is UNSET:
            self._deadline = self.game.deadline(self._presence)
        return self._deadline

    def _note_change(self) -> None:
        self._views, self._deadline = self.game.views(self._presence), UNSET

    def live_hands(self, unix_time: float) -> list[Deal]:
        return [] if self.game.is_abandoned(unix_time - self._file.used_at) else self.game.hands_in_play

    def view(self, watcher: Watcher, now: int) -> State:
        return self._views.of(self._players[watcher], now)

    def reopen(self, opening: Struct, by: Watcher) -> None:
        with self._turn() as world:
            rev = self.game.rev
            with self._saving(world):
                self.game.reopen(opening, world)
            if self.game.rev != rev:
                self.publish(world.now, but=by)

    def enter(self, by: Watcher, player: Player, may_sit: bool = True) -> State:
        with self._turn() as world:
            if self.game.check_entry(player, may_sit, world.unix_time - self._file.used_at):
                with self._saving(world):
                    self.game.admit(by.profile, world)
                if self.game.class_id:  # the seat may have been taken from another device
                    self._send(self._unseated(), world.now)
                self._tell_players_soon(world.now)
            elif player.is_host:
                self._file.save(self.game, world)
            self.leave(by)  # in case it was here in another role
            self.watchers.add(by)
            self._players[by] = player
            self._presence.arrive(player)
            self._note_change()
            if self.game.is_face_to_face:
                self._tell_everyone(by, world)
            else:
                self._tell_hosts_soon(world.now)
            return self.view(by, world.now)

    def leave(self, watcher: Watcher) -> None:
        if player := self._players.pop(watcher, None):
            super().leave(watcher)
            self._presence.depart(player, self.left_at)
            self._note_change()
            self._tell_hosts_soon(self.left_at)
            self._schedule(self.left_at)

    def act(self, intent: Intent, by: Watcher) -> State:
        with self._turn() as world:
            player = self._players.get(by)
            if player is None:
                raise Refused("seat_gone")
            seat = self.game.check_intent(intent, player)
            with self._saving(world, only=seat):
                self.game.act(intent, player, self._presence, world)
            if self.game.is_face_to_face:
                self._tell_everyone(by, world)
            elif seat:
                self._tell_of_seat(seat, intent, by, world.now)
            else:
                self._tell_of_match(intent, by, world.now)
            if by not in self._players:
                return self._views.farewell(self.game.dismissal(intent), world.now)
            return self.view(by, world.now)

    def forget(self, profile: str) -> None:
        with self._turn() as world:
            with self._saving(world):
                self.game.forget(profile)
            self._dismiss(
                [tab for tab in self._unseated() if not self.game.may_watch(tab.profile)], "left", world.now
            )
            self.publish(world.now)

    def _unseated(self) -> list[Watcher]:
        return [
            tab for tab, player in self._players.items() if not (player.is_host or self.game.seat_of(player))
        ]

    def disband(self) -> None:
        self.is_closed = True
        self._dismiss(list(self._players), "deleted", self.services.now())

    def _advance(self, world: World) -> None:
        with self._saving(world):
            self.game.advance(self._presence, world)

    def _saving(self, world: World, only: Seat | None = None) -> AbstractContextManager[None]:
        """`only` is the one seat that the change may touch."""

        bearing = only and self.game.bearing_on_time(only)

        def save() -> None:
            if only:
                self._file.save_seat(self.game, only, world)
            else:
                if self.game.id != self._file.id:
                    self._make_way(type(self.game), self.owner)
                self._file.save(self.game, world)
            deadline = self._deadline
            self._note_change()
            if only and self.game.bearing_on_time(only) == bearing:
                self._deadline = deadline

        def restore() -> None:
            self.game = self._file.restored(self.game, only)
            self._note_change()

        return self._all_or_nothing(save, restore)

    def _may_have_to_search(self) -> bool:
        setup = self.game.next_setup
        return setup is not None and not self.services.search.is_at_hand(setup)

    def _tell_everyone(self, by: Watcher, world: World) -> None:
        """With what follows at once, such as the end of the round."""
        if world.now >= (self.deadline or NEVER):
            with suppress(sqlite3.Error):  # the change itself is saved, and the ticker will try this again
                self._advance(world)
        unseated = [tab for tab in self._players if not self.game.may_watch(tab.profile)]
        self._dismiss(unseated, "left", world.now, but=by)
        self.publish(world.now, but=by)

    def _tell_of_seat(self, seat: Seat, intent: Intent, by: Watcher, now: int) -> None:
        """Its other tabs hear at once, like those whom it concerns, and the host soon if it is news."""
        seats = [seat, *self.game.concerned_by(seat, intent)]
        if len(seats) > 1 or self._presence.tabs_of(self.game.players_of(seat)) > 1:
            holders = {player for each in seats for player in self.game.players_of(each)}
            self._send(
                [tab for tab, player in self._players.items() if player in holders and tab is not by], now
            )
        if (
            intent.is_news
            or len(seats) > 1
            or self.game.is_on_the_wall(seat)
            or (seat.table and seat.table.way is not None)
        ):
            self._tell_hosts_soon(now)

    def _tell_of_match(self, intent: Intent, by: Watcher, now: int) -> None:
        is_led = self._players[by].is_host
        guests = [tab for tab, player in self._players.items() if not player.is_host]
        unseated = [tab for tab in guests if not self.game.may_watch(tab.profile)]
        self._dismiss(unseated, self.game.dismissal(intent), now, but=by)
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
        self._hosts_due, self._players_due = self._presence.next_lapse(now) or NEVER, NEVER
        super().publish(now, but)

    def pulse(self, now: int) -> None:
        if not self.lock.locked():
            if now >= self._players_due:
                self.publish(now)
            elif now >= self._hosts_due:
                self._hosts_due = self._presence.next_lapse(now) or NEVER
                to_all = self.game.is_face_to_face
                self._send([tab for tab, player in self._players.items() if player.is_host or to_all], now)
            elif now >= self._next_tick:  # a desk follows every move, once a second
                self._send([tab for tab, player in self._players.items() if player.at_desk], now)
        super().pulse(now)

    @property
    def _news_due(self) -> int:
        return min(self._hosts_due, self._players_due)
