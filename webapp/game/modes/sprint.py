"""The sprint: as many hands as possible before the time is up."""

from itertools import takewhile
from typing import Literal, get_args

from msgspec import field

from webapp.game.clock import Clock
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.setup import Setup
from webapp.game.intents import Start
from webapp.game.mode import translatable
from webapp.game.modes.race import Race, RaceState
from webapp.game.people.challenges import Run, run_of
from webapp.game.people.records import SprintRecord
from webapp.game.table.table import Table
from webapp.game.world import World

Seconds = Literal[60, 120, 300]
COUNTDOWN_MS = 3000
SOLVES_A_LEVEL = 3


class StartSprint(Start, tag="sprint"):
    seconds: Seconds = 120
    look: bool = False  # show the opening screen, and start no clock
    fresh: bool = False  # abandon a run under way


class SprintState(RaceState, kw_only=True):
    mode: Literal["sprint"] = "sprint"
    seconds: Seconds
    countdown_ms: int | None
    ghost: list[int] | None  # the clock at each solve of the best run
    pace: list[int]  # the same for this run
    in_a_row: int  # solved since the last skip
    bests: dict[int, int]
    run_setup: Setup  # of the run that is shown; `setup` is for the next


class Sprint(Race, kw_only=True):
    mode = "sprint"
    title = translatable("Sprint")
    opening = StartSprint

    setup: Setup = Setup()
    seconds: Seconds = 120
    countdown: Clock | None = None
    pace: list[int] = field(default_factory=list)
    best: list[int] | None = None  # the pace of the best run before this one
    next_setup: Setup = Setup()  # what the next run would be played under, and the best scores there
    bests: dict[int, int] = field(default_factory=dict)

    def reopen(self, start: StartSprint, world: World) -> None:
        if self.table and not start.fresh:
            return
        setup = (start.setup or world.past.setup()).with_dealing(level="auto", impossible=False, trick=None)
        self.next_setup = setup
        paces = {seconds: world.past.best_pace(seconds, setup) for seconds in get_args(Seconds)}
        self.bests = {seconds: len(pace) for seconds, pace in paces.items() if pace is not None}
        if start.look:
            return
        self.setup, self.seconds, self.source = setup, start.seconds, Deck(setup)
        self.hands, self.pace, self.best = [], [], paces[start.seconds]
        self.status, self.clock = "waiting", Clock(limit=start.seconds * 1000)
        self._deal(world)
        self.countdown = Clock(since=world.now, limit=COUNTDOWN_MS)
        self.rev += 1

    @property
    def deadline(self) -> int | None:
        return (self.countdown or self.clock).deadline

    def advance(self, world: World) -> None:
        if self.countdown and self.countdown.remaining(world.now) == 0:
            self.clock.since, self.countdown, self.status = self.countdown.deadline, None, "playing"
            self.rev += 1
        super().advance(world)

    def give_back(self, ms: int) -> None:
        (self.countdown or self.clock).give_back(ms)

    def _aim(self) -> int:
        return self.solved // SOLVES_A_LEVEL

    def _settle(self, table: Table, world: World) -> None:
        super()._settle(table, world)
        if table.found:
            self.pace.append(self.clock.elapsed(world.now))

    def _finish(self, world: World) -> None:
        super()._finish(world)
        self.bests[self.seconds] = max(self.solved, self.bests.get(self.seconds, 0))
        world.record(SprintRecord(self.seconds, self.setup, self.pace))

    def finished_run(self) -> Run | None:
        pack = self.setup.dealing.pack
        return run_of(self.hands, self.seconds, self.pace, pack) if self.status == "over" else None

    def view(self, now: int) -> SprintState:
        state = SprintState(
            setup=self.next_setup,
            seconds=self.seconds,
            countdown_ms=self.countdown.remaining(now) if self.countdown else None,
            ghost=self.best,
            pace=self.pace,
            in_a_row=len(list(takewhile(lambda hand: hand.is_solved, reversed(self.hands)))),
            bests=self.bests,
            run_setup=self.setup,
        )
        return self._with_race(state, now)
