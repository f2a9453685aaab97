"""The session of a room: who is connected, what is saved, and who hears of each change."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.refusal import Refused
from webapp.game.room.options import Configure, LeaveSeat, PlayAgain, Remove, Rename, Replan
from webapp.game.room.room import GRACE_MS, Room
from webapp.game.room.seat import Seat
from webapp.game.room.views import Views, rev_for
from webapp.game.solo import check_rev
from webapp.game.table import NO_TABLE
from webapp.game.world import View, World
from webapp.live.messages import encode
from webapp.live.session import NEVER, Session, Watcher
from webapp.live.surroundings import Surroundings
from webapp.store.room_file import RoomFile

# News of other pupils is gathered up, so that traffic grows with the class and not with its square.
HOST_NEWS_MS, PUPIL_NEWS_MS = 150, 1000
ABANDONED_SECONDS = 12 * 3600  # a game left alone this long counts as finished
EVERYONE = "*"


class RoomSession(Session):
    def __init__(
        self, surroundings: Surroundings, room: Room, file: RoomFile, make_way: Callable[[str], None]
    ) -> None:
        super().__init__(surroundings, room.host)
        self.room = room
        self.is_stored = True
        self._file = file
        self._make_way = make_way  # for one more room of this host
        self._hosts: set[Watcher] = set()
        # After a restart, everyone has only just dropped.
        self._gone_at: dict[str, int | None] = dict.fromkeys(room.seats, surroundings.now())
        self._views = Views(room, self._gone_at)
        self._touched: str | None = None  # whose seat the change under way may alter, or EVERYONE
        self._hosts_due = self._pupils_due = NEVER

    @property
    def clock(self) -> Clock:
        return self.room.clock

    @property
    def deadline(self) -> int | None:
        return self.room.deadline(self._gone_at)

    def is_abandoned(self, unix_time: float) -> bool:
        return self.room.phase != "lobby" and unix_time - self._file.changed_at > ABANDONED_SECONDS

    def _seat_of(self, watcher: Watcher) -> Seat | None:
        is_playing = watcher not in self._hosts or self.room.options.host_plays
        return self.room.seats.get(watcher.player) if is_playing else None

    def view(self, watcher: Watcher, now: int) -> View:
        return {"type": "state", **self._views.of(self._seat_of(watcher), watcher in self._hosts, now)}

    def enter(self, by: Watcher, as_host: bool, may_sit: bool = True) -> View:
        with self._change() as world:
            room = self.room
            needs_seat = by.player not in room.seats and (not as_host or room.options.host_plays)
            if needs_seat and not (may_sit or as_host):
                raise Refused("seat_gone")
            if needs_seat and not as_host and self.is_abandoned(world.unix_time):
                raise Refused("room_finished")
            if needs_seat:
                room.admit(by.player, by.friendly_names())
                self._touched = EVERYONE
                self._pupils_due = min(self._pupils_due, world.now + PUPIL_NEWS_MS)
            if needs_seat or as_host:
                self._save(world, renew=as_host)
            self.watchers.add(by)
            (self._hosts.add if as_host else self._hosts.discard)(by)
            self._note_presence(by.player, world.now)
            return self.view(by, world.now)

    def leave(self, watcher: Watcher) -> None:
        super().leave(watcher)
        self._hosts.discard(watcher)
        self._note_presence(watcher.player, self.left_at)
        self._schedule(self.left_at)

    def _note_presence(self, player: str, now: int) -> None:
        if any(watcher.player == player and self._seat_of(watcher) for watcher in self.watchers):
            self._gone_at[player] = None
        elif player not in self.room.seats:
            self._gone_at.pop(player, None)
        elif self._gone_at.get(player) is None:
            self._gone_at[player] = now
        self._hosts_due = min(self._hosts_due, now + HOST_NEWS_MS)

    def act(self, intent: intents.Intent, by: Watcher) -> View:
        with self._change() as world:
            if by not in self.watchers:
                raise Refused("seat_gone")
            seat = self._seat_of(by)
            is_leading = intent.is_for_host or (isinstance(intent, Rename) and intent.seat is not None)
            if by in self._hosts and (is_leading or isinstance(intent, intents.Skip)):
                check_rev(intent, rev_for(self.room, seat))
                self._lead(intent, by, world)
            elif is_leading:
                raise Refused("host_only")
            elif seat is None:
                raise Refused("not_here")
            elif isinstance(intent, LeaveSeat):
                self._touched = EVERYONE
                self.room.vacate(by.player)
                self._save(world)
                self._settle_seats("left", world.now, but=by)
                self._pupils_due = min(self._pupils_due, world.now + PUPIL_NEWS_MS)
            else:
                self._touched = by.player
                check_rev(intent, rev_for(self.room, seat))
                self._play(seat, intent, by, world)
            return self.view(by, world.now) if by in self.watchers else self._farewell("left", world.now)

    def _lead(self, intent: intents.Intent, by: Watcher, world: World) -> None:
        self._touched = EVERYONE
        if isinstance(intent, PlayAgain):
            self._make_way(self.owner)
            self.room = self.room.again(intent.same_hands, world)
        else:
            self.room.lead(intent, world)
        if isinstance(intent, Replan) or (isinstance(intent, Configure) and intent.option == "host_plays"):
            self._seat_host(by)
        self._save(world)
        self._settle_seats("removed" if isinstance(intent, Remove) else "moved", world.now, but=by)
        self.publish(world.now, but=by)

    def _seat_host(self, host: Watcher) -> None:
        """A host who stops playing keeps a seat that has a score, or that another tab of theirs is using."""
        room, seat = self.room, self.room.seats.get(host.player)
        is_in_use = any(tab.player == host.player for tab in self.watchers - self._hosts)
        if room.options.host_plays and seat is None:
            room.admit(host.player, host.friendly_names())
        elif seat and not (room.options.host_plays or seat.results or is_in_use):
            room.vacate(host.player)

    def _play(self, seat: Seat, intent: intents.Intent, by: Watcher, world: World) -> None:
        try:
            if isinstance(intent, Rename):
                self.room.rename_own(seat, intent.name)
            else:
                self.room.play(seat, intent, world)
        except Refused as refusal:
            if refusal.reason == "wrong_value":
                seat.note_mistake(self.room.rounds[-1], refusal.details["verdict"].expression)
                self._save(world, only=by.player)
            raise
        self._save(world, only=by.player)
        self._send(
            [
                tab
                for tab in self.watchers
                if tab.player == by.player and tab is not by and self._seat_of(tab)
            ],
            world.now,
        )
        if isinstance(intent, Rename) or (seat.table and seat.table.way is not None):
            self._hosts_due = min(self._hosts_due, world.now + HOST_NEWS_MS)

    def _settle_seats(self, why: str, now: int, but: Watcher | None) -> None:
        """Let go of the pupils' sockets that no longer have a seat."""
        for watcher in [tab for tab in self.watchers - self._hosts if tab.player not in self.room.seats]:
            self.leave(watcher)
            if watcher is not but:
                watcher.send(encode(self._farewell(why, now)))
        for host in self._hosts:
            self._note_presence(host.player, now)

    def _farewell(self, why: str, now: int) -> View:
        room = self.room
        about = {"code": room.code, "phase": room.phase, "players": len(room.seats)}
        ended = {"status": "over", "rev": room.rev, "solved": 0, "clock": Clock().view(now), **NO_TABLE}
        return {
            "type": "state",
            "mode": "room",
            "setup": room.options.setup,
            "room": about,
            "dismissed": why,
            **ended,
        }

    def disband(self) -> None:
        self.is_closed = True
        for watcher in list(self.watchers):
            self.leave(watcher)
            watcher.send(encode(self._farewell("deleted", self.left_at)))

    def _send(self, watchers: Iterable[Watcher], now: int) -> None:
        for watcher in watchers:
            watcher.send(encode(self.view(watcher, now)))

    def _next_lapse(self, now: int) -> int:
        """When the next pupil who dropped stops counting as playing."""
        lapses = (gone + GRACE_MS for gone in self._gone_at.values() if gone is not None)
        return min((lapse for lapse in lapses if lapse > now), default=NEVER)

    def publish(self, now: int, but: Watcher | None = None) -> None:
        self._hosts_due, self._pupils_due = self._next_lapse(now), NEVER
        super().publish(now, but)

    def pulse(self, now: int) -> None:
        if not self.lock.locked():
            if now >= self._pupils_due:
                self.publish(now)
            elif now >= self._hosts_due:
                self._hosts_due = self._next_lapse(now)
                self._send(self._hosts, now)
        super().pulse(now)

    def _schedule(self, now: int) -> None:
        super()._schedule(now)
        self.due = min(self.due, self._hosts_due, self._pupils_due)

    @contextmanager
    def _change(self) -> Iterator[World]:
        try:
            with super()._change() as world:
                yield world
        finally:
            # Releasing the lock lets nobody in before this runs.
            self._touched = None

    def _advance(self, world: World) -> None:
        self._touched = EVERYONE
        self.room.reveal(world.now)
        self._save(world)

    def _save(self, world: World, only: str | None = None, renew: bool = False) -> None:
        self._check_open()
        self._file.save(self.room, world, only, renew)
        self._views = Views(self.room, self._gone_at)

    def _roll_back(self) -> None:
        if self._touched:
            self.room = self._file.restored(self.room, None if self._touched == EVERYONE else self._touched)
            self._views = Views(self.room, self._gone_at)
