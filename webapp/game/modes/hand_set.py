"""A set: chosen hands in order, at the player's own pace, with a result at the end."""

from typing import Literal, Self

from msgspec import field

from webapp.game.dealing.hand_list import HandList
from webapp.game.dealing.setup import Setup
from webapp.game.intents import Start
from webapp.game.mode import translatable
from webapp.game.modes.own_pace import OwnPace
from webapp.game.people.attempts import Attempt
from webapp.game.people.challenges import Run, run_of
from webapp.game.refusal import Refused
from webapp.game.table.state import State
from webapp.game.table.table import Table
from webapp.game.world import World


class StartSet(Start, tag="set", kw_only=True):
    hands: str  # as a link has them
    look: bool = False  # at the result, if these hands have just been finished

    @property
    def about(self) -> str:
        return _name_of(_list_in(self))

    @property
    def names_hands(self) -> bool:
        return True


class SetState(State, kw_only=True):
    mode: Literal["set"] = "set"
    about: str  # tells it from the player's other sets
    link: str
    total: int
    marks: list[bool]  # whether each hand so far was solved
    may_be_impossible: bool
    hands: list[Attempt]  # once it is over; one that has no solution has an empty one


class HandSet(OwnPace, kw_only=True):
    mode = "set"
    title = translatable("Set")
    opening = StartSet
    tells_skill = False  # its hands can be played again at will, and a drill's have just been explained

    source: HandList
    has_impossible: bool = False
    hands: list[Attempt] = field(default_factory=list)

    @classmethod
    def begin(cls, start: StartSet, world: World) -> Self:
        source = _list_in(start)
        game = cls(source=source, table=Table(source.deal(world)))
        game._begin(world)
        return game

    def reopen(self, start: StartSet, world: World) -> None:
        if self.is_finished and not start.look:
            self.source = _list_in(start)
            self.table = Table(self.source.deal(world))
            self._begin(world)
            self.rev += 1

    def _begin(self, world: World) -> None:
        self.has_impossible = self.source.has_impossible(world)
        self.hands, self.solved = [], 0
        world.catch_up()
        self._lay(self.table.deal, world)

    def _settle(self, attempt: Attempt, world: World) -> None:
        self.hands.append(attempt)
        world.record(attempt)

    def _go_on(self, world: World) -> None:
        if self.source.hands_left:
            self._lay(self.source.deal(world), world)
        else:
            self.is_finished = True

    def finished_run(self) -> Run | None:
        return run_of(self.hands, pack=self.source.pack) if self.is_finished else None

    def view(self, now: int) -> SetState:
        state = SetState(
            setup=self.source.setup,
            about=_name_of(self.source),
            link=self.source.link,
            total=len(self.source.hands),
            marks=[hand.is_solved for hand in self.hands],
            may_be_impossible=self.has_impossible,
            hands=self.hands if self.is_finished else [],
        )
        # An impossible hand has no level, so showing levels would give it away.
        return self._with_table(state, now, with_level=not self.has_impossible)


def _name_of(source: HandList) -> str:
    rules = source.rules
    name = f"{source.link} {rules.target} {rules.operators} {rules.fractions:d}{rules.negatives:d}"
    return f"{name} {source.pack}" if source.pack else name


def _list_in(start: StartSet) -> HandList:
    source = HandList.of(start.hands, start.setup or Setup())
    if not source.hands:
        raise Refused("no_hands")
    return source
