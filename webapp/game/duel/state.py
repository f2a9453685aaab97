"""The messages of a duel."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from solver.rules import Hand
from webapp.game.intents import Start
from webapp.game.match.messages import Dismissal, Phase
from webapp.game.people.faces import Face
from webapp.game.table.state import State

DuelKind = Literal["computer", "friends", "side_by_side"]


class Side(Struct, frozen=True):
    """One of two players at one screen."""

    profile: str | None = None  # None for a guest
    waits_seconds: Annotated[int, Meta(ge=0, le=60)] = 0  # at each deal, to give the other a head start


class StartVersus(Start, tag="versus"):
    opponent: Annotated[int, Meta(ge=1, le=7)] | None = None
    friends: bool = False
    sides: tuple[Side, Side] | None = None
    side: Literal[0, 1] = 0  # which of those this socket plays

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.opponent is not None) + self.friends + (self.sides is not None) != 1:
            raise ValueError("a duel needs an `opponent`, from 1 to 7")

    @property
    def about(self) -> str:
        """A profile has a duel with each computer rival, and one side by side. Others have a code."""
        return "" if self.friends else "side_by_side" if self.sides else f"computer {self.opponent}"

    @property
    def other_profiles(self) -> list[str]:
        return [side.profile for side in self.sides or () if side.profile]


class Effort(Struct, frozen=True):
    """How far one seat got with a hand."""

    ms: int | None  # to the answer; for the computer, also if it was beaten to it
    cards_left: int
    has_passed: bool


class HandTaken(Struct, frozen=True):
    cards: Hand
    target: int
    way: str  # the winning one, or one that nobody saw
    winner: int | None  # a seat
    efforts: dict[int, Effort]  # by seat


class Tally(Struct, frozen=True):
    """One player's finished duels with one opponent."""

    played: int
    won: int
    lost: int  # to that opponent
    won_earlier: bool  # also at some time before duels were counted


class Duellist(Struct):
    seat: int
    name: str
    face: Face
    is_computer: bool
    is_here: bool
    points: int
    cards_left: int
    has_passed: bool
    wants_rematch: bool
    is_latecomer: bool  # came after the end
    record: Tally | None = None  # of whoever is looking against this one, before a duel and after it


class VersusView(Struct):
    mine: int
    theirs: int  # of the best of the others
    goal: int
    kind: DuelKind
    opponent: int | None
    code: str | None
    phase: Phase
    seat: int
    players: list[Duellist]
    starts_in_ms: int | None  # until the first hand, or until this seat may begin
    hands: list[HandTaken]  # the one just played, or at the end all of them


class VersusState(State, kw_only=True):
    mode: Literal["versus"] = "versus"
    versus: VersusView
    dismissed: Dismissal | UnsetType = UNSET
