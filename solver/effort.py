"""How long a hand takes a person."""

from bisect import bisect
from collections.abc import Sequence

from solver.paths import paths
from solver.rules import STANDARD, Rules, as_hand
from solver.search import solvable

LEVELS = ("easy", "medium", "hard", "expert")


def difficulty(cards: Sequence[int], rules: Rules = STANDARD) -> float | None:
    """Predicted seconds for a person, or None when the hand is not solvable."""
    hand = as_hand(cards)
    if len(hand) > 4:
        return 30.0 if solvable(hand, rules) else None
    found = paths(hand, rules)
    return 5 + 20 / len(found) if found else None


def level(cards: Sequence[int], rules: Rules = STANDARD) -> str | None:
    """One of LEVELS, or None when the hand is not solvable or has over four cards."""
    hand = as_hand(cards)
    seconds = difficulty(hand, rules) if len(hand) <= 4 else None
    return None if seconds is None else LEVELS[bisect((7, 10, 20), seconds)]
