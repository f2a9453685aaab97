"""The session of a game for one player, who may have it open in several tabs."""

from contextlib import AbstractContextManager

from webapp.game.intents import Intent, Start
from webapp.game.modes.solo import Solo
from webapp.game.table.state import State
from webapp.game.world import World
from webapp.live.services import Services
from webapp.live.session import Session, Watcher
from webapp.store.game_file import GameFile

AWAY_MS = 20_000  # longer than a reload or a gap in the Wi-Fi


class SoloSession(Session[Solo]):
    def __init__(self, services: Services, profile: str, game: Solo, file: GameFile) -> None:
        super().__init__(services, profile, game)
        self._file = file
        file.hold(game)

    @classmethod
    def load(cls, services: Services, profile: str, kind: type[Solo], about: str) -> "SoloSession | None":
        file = GameFile(services.db, profile, kind, about)
        game = file.read()
        if game is None:
            return None
        reconnecting_ms = services.reconnecting_ms(file.saved_at)
        game.give_back(reconnecting_ms)
        session = cls(services, profile, game, file)
        if reconnecting_ms:
            session.left_at = services.booted_at + reconnecting_ms  # the player has been away ever since
        return session

    @classmethod
    def begin(cls, services: Services, profile: str, kind: type[Solo], start: Start) -> "SoloSession":
        game = kind.begin(start, services.world(profile))
        return cls(services, profile, game, GameFile(services.db, profile, kind, start.about))

    @property
    def is_stored(self) -> bool:
        return self._file.is_stored

    @property
    def deadline(self) -> int | None:
        return self.game.deadline

    def view(self, watcher: Watcher, now: int) -> State:
        return self.game.view(now)

    def enter(self, start: Start, by: Watcher, is_new: bool) -> State:
        with self._turn() as world:
            rev = self.game.rev
            with self._saving(world):
                if not self.watchers and world.now - self.left_at > AWAY_MS:
                    self.game.player_left(self.left_at)
                if not (is_new or start.resume):
                    self.game.reopen(start, world)
                self.game.player_returned(world.now)
            if self.game.rev != rev:
                self.publish(world.now, but=by)
            self.watchers.add(by)
            return self.view(by, world.now)

    def act(self, intent: Intent, by: Watcher) -> State:
        with self._turn() as world:
            with self._saving(world, has_played=True):
                self.game.act(intent, world)
            self.publish(world.now, but=by)
            return self.view(by, world.now)

    def put_away(self) -> None:
        with self._turn() as world, self._saving(world):
            self.game.player_left(self.left_at)

    def delete(self) -> None:
        with self._turn() as world:
            with self._saving(world):
                self.game.make_way(world)
            self._file.delete()
            self.is_closed = True

    def _advance(self, world: World) -> None:
        with self._saving(world):
            self.game.advance(world)

    def _saving(self, world: World, has_played: bool = False) -> AbstractContextManager[None]:
        """A player who has only looked leaves nothing in the database."""

        def save() -> None:
            if has_played or self.is_stored or self.game.counts_from_the_start:
                self._file.save(self.game, world)
            else:
                self._file.hold(self.game)
            self.game.look_up(world)

        def restore() -> None:
            self.game = self._file.restored()
            self.game.look_up(world)

        return self._all_or_nothing(save, restore)
