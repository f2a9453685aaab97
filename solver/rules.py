"""What counts as a hand, and which steps may be taken with it."""

from collections.abc import Iterable
from dataclasses import dataclass

from solver.values import HIGHEST_CARD as HIGHEST_CARD
from solver.values import Hand as Hand
from solver.values import Written as Written

TYPE_CHECKING = False  # as in __init__.py: `solvable` starts sooner without fractions and typing
if TYPE_CHECKING:
    from decimal import Decimal
    from fractions import Fraction

    AnyCard = int | Fraction | Decimal | str

OPERATORS = "+-*/"
FACES = {"A": 1, "J": 11, "Q": 12, "K": 13}
FEWEST_CARDS, MOST_CARDS = 2, 6
HIGHEST_TARGET = 999


def _is_whole(number: object, lowest: int, highest: int) -> bool:
    return isinstance(number, int) and not isinstance(number, bool) and lowest <= number <= highest


@dataclass(frozen=True, slots=True)
class Rules:
    """The target, the operators, and whether a step may be a fraction or negative."""

    target: int = 24
    operators: str = OPERATORS
    fractions: bool = True
    negatives: bool = True

    def __post_init__(self) -> None:
        if not _is_whole(self.target, 1, HIGHEST_TARGET):
            raise ValueError(f"the target is a whole number from 1 to {HIGHEST_TARGET}, not {self.target!r}")
        if not isinstance(self.operators, str) or not self.operators or set(self.operators) - set(OPERATORS):
            raise ValueError(f"the operators are one or more of {OPERATORS}, not {self.operators!r}")
        if not (isinstance(self.fractions, bool) and isinstance(self.negatives, bool)):
            raise ValueError("fractions and negatives are each True or False")
        # One spelling, so that equal rules compare and cache as equal.
        object.__setattr__(self, "operators", "".join(op for op in OPERATORS if op in self.operators))


STANDARD = Rules()


def objection(rules: Rules, op: str, result: "Fraction") -> str | None:
    """What the rules have against a step: `operator`, `fraction`, `negative`, or None."""
    if op not in rules.operators:
        return "operator"
    if result.denominator != 1 and not rules.fractions:
        return "fraction"
    if result < 0 and not rules.negatives:
        return "negative"
    return None


def as_hand(cards: "Iterable[AnyCard]") -> Hand:
    """The cards in rising order, or a ValueError that names the limit they break."""
    try:
        hand = tuple(cards)
    except TypeError:
        raise ValueError(f"a hand has {FEWEST_CARDS} to {MOST_CARDS} cards, not {cards!r}") from None
    if not FEWEST_CARDS <= len(hand) <= MOST_CARDS:
        raise ValueError(f"a hand has {FEWEST_CARDS} to {MOST_CARDS} cards, not {len(hand)}")
    wholes = [card for card in hand if type(card) is int and -HIGHEST_CARD <= card <= HIGHEST_CARD]
    if len(wholes) == len(hand):
        return tuple(sorted(wholes))
    from solver.cards import as_written, in_order

    return in_order(map(as_written, hand))
