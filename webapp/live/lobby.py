"""Rooms by their codes: opening, finding and deleting them."""

import secrets
import time
import unicodedata

from webapp.game.deal import Deal
from webapp.game.refusal import Refused
from webapp.game.room.options import Options
from webapp.game.room.room import Room
from webapp.live.room_session import RoomSession
from webapp.live.session import Session
from webapp.live.surroundings import Surroundings
from webapp.store import rooms
from webapp.store.room_file import RoomFile

MOST_ROOMS = 20_000  # kept at once, which leaves nearly all codes unused
MOST_OF_ONE_HOST = 500
PURGED_AT_ONCE = 5


def as_code(typed: str) -> str:
    """Digits as any keyboard makes them, without the space that the board shows."""
    return "".join(unicodedata.normalize("NFKC", typed).split())[:7]


class Lobby:
    def __init__(self, surroundings: Surroundings, sessions: dict[tuple[str, str], Session]) -> None:
        self._surroundings = surroundings
        self._db = surroundings.db
        self._sessions = sessions
        self._unix_time_at_zero = time.time() - surroundings.now() / 1000

    def _make_way(self, host: str) -> None:
        everyone, own = rooms.counts(self._db, host)
        unused = rooms.oldest_unused(self._db) if everyone >= MOST_ROOMS else None
        if own >= MOST_OF_ONE_HOST or (everyone >= MOST_ROOMS and not unused):
            raise Refused("too_many_rooms")
        if unused:
            self.delete(*unused)

    def open(self, host: str, options: Options) -> RoomSession:
        self._make_way(host)
        room = Room.open("", host, options, self._surroundings.world(host))
        while not room.code or rooms.by_code(self._db, room.code):
            room.code = str(100_000 + secrets.randbelow(900_000))
        return self._hold(room, RoomFile(self._db))

    def find(self, code: str) -> RoomSession | None:
        session = self._sessions.get(("room", code))
        if isinstance(session, RoomSession):
            return session
        file = rooms.by_code(self._db, code)
        if file is None:
            return None
        room = file.read()
        room.clock.excuse(self._surroundings.unclaimed_ms(file.saved_at))
        return self._hold(room, file)

    def _hold(self, room: Room, file: RoomFile) -> RoomSession:
        file.save(room, self._surroundings.world(room.host))
        session = self._sessions["room", room.code] = RoomSession(
            self._surroundings, room, file, self._make_way
        )
        return session

    def live_hands(self, player: str) -> list[Deal]:
        sessions = filter(None, map(self.find, rooms.codes_in_round(self._db, player)))
        live = (session for session in sessions if not session.is_abandoned(time.time()))
        return [session.room.rounds[-1] for session in live if session.room.phase == "round"]

    def delete(self, host: str, room_id: str) -> None:
        rooms.delete(self._db, host, room_id)
        for key, session in list(self._sessions.items()):
            if isinstance(session, RoomSession) and (session.room.id, session.room.host) == (room_id, host):
                del self._sessions[key]
                session.disband()

    def purge(self, now: int) -> None:
        # By the slower of two clocks, so that a system clock that leaps ahead deletes nothing early.
        unix_time = min(time.time(), self._unix_time_at_zero + now / 1000)
        for host, room_id in rooms.expired(self._db, unix_time, PURGED_AT_ONCE):
            self.delete(host, room_id)
