"""The slow, obvious search. It shares no code with `solver`."""

from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, permutations

ALL_HANDS = list(combinations_with_replacement(range(1, 14), 4))


def can_make(cards, target=24, operators="+-*/", fractions=True, negatives=True):
    return _search(tuple(sorted(map(Fraction, cards))), target, operators, fractions, negatives)


@cache
def _search(values, target, operators, fractions, negatives):
    if len(values) == 1:
        return values[0] == target
    for i, j in permutations(range(len(values)), 2):
        a, b = values[i], values[j]
        rest = [value for at, value in enumerate(values) if at not in (i, j)]
        for op, result in {"+": a + b, "-": a - b, "*": a * b, "/": a / b if b else None}.items():
            if op not in operators or result is None:
                continue
            if (result < 0 and not negatives) or (result.denominator > 1 and not fractions):
                continue
            if _search(tuple(sorted([*rest, result])), target, operators, fractions, negatives):
                return True
    return False
