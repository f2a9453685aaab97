"""A game for one player, as the database holds it."""

import sqlite3

from webapp.game.modes.solo import Solo
from webapp.game.world import World
from webapp.store import profiles, saved
from webapp.store.database import Database
from webapp.store.history import save_records

MOST_OF_A_MODE = 20  # for one profile, beside those that it has open
_WHERE = "WHERE profile = :profile AND mode = :mode AND about = :about"
_SAVE = """INSERT INTO games (profile, mode, about, is_under_way, state, saved_at)
    VALUES (:profile, :mode, :about, :is_under_way, :state, :now)
    ON CONFLICT (profile, mode, about)
    DO UPDATE SET is_under_way = :is_under_way, state = :state, saved_at = :now"""
_LATEST_FIRST = "saved_at DESC, rowid DESC"


def _abouts(sql: sqlite3.Connection, profile: str, mode: str, rest: str) -> list[str]:
    query = f"SELECT about FROM games WHERE profile = ? AND mode = ? {rest}"
    return [about for (about,) in sql.execute(query, (profile, mode))]


def latest(sql: sqlite3.Connection, profile: str, mode: str) -> str:
    return next(iter(_abouts(sql, profile, mode, f"ORDER BY {_LATEST_FIRST} LIMIT 1")), "")


def under_way(sql: sqlite3.Connection, profile: str, mode: str) -> list[str]:
    return _abouts(sql, profile, mode, f"AND is_under_way ORDER BY {_LATEST_FIRST}")


def surplus(sql: sqlite3.Connection, profile: str, mode: str) -> list[str]:
    """Finished games go first, and then those that have waited longest."""
    return _abouts(sql, profile, mode, f"ORDER BY is_under_way DESC, {_LATEST_FIRST}")[MOST_OF_A_MODE:]


class GameFile:
    def __init__(self, db: Database, profile: str, kind: type[Solo], about: str) -> None:
        self.saved_at = 0  # in game time, when it was read
        self._db = db
        self._profile = profile
        self._kind = kind
        self._key = {"profile": profile, "mode": kind.mode, "about": about}
        self._stored: bytes | None = None
        self._latest = b""  # what a failed change goes back to

    @property
    def is_stored(self) -> bool:
        return self._stored is not None

    def read(self) -> Solo | None:
        """None when there is none, or it had to be set aside."""
        row = self._db.sql.execute(f"SELECT state, saved_at FROM games {_WHERE}", self._key).fetchone()
        if row is None:
            return None
        state, self.saved_at = row
        try:
            game = saved.decode(state, self._kind)
            with saved.trying_out():
                game.view(self.saved_at)
        except saved.Unreadable as fault:
            with self._db.transaction():
                saved.set_aside(self._db.sql, self._profile, self._kind.mode, state, fault)
                self.delete()
            return None
        self._stored = self._latest = state
        return game

    def hold(self, game: Solo) -> None:
        """Be ready to go back to this, and store nothing."""
        self._latest = saved.encode(game)

    def save(self, game: Solo, world: World) -> None:
        state = saved.encode(game)
        row = {**self._key, "is_under_way": game.is_under_way, "state": state, "now": world.now}
        if state != self._stored and self.is_stored and not world.records:
            self._db.sql.execute(_SAVE, row)  # a transaction by itself
        elif state != self._stored:
            with self._db.transaction():
                if not self.is_stored:
                    profiles.keep(self._db.sql, self._profile)
                self._db.sql.execute(_SAVE, row)
                save_records(self._db.sql, world)
        self._stored = self._latest = state

    def delete(self) -> None:
        self._db.sql.execute(f"DELETE FROM games {_WHERE}", self._key)

    def restored(self) -> Solo:
        return saved.decode_own(self._latest, self._kind)
