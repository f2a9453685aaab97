"""What all games for one player have in common."""

from msgspec import Struct, field

from webapp.game.clock import Clock
from webapp.game.intents import Intent
from webapp.game.refusal import Refused
from webapp.game.world import View, World


def check_rev(intent: Intent, rev: int) -> None:
    if intent.rev not in (None, rev):
        raise Refused("stale")


class Solo(Struct, kw_only=True):
    clock: Clock = field(default_factory=Clock)
    rev: int = 0

    def act(self, intent: Intent, world: World) -> None:
        check_rev(intent, self.rev)
        self._act(intent, world)
        self.rev += intent.changes_table

    def view(self, now: int) -> View:
        return {"rev": self.rev, "clock": self.clock.view(now), **self._view(now)}

    def _act(self, intent: Intent, world: World) -> None:
        raise NotImplementedError

    def _view(self, now: int) -> View:
        raise NotImplementedError
