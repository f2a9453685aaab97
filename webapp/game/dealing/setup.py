"""How a game is set up: the rules of arithmetic, and beside them what to deal."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from solver import Rules
from solver.tricks import Trick

MOST_CARDS = 5
Level = Literal["easy", "medium", "hard", "expert"]
PackName = Literal[
    "make-10",
    "to-20",
    "tables",
    "classic",
    "full",
    "fractions",
    "decimals",
    "negatives",
    "powers",
    "letters",
    "big",
]


class Dealing(Struct, frozen=True):
    deck: Literal[9, 10, 13] = 13  # the highest card
    count: Annotated[int, Meta(ge=2, le=MOST_CARDS)] = 4
    level: Level | Literal["auto"] = "auto"
    need_fractions: bool = False
    impossible: bool = False  # some hands have no solution
    trick: Trick | None = None  # every hand has a way that uses it
    pack: PackName | None = None  # its own hands take the place of the deck, which classic and full deal from


class Setup(Struct, frozen=True):
    rules: Rules = Rules()
    dealing: Dealing = Dealing()

    def with_dealing(self, **changes: object) -> "Setup":
        return Setup(self.rules, replace(self.dealing, **changes))


PRESETS = {
    "add": Setup(Rules(operators="+-", negatives=False)),
    "whole": Setup(Rules(fractions=False, negatives=False)),
    "classic": Setup(dealing=Dealing(deck=9)),
    "full": Setup(),
    "fractions": Setup(dealing=Dealing(need_fractions=True)),
}
