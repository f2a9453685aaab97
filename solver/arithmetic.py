"""The four operations, forwards and backwards, on pairs of integers: exact, and far quicker than Fraction."""

from collections.abc import Collection, Iterable
from functools import cache
from math import gcd

from solver.rules import Rules
from solver.values import Ratio as Ratio

Partner = tuple[Ratio, str, bool]  # a value, an operator, and whether the value goes on its right

ZERO, ONE = (0, 1), (1, 1)


def is_natural(value: Ratio) -> bool:
    return value[0] >= 0 and value[1] == 1


class Arithmetic:
    """The steps that a search may take. Get one from `arithmetic_of`, so that caches can key on identity."""

    def __init__(self, operators: str, fractions: bool, signed: bool) -> None:
        self.operators = operators
        self.fractions = fractions
        self.signed = signed

    def results(self, values: Iterable[Ratio], others: Collection[Ratio]) -> list[Ratio]:
        """All that one step can make of one of `values` and one of `others`, either way round."""
        adds, subtracts, multiplies, divides = (op in self.operators for op in "+-*/")
        made: list[Ratio] = []
        for top, bottom in values:
            for other_top, other_bottom in others:
                x, y, common = top * other_bottom, other_top * bottom, bottom * other_bottom
                if adds:
                    made.append((x + y, common))
                if subtracts:
                    made += (x - y, common), (y - x, common)
                if multiplies:
                    made.append((top * other_top, common))
                if divides:
                    made += (x, y), (y, x)
        return [result for top, bottom in made if (result := self._allowed(top, bottom))]

    def partners(self, value: Ratio, goal: Ratio) -> list[Partner]:
        """Each value that makes `goal` in one step with `value`.

        0 times anything is 0, but of those only 0*0 is given. No search needs the rest, since it can
        as well absorb the other cards into the 0 one at a time, and those steps are found from their side.
        """
        (top, bottom), (goal_top, goal_bottom) = value, goal
        x, y, common = top * goal_bottom, goal_top * bottom, bottom * goal_bottom
        wanted = [(y - x, common, "+", True), (x - y, common, "-", True), (x + y, common, "-", False)]
        if top:
            wanted += (y, x, "*", True), (x, y, "/", True), (top * goal_top, common, "/", False)
        elif not goal_top:
            wanted.append((0, 1, "*", True))
        return [
            (partner, op, on_right)
            for top, bottom, op, on_right in wanted
            if op in self.operators and (partner := self._allowed(top, bottom))
        ]

    def _allowed(self, top: int, bottom: int) -> Ratio | None:
        if bottom < 0:
            top, bottom = -top, -bottom
        if not bottom or (top < 0 and not self.signed):
            return None
        factor = gcd(top, bottom)
        return (top // factor, bottom // factor) if self.fractions or factor == bottom else None


_shared = cache(Arithmetic)  # there are 60 at most


def unlimited(arithmetic: Arithmetic) -> Arithmetic:
    """With the same operators, for finding a card, which may be what a step may not."""
    return _shared(arithmetic.operators, True, True)


def arithmetic_of(rules: Rules, *, negative_cards: bool = False) -> Arithmetic:
    # Where + is allowed, signs can be moved until no step is negative, which halves the search.
    signed = rules.negatives and (negative_cards or "+" not in rules.operators)
    return _shared(rules.operators, rules.fractions, signed)
