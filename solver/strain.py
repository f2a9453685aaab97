"""How hard one step is to do in the head. A rule of thumb, which orders solutions and chooses hints."""

from collections.abc import Callable, Collection
from functools import lru_cache, partial
from math import lcm

from solver.arithmetic import ONE, ZERO, Ratio, is_natural

# Each of these outweighs any number of the steps below it, so is taken only when there is no other way.
_NEGATIVE, _FRACTION = 100_000, 10_000
_PLAIN = {"+": 20, "-": 26, "*": 22, "/": 40}
_IDLE = {"+": 8, "-": 10, "*": 6, "/": 12}
_CANCELLING = {"-": 12, "/": 16}
_BEYOND_TABLES = 20
_TIMES_TABLES = 12
# Where such cards are dealt, negatives and fractions are the point, and only a little harder.
_WITH_NEGATIVE = {"+": 10, "-": 16, "*": 6, "/": 8}
_WITH_FRACTION = {"+": 10, "-": 14, "*": 8, "/": 10}
_MAKES_NEGATIVE, _MAKES_FRACTION, _PER_PART = 8, 12, 2

Strain = Callable[[Ratio, str, Ratio, Ratio], int]


def strain_for(cards: Collection[Ratio]) -> Strain:
    """The rule for a hand that was dealt these."""
    if all(map(is_natural, cards)):
        return strain
    return _rule(min(cards)[0] < 0, lcm(*(bottom for _, bottom in cards)))


@lru_cache(maxsize=256)  # one function for each kind of hand, so that caches can key on it
def _rule(signed: bool, parts: int) -> Strain:
    return partial(_strain_among, signed, parts)


def _strain_among(signed: bool, parts: int, a: Ratio, op: str, b: Ratio, result: Ratio) -> int:
    points = strain(a, op, b, result)
    if signed and result[0] < 0:
        points += _MAKES_NEGATIVE - _NEGATIVE
    if result[1] > 1 and is_familiar(result, parts):
        points += _MAKES_FRACTION + _PER_PART * result[1] - _FRACTION
    if not is_idle(a, op, b):
        points += _WITH_NEGATIVE[op] * (a[0] < 0 or b[0] < 0)
        points += _WITH_FRACTION[op] * sum(1 + (abs(top) > 1) for top, bottom in (a, b) if bottom > 1)
    return points


def is_familiar(value: Ratio, parts: int) -> bool:
    """Halves lead to quarters, but never to sevenths. `parts` is the cards' common denominator."""
    return parts * parts % value[1] == 0


@lru_cache(maxsize=8192)
def strain(a: Ratio, op: str, b: Ratio, result: Ratio) -> int:
    """The points for `a op b = result`. A solution's are the sum over its steps."""
    awkwardness = _NEGATIVE * (result[0] < 0) + _FRACTION * (result[1] > 1)
    if is_idle(a, op, b) or (op in "*/" and result == ZERO):
        return awkwardness + _IDLE[op]
    if a == b and op in _CANCELLING:
        return awkwardness + _CANCELLING[op]
    _, middle, largest = sorted(max(abs(top), bottom) for top, bottom in (a, b, result))
    beyond_tables = _BEYOND_TABLES * (op in "*/" and middle > _TIMES_TABLES)
    return awkwardness + _PLAIN[op] + beyond_tables + (largest**3).bit_length() + min(largest, 400) // 4


def is_idle(a: Ratio, op: str, b: Ratio) -> bool:
    """Whether the step only uses up a 0 or a 1."""
    neutral = ZERO if op in "+-" else ONE
    return b == neutral or (a == neutral and op in "+*")
