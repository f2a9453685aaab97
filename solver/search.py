"""Whether a hand can make the target."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from solver.expression import APPLY
from solver.rules import STANDARD, Hand, Rules, as_hand, objection


def solvable(cards: Sequence[int], rules: Rules = STANDARD) -> bool:
    """Whether the cards, each used once, can make the target."""
    return _makes(as_hand(cards), Fraction(rules.target), rules)


def _splits(hand: Hand) -> Iterator[tuple[Hand, Hand]]:
    for size in range(1, len(hand) // 2 + 1):
        for part in set(combinations(hand, size)):
            rest = list(hand)
            for card in part:
                rest.remove(card)
            yield part, tuple(rest)


def _results(a: Fraction, b: Fraction, rules: Rules) -> Iterator[Fraction]:
    for op in rules.operators:
        for left, right in ((a, b), (b, a)) if op in "-/" else ((a, b),):
            if (right or op != "/") and not objection(rules, op, result := APPLY[op](left, right)):
                yield result


@lru_cache(maxsize=4096)
def _values(hand: Hand, rules: Rules) -> frozenset[Fraction]:
    if len(hand) == 1:
        return frozenset({Fraction(hand[0])})
    return frozenset(
        result
        for part, rest in _splits(hand)
        for a in _values(part, rules)
        for b in _values(rest, rules)
        for result in _results(a, b, rules)
    )


def _makes(hand: Hand, goal: Fraction, rules: Rules) -> bool:
    for part, rest in _splits(hand):
        for a in _values(part, rules):
            partners = {goal - a, goal + a, a - goal, *((goal / a, goal * a, a / goal) if a else ())}
            if any(goal in _results(a, b, rules) for b in partners & _values(rest, rules)):
                return True
    return False
