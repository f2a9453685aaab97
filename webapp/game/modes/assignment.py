"""Work that a teacher has set: a number of hands, over as many sittings as it takes."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from solver.tricks import Trick
from webapp.game import intents
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.hand_list import HandList
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.intents import Start
from webapp.game.mode import translatable
from webapp.game.modes.own_pace import OwnPace
from webapp.game.people.attempts import Attempt
from webapp.game.people.classes import GROUP_SECONDS, Group, Homework
from webapp.game.people.work import is_finished, next_place, to_solve
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.table.state import State
from webapp.game.table.table import Table
from webapp.game.table.writing import insist_on_writing
from webapp.game.world import World


class StartAssignment(Start, tag="assignment", kw_only=True):
    assignment: Annotated[int, Meta(ge=0, lt=2**62)]

    @property
    def about(self) -> str:
        return str(self.assignment)


class AssignmentState(State, kw_only=True):
    mode: Literal["assignment"] = "assignment"
    title: str
    done: int
    total: int
    to_solve: int  # how many more it takes. Once all are done, those that were missed come again.
    may_be_impossible: bool
    in_writing: bool


class Assignment(OwnPace, kw_only=True):
    mode = "assignment"
    title = translatable("Work")
    opening = StartAssignment

    work: Homework  # as it stood when this sitting began
    done: int  # hands played, with second tries
    source: Deck | HandList
    group: Group | None  # where each has its own level
    has_impossible: bool
    in_writing: bool

    @classmethod
    def begin(cls, start: StartAssignment, world: World) -> Self:
        given = world.past.assignment(start.assignment, world.unix_time)
        if given is None or given.work.lesson or given.is_closed:
            raise Refused("no_such_assignment")
        work, task = given.work, given.task
        group = given.group if task.by_group else None
        source = HandList.of(given.hands, task.setup) if given.hands else Deck(task.setup)
        outcomes, trick = world.past.outcomes(work.id), task.setup.dealing.trick
        game = cls(
            work=work,
            done=len(outcomes),
            solved=sum(outcomes),
            source=source,
            group=group,
            has_impossible=bool(task.hands) and isinstance(source, HandList) and source.has_impossible(world),
            in_writing=task.in_writing,
            table=Table(_deal(source, next_place(outcomes, work.total), group, trick, world)),
        )
        game._lay(game.table.deal, world)
        game.is_finished = work.is_finished
        return game

    def reopen(self, start: StartAssignment, world: World) -> None:
        """The history says how far the work has got. Where this sitting disagrees, another begins.
        One that is under way may go on after the work is closed."""
        given = world.past.assignment(start.assignment, world.unix_time)
        is_in_step = len(world.past.outcomes(start.assignment)) == self.done
        if given and is_in_step and (given.work.is_finished or not self.is_finished):
            return
        fresh, rev = self.begin(start, world), self.rev
        for name in self.__struct_fields__:
            setattr(self, name, getattr(fresh, name))
        self.rev = rev + 1

    def _play(self, intent: intents.Intent, world: World) -> None:
        if self.in_writing:
            insist_on_writing(intent, self.table.deal)
        super()._play(intent, world)

    def _settle(self, attempt: Attempt, world: World) -> None:
        world.record(replace(attempt, work=self.work.id))
        outcomes = self._outcomes(world)
        self.done, self.solved = len(outcomes), sum(outcomes)

    def _outcomes(self, world: World) -> list[bool]:
        """As the teacher counts. A hand that is not on record comes again."""
        unsaved = [each.is_solved for each in world.records if isinstance(each, Attempt)]
        return world.past.outcomes(self.work.id) + unsaved

    def _go_on(self, world: World) -> None:
        self.is_finished = is_finished(self.done, self.solved, self.work.total)
        if not self.is_finished:
            place = next_place(self._outcomes(world), self.work.total)
            self._lay(_deal(self.source, place, self.group, self.table.deal.trick, world), world)

    def view(self, now: int) -> AssignmentState:
        state = AssignmentState(
            setup=Setup(self.table.deal.rules, Dealing(pack=self.source.setup.dealing.pack)),
            title=self.work.title,
            done=min(self.done, self.work.total),
            total=self.work.total,
            to_solve=max(0, to_solve(self.work.total) - self.solved),
            may_be_impossible=self.has_impossible,
            in_writing=self.in_writing,
        )
        return self._with_table(state, now, with_level=False)  # a level would tell the group


def _deal(
    source: Deck | HandList, place: int, group: Group | None, trick: Trick | None, world: World
) -> Deal:
    if isinstance(source, HandList):
        source.dealt = place
        return replace(source.deal(world), trick=trick)
    # Work of format 2 was not dealt when it was set.
    if source.setup.dealing.level != "auto":
        return source.deal(world)
    seconds = GROUP_SECONDS[group] if group else world.past.skill(source.setup.dealing.pack).aim_seconds
    return source.deal_near(seconds, source.setup, world)
