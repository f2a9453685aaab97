"""Matches by their codes: opening, finding and deleting them."""

import secrets
import time
import unicodedata

from msgspec import Struct

from webapp.game.match.match import Match
from webapp.game.mode import Game
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.live.match_session import MatchSession
from webapp.live.services import Services
from webapp.live.session import Session, Watcher
from webapp.store import matches
from webapp.store.match_file import MatchFile

MOST_MATCHES = 20_000  # kept at once, which leaves nearly all codes unused
MOST_OF_ONE_OWNER = 500
MOST_DUELS_OF_ONE_OWNER = 20
PURGED_AT_ONCE = 5


def as_code(typed: str) -> str:
    """Digits as any keyboard makes them, without the space that the board shows."""
    return "".join(unicodedata.normalize("NFKC", typed).split())[:7]


class MatchDirectory:
    def __init__(self, services: Services, sessions: dict[tuple[str, str], Session[Game]]) -> None:
        self._services = services
        self._db = services.db
        self._sessions = sessions

    def _make_way(self, kind: type[Match], owner: str) -> None:
        everyone, own = matches.counts(self._db, owner, kind.mode)
        # A duel leaves no report, so an old one can go unasked.
        if kind.is_face_to_face and len(own) >= MOST_DUELS_OF_ONE_OWNER:
            return self.delete(own[0])
        unused = matches.oldest_unused(self._db) if everyone >= MOST_MATCHES else None
        if len(own) >= MOST_OF_ONE_OWNER or (everyone >= MOST_MATCHES and not unused):
            raise Refused("too_many_rooms")
        return self.delete(unused) if unused else None

    def open(self, kind: type[Match], opening: Struct, by: Watcher) -> MatchSession:
        code = kind.own_code(opening, by.profile)
        if code and (session := self.find(code)):
            session.reopen(opening, by)
            return session
        if not code:
            self._make_way(kind, by.profile)
        match = kind.begin(opening, self._services.world(by.profile))
        if code and (session := self.find(code)):
            return session  # another tab opened it while this one was being dealt
        match.code = code or ""
        while not match.code or matches.with_code(self._db, match.code):
            match.code = str(100_000 + secrets.randbelow(900_000))
        return self._hold(match, MatchFile(self._db), is_use=True)

    def find(self, code: str) -> MatchSession | None:
        session = self._sessions.get(("code", code))
        if isinstance(session, MatchSession):
            return session
        match_id, file = matches.with_code(self._db, code), MatchFile(self._db)
        match = file.read(match_id) if match_id else None
        if match is None:
            return None
        match.come_back(self._services.booted_at, self._services.reconnecting_ms(file.saved_at))
        return self._hold(match, file, is_use=False)

    def _hold(self, match: Match, file: MatchFile, is_use: bool) -> MatchSession:
        file.save(match, self._services.world(match.owner), is_use)
        session = self._sessions["code", match.code] = MatchSession(
            self._services, match, file, self._make_way
        )
        return session

    def live_hands(self, profile: str) -> list[Deal]:
        sessions = filter(None, map(self.find, matches.codes_in_round(self._db, profile)))
        races = (session for session in sessions if not session.game.allows_solver)
        return [deal for session in races for deal in session.live_hands(time.time())]

    def forget(self, profile: str) -> None:
        """Take every trace of it out of every match. Those that it opened go whole."""
        for match_id, code, owner in matches.naming(self._db, profile):
            file = MatchFile(self._db)
            if owner == profile:
                self.delete(match_id)
            elif session := code and self.find(code):
                session.forget(profile)
            elif not code and (match := file.read(match_id)):
                match.forget(profile)
                file.save(match, self._services.world(owner), is_use=False)

    def delete(self, *match_ids: str) -> None:
        with self._db.transaction():
            for match_id in match_ids:
                matches.delete(self._db, match_id)
        for key, session in list(self._sessions.items()):
            if isinstance(session, MatchSession) and session.game.id in match_ids:
                del self._sessions[key]
                session.disband()
        self._db.checkpoint()

    def purge(self, unix_time: float) -> None:
        if expired := matches.expired(self._db, unix_time, PURGED_AT_ONCE):
            self.delete(*expired)
