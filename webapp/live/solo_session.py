"""The session of a game for one player, who may have it open in several tabs."""

import msgspec

from webapp.game.clock import Clock
from webapp.game.daily import Daily
from webapp.game.intents import Intent, Start
from webapp.game.practice import Practice
from webapp.game.projector import Projector
from webapp.game.solo import Solo
from webapp.game.sprint import Sprint
from webapp.game.world import View, World
from webapp.live.session import Session, Watcher
from webapp.live.surroundings import Surroundings
from webapp.store import games
from webapp.store.history import History

AWAY_MS = 20_000  # longer than a reload or a gap in the Wi-Fi
MODES: dict[str, type[Solo]] = {
    "practice": Practice,
    "sprint": Sprint,
    "daily": Daily,
    "projector": Projector,
}


class SoloSession(Session):
    def __init__(self, surroundings: Surroundings, player: str, mode: str, game: Solo) -> None:
        super().__init__(surroundings, player)
        self.mode = mode
        self.game = game
        self._snapshot = msgspec.json.encode(game)
        self._stored: bytes | None = None

    @classmethod
    def load(cls, surroundings: Surroundings, player: str, mode: str) -> "SoloSession | None":
        row = games.load(surroundings.db, player, mode)
        if row is None:
            return None
        game = msgspec.json.decode(row[0], type=MODES[mode])
        game.excuse(surroundings.unclaimed_ms(saved_at=row[1]))
        session = cls(surroundings, player, mode, game)
        session.is_stored, session._stored = True, row[0]
        return session

    @property
    def clock(self) -> Clock:
        return self.game.clock

    @property
    def deadline(self) -> int | None:
        return self.game.deadline

    def view(self, watcher: Watcher, now: int) -> View:
        return {"type": "state", **self.game.view(now)}

    def enter(self, start: Start, by: Watcher, is_new: bool) -> View:
        with self._change() as world:
            rev = self.game.rev
            if not self.watchers and world.now - self.left_at > AWAY_MS:
                self.game.rest(self.left_at)
            if not (is_new or start.resume):
                self.game.reopen(start, world)
            self.game.wake(world.now)
            self._keep(world)
            if self.game.rev != rev:
                self.publish(world.now, but=by)
            self.watchers.add(by)
            return self.view(by, world.now)

    def act(self, intent: Intent, by: Watcher) -> View:
        with self._change() as world:
            self.game.act(intent, world)
            self._save(world)
            self.publish(world.now, but=by)
            return self.view(by, world.now)

    def rest(self) -> None:
        if self.is_stored:
            with self._change() as world:
                self.game.rest(self.left_at)
                self._save(world)

    def _advance(self, world: World) -> None:
        self.game.advance(world)
        self._keep(world)

    def _keep(self, world: World) -> None:
        """Save, unless the player has only looked."""
        if self.is_stored or self.game.is_racing:
            self._save(world)
        else:
            self._snapshot = msgspec.json.encode(self.game)

    def _save(self, world: World) -> None:
        self._check_open()
        db, state = self.surroundings.db, msgspec.json.encode(self.game)
        if state != self._stored:
            with db.transaction():
                games.save(db, self.owner, self.mode, state, world.now)
                for record in world.records:
                    History(db, self.owner).add(record, world.unix_time)
        self._snapshot = self._stored = state
        self.is_stored = True

    def _roll_back(self) -> None:
        self.game = msgspec.json.decode(self._snapshot, type=type(self.game))
