"""One profile's game of one mode, as the database holds it."""

from webapp.game.modes.solo import Solo
from webapp.game.world import World
from webapp.store import profiles, saved
from webapp.store.database import Database
from webapp.store.history import save_records

_SAVE = """INSERT INTO games (profile, mode, state, saved_at) VALUES (:profile, :mode, :state, :now)
    ON CONFLICT (profile, mode) DO UPDATE SET state = :state, saved_at = :now"""


class GameFile:
    def __init__(self, db: Database, profile: str, kind: type[Solo]) -> None:
        self.saved_at = 0  # in game time, when it was read
        self._db = db
        self._profile = profile
        self._kind = kind
        self._key = {"profile": profile, "mode": kind.mode}
        self._stored: bytes | None = None
        self._latest = b""  # what a failed change goes back to

    @property
    def is_stored(self) -> bool:
        return self._stored is not None

    def read(self) -> Solo | None:
        """None when there is none, or it had to be set aside."""
        where = "WHERE profile = :profile AND mode = :mode"
        row = self._db.sql.execute(f"SELECT state, saved_at FROM games {where}", self._key).fetchone()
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
                self._db.sql.execute(f"DELETE FROM games {where}", self._key)
            return None
        self._stored = self._latest = state
        return game

    def hold(self, game: Solo) -> None:
        """Be ready to go back to this, and store nothing."""
        self._latest = saved.encode(game)

    def save(self, game: Solo, world: World) -> None:
        state = saved.encode(game)
        row = {**self._key, "state": state, "now": world.now}
        if state != self._stored and self.is_stored and not world.records:
            self._db.sql.execute(_SAVE, row)  # a transaction by itself
        elif state != self._stored:
            with self._db.transaction():
                if not self.is_stored:
                    profiles.keep(self._db.sql, self._profile)
                self._db.sql.execute(_SAVE, row)
                save_records(self._db.sql, world)
        self._stored = self._latest = state

    def restored(self) -> Solo:
        return saved.decode_own(self._latest, self._kind)
