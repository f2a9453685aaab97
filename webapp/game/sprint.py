"""The sprint: as many hands as possible before the time is up."""

from typing import get_args

from msgspec import field
from msgspec.structs import replace

from webapp.game.clock import Clock
from webapp.game.deal import Deal
from webapp.game.dealer import Dealer
from webapp.game.intents import SprintSeconds, Start
from webapp.game.race import Race
from webapp.game.records import GLANCE_MS, SprintRecord
from webapp.game.setup import Setup
from webapp.game.table import Table
from webapp.game.world import View, World

COUNTDOWN_MS = 3000
SKIP_MS = 10_000
SOLVES_A_LEVEL = 3


class Sprint(Race, kw_only=True):
    mode = "sprint"
    setup: Setup = Setup()
    seconds: int = 120
    countdown: Clock | None = None
    dealer: Dealer = field(default_factory=Dealer)
    pace: list[int] = field(default_factory=list)
    best: list[int] | None = None  # the pace of the best run before this one
    next_setup: Setup = Setup()  # what the next run would be played under, and the best scores there
    bests: dict[int, int] = field(default_factory=dict)

    def reopen(self, start: Start, world: World) -> None:
        if self.table and not start.fresh:
            return
        setup = start.setup or self.next_setup
        self.next_setup = setup = replace(
            setup, dealing=replace(setup.dealing, level="auto", impossible=False)
        )
        paces = {seconds: world.past.best_pace(seconds, setup) for seconds in get_args(SprintSeconds)}
        self.bests = {seconds: len(pace) for seconds, pace in paces.items() if pace is not None}
        if start.look:
            return
        self.setup, self.seconds, self.dealer = setup, start.seconds, Dealer()
        self.hands, self.pace, self.best, self.dealt_at = [], [], paces[start.seconds], 0
        self.status, self.table = "waiting", Table(self.dealer.deal(setup, world, aim=0))
        self.countdown = Clock(since=world.now, limit=COUNTDOWN_MS)
        self.clock = Clock(limit=start.seconds * 1000)
        self.rev += 1

    @property
    def deadline(self) -> int | None:
        return (self.countdown or self.clock).deadline

    def advance(self, world: World) -> None:
        if self.countdown and self.countdown.remaining(world.now) == 0:
            self.clock.since, self.countdown, self.status = self.countdown.deadline, None, "playing"
            self.rev += 1
        if self.table and self.clock.remaining(world.now) == 0:
            self._settle(self.table, world)
            if self.hands[-1].ms <= GLANCE_MS:
                world.records.pop()
            self._finish(world)
            self.rev += 1

    def excuse(self, ms: int) -> None:
        (self.countdown or self.clock).excuse(ms)

    def _deal_on(self, world: World) -> Deal | None:
        if self.hands[-1].answer is None:
            self.clock.banked += SKIP_MS
        else:
            self.pace.append(self.clock.elapsed(world.now))
        if self.clock.remaining(world.now) == 0:
            return None
        return self.dealer.deal(self.setup, world, aim=self.solved // SOLVES_A_LEVEL)

    def _finish(self, world: World) -> None:
        super()._finish(world)
        self.bests[self.seconds] = max(self.solved, self.bests.get(self.seconds, 0))
        world.records.append(SprintRecord(self.seconds, self.setup, self.pace))

    def _view(self, now: int) -> View:
        return {
            **super()._view(now),
            "setup": self.next_setup,
            "seconds": self.seconds,
            "countdown_ms": self.countdown.remaining(now) if self.countdown else None,
            "ghost": self.best,
            "bests": self.bests,
        }
