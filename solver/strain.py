"""How hard one step is to do in the head. A rule of thumb, which orders solutions and chooses hints."""

from functools import lru_cache

from solver.arithmetic import ONE, ZERO, Ratio

# Each of these outweighs any number of the steps below it, so is taken only when there is no other way.
_NEGATIVE, _FRACTION = 100_000, 10_000
_PLAIN = {"+": 20, "-": 26, "*": 22, "/": 40}
_IDLE = {"+": 8, "-": 10, "*": 6, "/": 12}
_CANCELLING = {"-": 12, "/": 16}
_BEYOND_TABLES = 20
_TIMES_TABLES = 12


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
