"""A lesson: three stages of five hands on one idea, with stars for solving unaided."""

from typing import Annotated, Literal, Self

from msgspec import Meta, field
from msgspec.structs import replace

from solver.tricks import Trick, trick_in
from webapp.game import intents
from webapp.game.dealing.course import Course
from webapp.game.mode import translatable
from webapp.game.modes.own_pace import OwnPace
from webapp.game.people.attempts import Attempt
from webapp.game.people.lessons import HANDS_A_STAGE, MIXED, STAGES, LessonName, Mark, next_stage, stars_for
from webapp.game.people.records import StageRecord
from webapp.game.table.deal import Deal
from webapp.game.table.hints import Hint, opening_hint
from webapp.game.table.state import State
from webapp.game.table.table import Table
from webapp.game.world import World

HANDS_LED = 2  # at the start of each stage of a lesson that leads


class StartLesson(intents.Start, tag="lesson", kw_only=True):
    lesson: LessonName
    stage: Annotated[int, Meta(ge=0, lt=STAGES)] | None = None  # None for the next that is unfinished
    fresh: bool = False  # she has chosen that stage, so one that is under way gives way

    @property
    def about(self) -> str:
        return self.lesson


class LessonState(State, kw_only=True):
    mode: Literal["lesson"] = "lesson"
    lesson: LessonName
    stage: int
    marks: list[Mark]  # of this stage
    stars: list[int]  # the best of each stage
    earned: int | None  # by this stage, once its hands are done
    aim: Hint | None
    asks_for: Trick | None  # for the third star
    is_led: bool
    taught: str | None  # the lesson's own way, once the hand is settled
    is_finished: bool


class Lesson(OwnPace, kw_only=True):
    mode = "lesson"
    title = translatable("Lesson")
    opening = StartLesson
    tells_skill = False  # its hands come with their trick named

    source: Course
    marks: list[Mark] = field(default_factory=list)
    stars: list[int]
    is_led: bool = False  # each move is shown

    @classmethod
    def begin(cls, start: StartLesson, world: World) -> Self:
        stars = world.past.stars()[start.lesson]
        course = Course(start.lesson, next_stage(stars) if start.stage is None else start.stage)
        game = cls(source=course, table=Table(course.deal(world)), stars=stars)
        game._lay(game.table.deal, world)
        return game

    def reopen(self, start: StartLesson, world: World) -> None:
        """A stage under way goes on. Any other begins afresh."""
        course, self.stars = self.source, world.past.stars()[start.lesson]
        wanted = next_stage(self.stars) if start.stage is None else start.stage
        stage = course.stage if self.is_under_way and not start.fresh else wanted
        if stage != course.stage or len(self.marks) == HANDS_A_STAGE:
            self.source, self.marks = Course(start.lesson, stage, deck=course.deck), []
        elif self.is_open:
            return
        self._lay(self.source.deal(world), world)
        self.rev += 1

    @property
    def is_under_way(self) -> bool:
        return len(self.marks) < HANDS_A_STAGE and bool(self.marks or self.table.plays)

    def _play(self, intent: intents.Intent, world: World) -> None:
        leads = self.source.leads
        wants_leading = leads and isinstance(intent, intents.AskHint)
        if not wants_leading:
            super()._play(intent, world)
        if wants_leading or (leads and self.table.mistakes and self.is_open):
            self.table.hints_taken += not self.is_led
            self.is_led = True
        if self.is_led and self.is_open:
            self.table.lead(world)

    def _settle(self, attempt: Attempt, world: World) -> None:
        course = self.source
        self.marks.append(self._mark_for(attempt))
        if self.is_led and attempt.ending == "unaided":  # it costs no star, but was not done on their own
            attempt = replace(attempt, ending="helped")
        stars = stars_for(self.marks) if len(self.marks) == HANDS_A_STAGE else 0
        world.record(replace(attempt, lesson=course.lesson, finished_stage=course.stage if stars else None))
        if stars:
            self.stars[course.stage] = max(self.stars[course.stage], stars)
            world.record(StageRecord(course.lesson, course.stage, stars))

    def _mark_for(self, attempt: Attempt) -> Mark:
        if not attempt.answer:
            return "missed"
        if attempt.ending != "unaided" or (self.is_led and attempt.mistakes):
            return "helped"
        # An answer may be regrouped, so the way that it belongs to counts too.
        ways = (attempt.answer, *(self.table.deal.ways[way] for way in self.table.found))
        return "unaided" if self.source.asks_for in (None, *map(trick_in, ways)) else "other_trick"

    def _go_on(self, world: World) -> None:
        if len(self.marks) == HANDS_A_STAGE:
            self.is_finished = self.source.stage == MIXED
            if self.is_finished:
                return
            self.marks = []
        self._lay(self.source.deal(world), world)

    def _lay(self, deal: Deal, world: World) -> None:
        super()._lay(deal, world)
        self.is_led = self.source.leads and len(self.marks) < HANDS_LED
        if self.is_led:
            self.table.lead(world)
        elif self.source.gives_aim:
            self.table.last_aim = opening_hint(deal).aim  # so that the first hint says more

    def view(self, now: int) -> LessonState:
        table, course = self.table, self.source
        state = LessonState(
            setup=course.setup,
            lesson=course.lesson,
            stage=course.stage,
            marks=self.marks,
            stars=self.stars,
            earned=stars_for(self.marks) if len(self.marks) == HANDS_A_STAGE else None,
            aim=opening_hint(table.deal) if course.gives_aim and self.is_open else None,
            asks_for=course.asks_for,
            is_led=self.is_led,
            taught=None if self.is_open else table.deal.best_way,
            is_finished=self.is_finished,
        )
        return self._with_table(state, now, with_level=False)
