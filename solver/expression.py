"""Expression trees: their value, their steps and their text."""

import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

APPLY: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}


class Step(NamedTuple):
    left: "Expression"
    op: str
    right: "Expression"


Expression = int | Step


@lru_cache(maxsize=16_384)  # a table asks for the same few many times over
def value(expression: Expression) -> Fraction:
    """The exact value. Raises ZeroDivisionError."""
    if isinstance(expression, int):
        return Fraction(expression)
    return APPLY[expression.op](value(expression.left), value(expression.right))


def steps(expression: Expression) -> Iterator[Step]:
    """Each step in the order that a person works them out."""
    if isinstance(expression, Step):
        yield from steps(expression.left)
        yield from steps(expression.right)
        yield expression


def written(expression: Expression) -> str:
    """Like `8/(3-8/3)`: every operator, and only the brackets needed."""
    if isinstance(expression, int):
        return str(expression)
    left, op, right = expression
    left_text, right_text = written(left), written(right)
    if isinstance(left, Step) and left.op in "+-" and op in "*/":
        left_text = f"({left_text})"
    if isinstance(right, Step) and (op == "/" or (op != "+" and right.op in "+-")):
        right_text = f"({right_text})"
    return f"{left_text}{op}{right_text}"
