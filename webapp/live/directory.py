"""Rooms and duels: opening, finding and deleting them."""

import time
import unicodedata
from collections.abc import Collection

from msgspec.structs import replace

from webapp.game.duel.duel import Duel
from webapp.game.duel.state import StartVersus
from webapp.game.match.match import Match
from webapp.game.match.messages import Dismissal
from webapp.game.match.venue import Venue
from webapp.game.mode import Game
from webapp.game.refusal import Refused
from webapp.game.room.messages import Host
from webapp.game.room.room import Room
from webapp.game.table.deal import Deal
from webapp.live.match_session import MatchSession
from webapp.live.services import Services
from webapp.live.session import Session, Watcher
from webapp.store import access, classes, pupils, rooms
from webapp.store.room_file import RoomFile

MOST_CODES = 20_000  # in use at once, which leaves nearly all unused
MOST_GAMES = 500  # of one owner, or of one class
MOST_DUELS_OF_ONE_OWNER = 20


def as_code(typed: str) -> str:
    """Digits as any keyboard makes them, without the space that the board shows."""
    return "".join(unicodedata.normalize("NFKC", typed).split())[:7]


class MatchDirectory:
    def __init__(self, services: Services, sessions: dict[tuple[str, ...], Session[Game]]) -> None:
        self._services = services
        self._db = services.db
        self._sessions = sessions

    def _make_way(self, venue: Venue, is_duel: bool = False) -> None:
        """For one more game. A duel leaves no report, so an old one can go unasked."""
        if venue.class_id:
            access.refuse_put_away(classes.with_id(self._db.sql, venue.class_id))
        own = rooms.games_beside(self._db.sql, venue.owner, venue.class_id, is_duel)
        if is_duel and len(own) >= MOST_DUELS_OF_ONE_OWNER:
            self.delete(own[0])
        elif len(own) >= MOST_GAMES:
            raise Refused("too_many_rooms")
        elif rooms.codes_in_use(self._db.sql) >= MOST_CODES:
            unused = rooms.oldest_unused(self._db.sql)
            if unused in (None, venue.id):
                raise Refused("too_many_rooms")
            self.delete(unused or "")

    def open(self, opening: Host | StartVersus, by: Watcher) -> MatchSession:
        """An opening that is sent again finds the room that it opened."""
        sql, world = self._db.sql, self._services.world(by.profile)
        class_id, slot = (
            (opening.class_id, None) if isinstance(opening, Host) else (None, opening.about or None)
        )
        room = (None if slot else self._services.receipt_for(by.profile, opening)) or world.new_id()

        def opened_before() -> MatchSession | None:
            return self.load(rooms.in_slot(sql, by.profile, slot) if slot else room)

        if session := opened_before():
            if slot and isinstance(opening, StartVersus):
                session.reopen(opening, by)
            return session
        venue = Venue(room, None, None if class_id else by.profile, class_id, int(world.unix_time))
        if isinstance(opening, Host):
            if class_id and not (opening.setup or opening.pack):
                opening = replace(opening, pack=access.open_class(sql, class_id, by.profile).pack)
            elif not (opening.setup or opening.pack or opening.hands) and world.past.is_pupil():
                opening = replace(opening, setup=world.past.setup())
            match: Match = Room.begin(opening, venue, world)
        else:
            match = Duel.begin(opening, venue, world)
        if session := opened_before():
            return session  # another tab opened it while this one was being dealt
        if class_id:  # only now, since the class may have changed meanwhile
            venue.roll = pupils.roll(sql, access.open_class(sql, class_id, by.profile).id)
        venue.hosts = access.hosts_of(sql, venue.owner, class_id)
        if not slot:
            self._make_way(venue, isinstance(match, Duel))
            while not venue.code or rooms.with_code(sql, venue.code):
                venue.code = rooms.random_code()
        file = RoomFile(self._db, room)
        file.save([match], world, slot)
        return self._hold(match, file)

    def find(self, code: str) -> MatchSession | None:
        return self.load(rooms.with_code(self._db.sql, code))

    def load(self, room: str | None) -> MatchSession | None:
        if room is None:
            return None
        if isinstance(session := self._sessions.get(("room", room)), MatchSession):
            return session
        file, world = RoomFile(self._db, room), self._services.world("")
        match = file.read(world)
        if match is None:
            return None
        match.come_back(self._services.booted_at, self._services.reconnecting_ms(file.saved_at))
        file.save([match], world)
        return self._hold(match, file)

    def _hold(self, match: Match, file: RoomFile) -> MatchSession:
        session = MatchSession(self._services, match, file, self._make_way)
        self._sessions["room", match.venue.id] = session
        return session

    def live_hands(self, profile: str) -> list[Deal]:
        sessions = filter(None, map(self.load, rooms.in_round(self._db.sql, profile)))
        return [deal for session in sessions for deal in session.live_hands(time.time())]

    def duels_under_way(self, profile: str) -> list[Duel]:
        """Of those that have no code."""
        sessions = filter(None, map(self.load, rooms.unfinished_slots(self._db.sql, profile)))
        return [session.game for session in sessions if isinstance(session.game, Duel)]

    def refresh(self, changed: Collection[str], why: Dismissal = "left") -> None:
        """These rooms, classes or profiles have changed in the database, so their rooms are read again."""
        for key, session in list(self._sessions.items()) if changed else []:
            if not isinstance(session, MatchSession):
                continue
            if session.game.venue.depends_on(changed) and not session.reload(why):
                self._sessions.pop(key, None)

    def delete(self, *room_ids: str) -> None:
        with self._db.transaction():
            for room in room_ids:
                rooms.delete(self._db.sql, room)
        for room in room_ids:
            if isinstance(session := self._sessions.pop(("room", room), None), MatchSession):
                session.disband()
        self._db.checkpoint()
