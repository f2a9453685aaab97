"""Practice: one hand after another, at the player's own pace."""

from collections.abc import Sequence

from msgspec import Struct

from solver import Rules
from webapp.game import dealer, intents
from webapp.game.clock import Clock
from webapp.game.refusal import Refused
from webapp.game.table import Deal, Table
from webapp.game.world import View, World


class Practice(Struct):
    table: Table
    clock: Clock
    highest: int = 13
    rev: int = 0
    solved: int = 0

    @classmethod
    def begin(cls, world: World) -> "Practice":
        return cls(Table(dealer.draw(13, Rules(), world.random)), Clock(since=world.now))

    def open(self, cards: Sequence[int] | None, highest: int | None, world: World) -> None:
        """Come back to the table, where `cards` may name another hand."""
        if cards is not None and (sorted(cards) != sorted(self.table.deal.cards) or self.status != "playing"):
            self._put(dealer.lay_out(cards, Rules(), world.random), world)
            self.rev += 1
        self.highest = highest or self.highest

    @property
    def status(self) -> str:
        return "playing" if self.table.solution() is None else "solved"

    def act(self, intent: intents.Intent, world: World) -> None:
        if intent.rev not in (None, self.rev):
            raise Refused("stale")
        if isinstance(intent, intents.Next | intents.Skip):
            self._put(dealer.draw(self.highest, Rules(), world.random), world)
        elif self.status != "playing":
            raise Refused("not_playing")
        else:
            self.table.act(intent)
            if self.status == "solved":
                self.solved += 1
                self.clock.pause(world.now)
        self.rev += 1

    def _put(self, deal: Deal, world: World) -> None:
        self.table, self.clock = Table(deal), Clock(since=world.now)

    def view(self, now: int) -> View:
        return {
            "mode": "practice",
            "rev": self.rev,
            "status": self.status,
            "solved": self.solved,
            "clock": self.clock.view(now),
            **self.table.view(),
        }
