"""The idea behind a solution. Good players think backwards, so a trick is named by the last step."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import Literal, get_args

from solver.cards import Card, card_of
from solver.expression import APPLY, Expression, Step, steps, value
from solver.reading import read
from solver.sameness import CHAIN_OF, PRODUCT, SUM
from solver.strain import is_idle

Trick = Literal["3x8", "4x6", "2x12", "ones-and-zeros", "add-up", "overshoot", "divide", "fractions"]
AnyTrick = Literal[Trick, "factors"]  # any other product: under another target, or with a dealt fraction
TRICKS: tuple[Trick, ...] = get_args(Trick)  # in the order that they are taught

_MINUS_ONE = card_of(-1)  # only turns the sign round
_PRODUCTS: dict[tuple[Fraction | int, ...], Trick] = {(3, 8): "3x8", (4, 6): "4x6", (2, 12): "2x12"}


@lru_cache(maxsize=8192)
def trick_in(text: str) -> AnyTrick:
    """Of a right answer as the game prints it."""
    return trick_of(read(text))


def trick_of(answer: Expression) -> AnyTrick:
    if _makes_a_fraction(answer):
        return "fractions"
    # A dealt 1 is no trick: 4 × (7 − 1) × 1 is still four sixes.
    while (parts := _idle_end(answer)) and isinstance(parts[1], Card):
        answer = parts[0]
    if isinstance(answer, Card) or parts or _makes_a_neutral(answer, CHAIN_OF[answer.op]):
        return "ones-and-zeros"
    a, b = value(answer.left), value(answer.right)
    if answer.op in "*/" and _undoes_a_fraction(answer):
        return "ones-and-zeros"
    if answer.op == "/" and abs(b) < 1:
        return _PRODUCTS.get(tuple(sorted((abs(a), abs(1 / b)))), "factors")  # ÷ ½ is × 2
    if answer.op == "*":
        return _PRODUCTS.get(tuple(sorted((abs(a), abs(b)))), "factors")
    if _cancels_out(answer):
        return "ones-and-zeros"
    if answer.op == "/":
        return "divide"
    return "overshoot" if max(abs(a), abs(b)) > abs(value(answer)) else "add-up"


def _idle_end(answer: Expression) -> tuple[Expression, Expression] | None:
    """For a last step like 24 × 1: the part that does the work, and the part that is only used up."""
    if isinstance(answer, Card):
        return None
    left, op, right = answer
    a, b = value(left), value(right)
    if op in "*/" and right == _MINUS_ONE:
        return left, right
    if op == "*" and left == _MINUS_ONE:
        return right, left
    if not is_idle(a.as_integer_ratio(), op, b.as_integer_ratio()):
        return None
    return (left, right) if a == APPLY[op](a, b) else (right, left)


def _makes_a_fraction(answer: Expression) -> bool:
    """Out of whole numbers. A dealt ½ is no trick."""
    return any(
        step.op == "/"
        and value(step).denominator > 1 == value(step.left).denominator == value(step.right).denominator
        for step in steps(answer)
    )


def _makes_a_neutral(step: Step, kind: str) -> bool:
    """A 1 made anywhere in a product, or a 0 in a sum: (7 − 6) × 3 × 8."""
    made = [part for part in (step.left, step.right) if isinstance(part, Step)]
    return any(
        value(part) == (0 if kind == SUM else 1)
        or (CHAIN_OF[part.op] == kind and _makes_a_neutral(part, kind))
        for part in made
    )


def _cancels_out(step: Step) -> bool:
    """3 × 8 + 5 − 5 makes a 0, though it is written without brackets."""
    kind = CHAIN_OF[step.op]
    left, right = list(_chain(step.left, kind, True)), list(_chain(step.right, kind, step.op == "+"))
    return len(left + right) > 2 and any((part, not is_up) in left for part, is_up in right)


def _undoes_a_fraction(step: Step) -> bool:
    """3 × 8 × 2 × ½ and 3 × 8 × ½ ÷ ½ make a 1."""
    factors = [abs(part if is_up else 1 / part) for part, is_up in _chain(step, PRODUCT, True) if part]
    has_fraction = any(abs(part).denominator > 1 for part, _ in _chain(step, PRODUCT, True))
    return has_fraction and len(factors) > 2 and any(a * b == 1 != a for a, b in combinations(factors, 2))


def _chain(part: Expression, kind: str, is_up: bool) -> Iterator[tuple[Fraction, bool]]:
    """The terms of a sum or the factors of a product, and whether each adds or multiplies."""
    if isinstance(part, Step) and CHAIN_OF[part.op] == kind:
        yield from _chain(part.left, kind, is_up)
        yield from _chain(part.right, kind, is_up == (part.op in "+*"))
    elif kind == SUM and isinstance(part, Card) and part.value < 0:
        yield -part.value, not is_up
    else:
        yield value(part), is_up
