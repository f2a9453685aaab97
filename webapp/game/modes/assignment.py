"""Work that a teacher has set: a number of hands, over as many sittings as it takes."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from webapp.game import intents
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.hand_list import HandList
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.intents import Start
from webapp.game.mode import translatable
from webapp.game.modes.own_pace import OwnPace
from webapp.game.people.attempts import Attempt
from webapp.game.people.classes import GROUP_SECONDS, Group, Homework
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
    may_be_impossible: bool
    in_writing: bool


class Assignment(OwnPace, kw_only=True):
    mode = "assignment"
    title = translatable("Work")
    opening = StartAssignment

    work: Homework  # as it stood when this sitting began
    done: int
    source: Deck | HandList
    group: Group | None  # where each has its own level
    has_impossible: bool
    in_writing: bool

    @classmethod
    def begin(cls, start: StartAssignment, world: World) -> Self:
        found = world.past.assignment(start.assignment, world.unix_time)
        if found is None or found[0].lesson:
            raise Refused("no_such_assignment")
        work, task, own_group = found
        group, place = own_group if task.by_group else None, min(work.done, work.total - 1)
        source = HandList.of(task.hands, task.setup, place) if task.hands else Deck(task.setup)
        game = cls(
            work=work,
            done=work.done,
            solved=work.solved,
            source=source,
            group=group,
            has_impossible=isinstance(source, HandList) and source.has_impossible(world),
            in_writing=task.in_writing,
            table=Table(_deal(source, group, world)),
        )
        game._lay(game.table.deal, world)
        game.is_finished = work.is_finished
        return game

    def reopen(self, start: StartAssignment, world: World) -> None:
        """The history says how far the work has got. Where this sitting disagrees, another begins."""
        found = world.past.assignment(start.assignment, world.unix_time)
        if found and found[0].done == self.done:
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
        self.done += world.is_fair(attempt, world.profile)
        self.solved -= attempt.ending == "shown"  # as the teacher counts
        world.record(replace(attempt, work=self.work.id))

    def _go_on(self, world: World) -> None:
        if isinstance(self.source, HandList):  # a hand that is not on record comes again
            self.source.dealt = self.done
        if self.done < self.work.total:
            self._lay(_deal(self.source, self.group, world), world)
        else:
            self.is_finished = True

    def view(self, now: int) -> AssignmentState:
        state = AssignmentState(
            setup=Setup(self.table.deal.rules, Dealing(pack=self.source.setup.dealing.pack)),
            title=self.work.title,
            done=self.done,
            total=self.work.total,
            may_be_impossible=self.has_impossible,
            in_writing=self.in_writing,
        )
        return self._with_table(state, now, with_level=False)  # a level would tell the group


def _deal(source: Deck | HandList, group: Group | None, world: World) -> Deal:
    if isinstance(source, HandList) or source.setup.dealing.level != "auto":
        return source.deal(world)
    seconds = GROUP_SECONDS[group] if group else world.past.skill(source.setup.dealing.pack).aim_seconds
    return source.deal_near(seconds, source.setup, world)
