"""What the sprint and the daily five share: hands against one clock, with no hints and no pause between."""

from typing import ClassVar

from msgspec import field

from webapp.game import intents
from webapp.game.deal import Deal
from webapp.game.records import HandRecord
from webapp.game.refusal import Refused
from webapp.game.solo import Solo
from webapp.game.table import NO_TABLE, Table
from webapp.game.world import View, World


class Race(Solo, kw_only=True):
    mode: ClassVar[str]
    status: str = "waiting"
    table: Table | None = None
    hands: list[HandRecord] = field(default_factory=list)
    dealt_at: int = 0  # on the race's own clock

    @property
    def solved(self) -> int:
        return sum(hand.answer is not None for hand in self.hands)

    @property
    def is_racing(self) -> bool:
        return self.table is not None

    @property
    def contested(self) -> Deal | None:
        return self.table.deal if self.table and self.status == "playing" else None

    def _act(self, intent: intents.Intent, world: World) -> None:
        if self.table is None or self.status != "playing":
            raise Refused("not_playing")
        if isinstance(intent, intents.AskHint):
            raise Refused("no_hints")
        if not isinstance(intent, intents.Skip):
            self.table.act(intent, world)
            if not self.table.found:
                return
        self._settle(self.table, world)
        deal = self._deal_on(world)
        if deal:
            self.table, self.dealt_at = Table(deal), self.clock.elapsed(world.now)
        else:
            self._finish(world)

    def _settle(self, table: Table, world: World) -> None:
        self.hands.append(table.record(self.mode, self.clock.elapsed(world.now) - self.dealt_at))
        world.records.append(self.hands[-1])

    def _deal_on(self, world: World) -> Deal | None:
        """The next hand, or None when the race is over."""
        raise NotImplementedError

    def _finish(self, world: World) -> None:
        self.clock.pause(world.now)
        self.status, self.table = "over", None

    def _view(self, now: int) -> View:
        view: View = {"mode": self.mode, "status": self.status, "solved": self.solved, **NO_TABLE}
        if self.table and self.status == "playing":
            view |= {**self.table.view(), "level": self.table.deal.level}
        return {**view, "hands": self.hands if self.status == "over" else []}
