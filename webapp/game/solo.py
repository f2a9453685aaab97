"""What all games for one player have in common."""

from typing import Self

from msgspec import Struct, field

from webapp.game.clock import Clock
from webapp.game.deal import Deal
from webapp.game.intents import Intent, Start
from webapp.game.refusal import Refused
from webapp.game.world import View, World


def check_rev(intent: Intent, rev: int) -> None:
    if intent.rev not in (None, rev):
        raise Refused("stale")


class Solo(Struct, kw_only=True):
    clock: Clock = field(default_factory=Clock)
    rev: int = 0

    @classmethod
    def begin(cls, start: Start, world: World) -> Self:
        game = cls()
        game.reopen(start, world)
        return game

    def reopen(self, start: Start, world: World) -> None:
        raise NotImplementedError

    def act(self, intent: Intent, world: World) -> None:
        check_rev(intent, self.rev)
        self._act(intent, world)
        self.rev += intent.changes_table

    def view(self, now: int) -> View:
        return {"rev": self.rev, "clock": self.clock.view(now), **self._view(now)}

    @property
    def deadline(self) -> int | None:
        """When `advance` has something to do."""
        return None

    def advance(self, world: World) -> None:
        """Do what the time calls for. The ticker calls this, so it never searches."""

    @property
    def is_racing(self) -> bool:
        return False

    @property
    def contested(self) -> Deal | None:
        """The hand that the player must now solve unaided."""
        return None

    @property
    def studied(self) -> Deal | None:
        """The hand that hints would be about."""
        return None

    def excuse(self, ms: int) -> None:
        """Do not charge the player for this much time."""
        self.clock.excuse(ms)

    def rest(self, left_at: int) -> None:
        """The player has been away since `left_at`."""

    def wake(self, now: int) -> None:
        """The player is back."""

    def _act(self, intent: Intent, world: World) -> None:
        raise NotImplementedError

    def _view(self, now: int) -> View:
        raise NotImplementedError
