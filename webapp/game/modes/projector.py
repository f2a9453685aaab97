"""The projector: a teacher leads a class through one hand after another."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import astuple

from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.dealing.course import Course
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.hand_list import HandList, tidy_link
from webapp.game.dealing.packs import is_infants_pack
from webapp.game.dealing.setup import Setup
from webapp.game.dealing.sources import Source, for_a_class, own_count, own_link
from webapp.game.leading import AddTime, Pause, Turn
from webapp.game.mode import translatable
from webapp.game.modes.solo import Solo
from webapp.game.people.lessons import LessonName
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.table.hints import Hint, opening_hint
from webapp.game.table.state import State
from webapp.game.table.table import Table
from webapp.game.world import World

Timer = Annotated[int, Meta(ge=10, le=3600)] | Literal["up", "off"]  # a number counts down
USUAL_SECONDS = 120
SLIDES_KEPT = 50
WARM_UP = (0, 1, 1, 2)  # indices into LEVELS, over and over


class StartProjector(intents.Start, tag="projector"):
    hands: str | None = None  # a teacher's own, as a link has them; empty to have them dealt
    lesson: LessonName | None = None  # in place of `hands`; it is played by its own pack's rules
    fresh: bool = False  # begin again, even with the same hands
    carry_on: bool = False  # the rest applies only if nothing is under way

    @property
    def names_hands(self) -> bool:
        return bool(self.hands)


class Back(intents.Intent, tag="back"):
    """Return to the previous hand."""

    deals = True


class StartOver(intents.Intent, tag="start_over"):
    """Go back to the first hand with every way face down, for the next class."""

    deals = True


class ResetTally(intents.Aside, tag="reset_tally"):
    pass


class SetTimer(intents.Aside, tag="set_timer"):
    timer: Timer


class SetTeams(intents.Aside, tag="set_teams"):
    count: Literal[0, 2, 3, 4, 5, 6]


class Score(intents.Aside, tag="score"):
    team: Annotated[int, Meta(ge=0)]
    points: Literal[1, -1] = 1
    repeatable = False


class ProjectorState(State, kw_only=True):
    mode: Literal["projector"] = "projector"
    number: int
    own_hands: int
    hands: str  # as a link has them
    own_setup: Setup  # the teacher's; during a lesson, `setup` is the lesson's
    has_earlier: bool
    timer: Timer
    teams: list[int]
    lesson: LessonName | None
    aim: Hint | None


class Slide(Struct):
    number: int
    table: Table
    turned: list[int] = field(default_factory=list)
    clock: Clock | None = None  # as it stood when the teacher moved on
    was_timing: bool = False  # and so runs on when she comes back
    gives_aim: bool = False


class PutBy(Struct):
    """The teacher's own hands, while a lesson is shown."""

    source: Source
    slides: list[Slide]
    at: int
    has_impossible: bool


class Projector(Solo, kw_only=True):
    mode = "projector"
    title = translatable("Projector")
    opening = StartProjector
    allows_solver = True

    setup: Setup = Setup()
    source: Source = field(default_factory=Deck)
    has_impossible: bool = False  # among the teacher's own
    slides: list[Slide] = field(default_factory=list)
    at: int = 0
    timer: Timer = USUAL_SECONDS
    infants_timer: Timer = "off"  # takes its place in the youngest packs
    teams: list[int] = field(default_factory=list)
    put_by: PutBy | None = None

    def reopen(self, start: StartProjector, world: World) -> None:
        if start.carry_on and self.slides:
            return
        if start.lesson and own_link(self.source):
            self.put_by = PutBy(self.source, self.slides, self.at, self.has_impossible)
        elif not start.lesson and (own := self.put_by):
            self.source, self.slides, self.at, self.has_impossible = astuple(own)
            self.put_by, self.rev = None, self.rev + 1
            self.clock = self._new_clock(world)
        is_given = not (self.slides or start.hands) and world.past.is_pupil()
        setup = start.setup or (world.past.setup() if is_given else self.setup)
        own_hands = own_link(self.source)
        hands = own_hands if start.hands is None else tidy_link(start.hands)
        if start.lesson:  # the teacher's rules wait for its end
            setup, hands = self.setup if self.slides else setup, ""
        is_same = (setup, hands, start.lesson) == (self.setup, own_hands, self.lesson)
        if start.fresh or not (self.slides and is_same):
            self.setup = setup
            self.has_impossible = HandList.of(hands, setup).has_impossible(world)
            self._begin(hands, start.lesson, world)
            self.rev += 1

    def _begin(self, hands: str, lesson: LessonName | None, world: World) -> None:
        before = self.source if self.slides else None
        self.source = Course(lesson) if lesson else for_a_class(hands, self.setup, before, world)
        self.slides = []
        self._show(0, world)

    @property
    def lesson(self) -> LessonName | None:
        return self.source.lesson if isinstance(self.source, Course) else None

    @property
    def shown_setup(self) -> Setup:
        return self.source.setup if isinstance(self.source, Course) else self.setup

    @property
    def is_for_infants(self) -> bool:
        pack = self.shown_setup.dealing.pack
        return is_infants_pack(pack)

    @property
    def timer_in_use(self) -> Timer:
        return self.infants_timer if self.is_for_infants else self.timer

    @property
    def slide(self) -> Slide:
        return self.slides[self.at]

    @property
    def table(self) -> Table:
        return self.slide.table

    @property
    def hand_in_play(self) -> Deal:
        return self.table.deal

    @property
    def deadline(self) -> int | None:
        return self.clock.deadline

    def advance(self, world: World) -> None:
        if self.clock.remaining(world.now) == 0:
            self.clock.pause(world.now)

    def player_left(self, left_at: int) -> None:
        self.clock.pause(left_at)

    def _act(self, intent: intents.Intent, world: World) -> None:
        match intent:
            case intents.Next() | intents.Skip():
                self._show(self.at + 1, world)
            case Back():
                self._show(self.at - 1, world)
            case StartOver():
                self._begin(own_link(self.source), self.lesson, world)
            case ResetTally():
                self.teams = [0] * len(self.teams)
            case intents.AskHint():
                self.table.give_hint(world, highest="move")
            case Turn():
                face_up = [*self.table.found, *self.slide.turned]
                self.slide.turned.append(intent.chosen_way(self.table.deal, face_up))
                self.clock.pause(world.now)
                self.table.hint = None
            # The class can always call out another answer, or work one through again.
            case intents.Answer(text):
                self.table.answer(text, world)
            case intents.Again():
                self.table.clear_if_solved()
            case Pause() | AddTime():
                intent.apply(self.clock, world.now)
            case SetTimer(timer):
                if self.is_for_infants:
                    self.infants_timer = timer
                else:
                    self.timer = timer
                self.clock = self._new_clock(world)
                for slide in self.slides:
                    slide.clock = None
            case SetTeams(count):
                self.teams = (self.teams + [0] * count)[:count]
            case Score(team, points):
                if team >= len(self.teams):
                    raise Refused("no_such_team")
                self.teams[team] = max(0, self.teams[team] + points)
            case _:
                self.table.act(intent, world)

    def _new_clock(self, world: World) -> Clock:
        timer = self.timer_in_use
        limit = timer * 1000 if isinstance(timer, int) else None
        return Clock(since=None if timer == "off" else world.now, limit=limit)

    def _show(self, at: int, world: World) -> None:
        if at < 0:
            raise Refused("no_earlier_hand")
        if self.slides:
            self.slide.was_timing = self.clock.running
            self.clock.pause(world.now)
            self.slide.clock = self.clock
        if at == len(self.slides):
            shown = self.slides[-1].number if self.slides else 0
            deal = self.source.deal(world, aim=WARM_UP[shown % len(WARM_UP)])
            slide = Slide(shown + 1, Table(deal))
            if isinstance(self.source, Course) and self.source.gives_aim:
                slide.gives_aim, slide.table.last_aim = True, opening_hint(deal).aim
            self.slides = [*self.slides[1 - SLIDES_KEPT :], slide]
        self.at = min(at, len(self.slides) - 1)
        self.clock = self.slide.clock or self._new_clock(world)
        if self.slide.clock and self.slide.was_timing:
            self.clock.resume(world.now)

    def view(self, now: int) -> ProjectorState:
        table, turned = self.table, self.slide.turned
        state = ProjectorState(
            rev=self.rev,
            status="playing" if table.way is None else "solved",
            solved=sum(bool(slide.table.found) for slide in self.slides),
            clock=self.clock.view(now),
            setup=self.shown_setup,
            own_setup=self.setup,
            number=self.slide.number,
            own_hands=own_count(self.source),
            hands=own_link(self.source),
            has_earlier=self.at > 0,
            timer=self.timer_in_use,
            teams=self.teams,
            lesson=self.lesson,
            aim=opening_hint(table.deal) if self.slide.gives_aim and not table.found else None,
        )
        # While a hand may be impossible, its level or its number of ways would say which it is.
        may_be_impossible = not self.lesson and (self.setup.dealing.impossible or self.has_impossible)
        keeps_secret = may_be_impossible and not (table.found or turned or table.hint)
        state.show_cards(table, with_level=not (keeps_secret or self.lesson))
        if not keeps_secret:
            state.show_ways(table, turned)
        return state
