"""A lesson: three stages of five hands on one trick, with stars for solving unaided."""

from typing import Annotated, Literal, Self

from msgspec import Meta, field

from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.dealing.course import MIXED, Course
from webapp.game.dealing.setup import Setup
from webapp.game.mode import translatable
from webapp.game.modes.solo import Solo
from webapp.game.people.lessons import HANDS_A_STAGE, STAGES, LessonName, Mark, next_stage, stars_for
from webapp.game.people.records import StageRecord
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.table.hints import Hint, opening_hint
from webapp.game.table.state import State
from webapp.game.table.table import Table
from webapp.game.world import World

HANDS_LED = 2  # at the start of each stage of the first steps


class StartLesson(intents.Start, tag="lesson", kw_only=True):
    lesson: LessonName
    stage: Annotated[int, Meta(ge=0, lt=STAGES)] | None = None  # None for the next that is unfinished


class LessonState(State, kw_only=True):
    mode: Literal["lesson"] = "lesson"
    lesson: LessonName
    stage: int
    marks: list[Mark]  # of this stage
    stars: list[int]  # the best of each stage
    earned: int | None  # by this stage, once its hands are done
    aim: Hint | None
    is_led: bool
    taught: str | None  # the lesson's own way, once the hand is settled
    is_finished: bool


class Lesson(Solo, kw_only=True):
    mode = "lesson"
    title = translatable("Lesson")
    opening = StartLesson
    allows_solver = True
    tells_skill = False  # its hands come with their trick named

    source: Course
    table: Table
    marks: list[Mark] = field(default_factory=list)
    stars: list[int]
    solved: int = 0
    is_led: bool = False  # each move is shown
    is_revealed: bool = False
    is_finished: bool = False

    @classmethod
    def begin(cls, start: StartLesson, world: World) -> Self:
        stars = world.past.stars()[start.lesson]
        course = Course(start.lesson, next_stage(stars) if start.stage is None else start.stage)
        game = cls(source=course, table=Table(course.deal(world)), stars=stars)
        game._lay_table(game.table.deal, world)
        return game

    def reopen(self, start: StartLesson, world: World) -> None:
        """A stage under way goes on. Any other begins afresh."""
        course, self.stars = self.source, world.past.stars()[start.lesson]
        stage = next_stage(self.stars) if start.stage is None else start.stage
        if (start.lesson, stage) != (course.lesson, course.stage) or len(self.marks) == HANDS_A_STAGE:
            self.source, self.marks, self.is_finished = (
                Course(start.lesson, stage, deck=course.deck),
                [],
                False,
            )
        elif self.is_open:
            return
        self._lay_table(self.source.deal(world), world)
        self.rev += 1

    @property
    def is_open(self) -> bool:
        return not (self.table.found or self.is_revealed or self.is_finished)

    @property
    def hand_in_play(self) -> Deal:
        return self.table.deal

    def player_left(self, left_at: int) -> None:
        self.clock.pause(left_at)

    def player_returned(self, now: int) -> None:
        if self.is_open:
            self.clock.resume(now)

    def _act(self, intent: intents.Intent, world: World) -> None:
        table, is_first_steps = self.table, self.source.lesson == "first-steps"
        if isinstance(intent, intents.Next | intents.Skip) and not self.is_finished:
            return self._go_on(world)
        if not self.is_open:
            raise Refused("not_playing")
        match intent:
            case intents.Reveal():
                self.is_revealed, table.hint = True, None
            case intents.AskHint() if is_first_steps:
                self._start_leading()
            case intents.AskHint():
                table.give_hint(world)
            case _:
                table.act(intent, world)
                if is_first_steps and table.mistakes:
                    self._start_leading()
        if not self.is_open:
            self._settle(world)
        elif self.is_led:
            table.lead(world)
        return None

    def _start_leading(self) -> None:
        self.table.hints_taken += not self.is_led
        self.is_led = True

    def _go_on(self, world: World) -> None:
        if self.is_open:
            self._settle(world)
        if len(self.marks) == HANDS_A_STAGE:
            self.is_finished = self.source.stage == MIXED
            if self.is_finished:
                return
            self.marks = []
        self._lay_table(self.source.deal(world), world)

    def _lay_table(self, deal: Deal, world: World) -> None:
        self.table, self.clock, self.is_revealed = Table(deal), Clock(since=world.now), False
        self.is_led = self.source.lesson == "first-steps" and len(self.marks) < HANDS_LED
        if self.is_led:
            self.table.lead(world)
        elif self.source.gives_aim:
            self.table.last_aim = opening_hint(deal).aim  # so that the first hint says more

    def _settle(self, world: World) -> None:
        table, course = self.table, self.source
        self.clock.pause(world.now)
        world.record(table.attempt(self.mode, self.clock.elapsed(world.now)))
        self.solved += bool(table.found)
        self.marks.append("missed" if not table.found else "helped" if table.hints_taken else "unaided")
        if len(self.marks) == HANDS_A_STAGE:
            stars = stars_for(self.marks)
            self.stars[course.stage] = max(self.stars[course.stage], stars)
            world.record(StageRecord(course.lesson, course.stage, stars))

    def view(self, now: int) -> LessonState:
        table, course = self.table, self.source
        state = LessonState(
            rev=self.rev,
            status="playing"
            if self.is_open
            else "solved"
            if table.found and not self.is_finished
            else "over",
            solved=self.solved,
            clock=self.clock.view(now),
            setup=Setup(),
            lesson=course.lesson,
            stage=course.stage,
            marks=self.marks,
            stars=self.stars,
            earned=stars_for(self.marks) if len(self.marks) == HANDS_A_STAGE else None,
            aim=opening_hint(table.deal) if course.gives_aim and self.is_open else None,
            is_led=self.is_led,
            taught=None if self.is_open else table.deal.best_way,
            is_finished=self.is_finished,
        )
        if not self.is_finished:
            state.show_cards(table, with_level=False)
            if not self.is_open:
                state.show_ways(table, turned=range(len(table.deal.ways) if self.is_revealed else 0))
        return state
