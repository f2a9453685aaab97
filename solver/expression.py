"""Expression trees: their value, their steps and their text."""

import operator
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from solver.arithmetic import is_natural
from solver.cards import Card

APPLY: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
_GOES_ON = {"+": "+-", "-": "", "*": "*/", "/": ""}


class Step(NamedTuple):
    left: "Expression"
    op: str
    right: "Expression"


Expression = Card | Step


@lru_cache(maxsize=16_384)  # a table asks for the same few many times over
def value(expression: Expression) -> Fraction:
    """The exact value. Raises ZeroDivisionError."""
    if isinstance(expression, Card):
        return expression.value
    return APPLY[expression.op](value(expression.left), value(expression.right))


def steps(expression: Expression) -> Iterator[Step]:
    """Each step in the order that a person works them out."""
    if isinstance(expression, Step):
        yield from steps(expression.left)
        yield from steps(expression.right)
        yield expression


def leaves(expression: Expression) -> Iterator[Card]:
    if isinstance(expression, Card):
        yield expression
    else:
        yield from leaves(expression.left)
        yield from leaves(expression.right)


def with_dealt(expression: Expression, hand: Iterable[Card]) -> Expression:
    """With a dealt card for each leaf of its value, as far as they go: the very same one, if it can."""
    unused, chosen = list(hand), list(leaves(expression))
    unmatched = []
    for at, leaf in enumerate(chosen):
        if leaf in unused:
            unused.remove(leaf)
        else:
            unmatched.append(at)
    for at in unmatched:
        if card := next((card for card in unused if card.ratio == chosen[at].ratio), None):
            unused.remove(card)
            chosen[at] = card
    return _with_leaves(expression, iter(chosen)) if unmatched else expression


def _with_leaves(expression: Expression, cards: Iterator[Card]) -> Expression:
    if isinstance(expression, Card):
        return next(cards)
    return Step(_with_leaves(expression.left, cards), expression.op, _with_leaves(expression.right, cards))


def _exactly(card: Card) -> str:
    return f"{{{card.written}}}"


def _plainly(card: Card) -> str:
    text = str(card.written if card.is_decimal else card.value)
    return f"({text})" if "-" in text or "/" in text else text


def is_chain(step: Step) -> bool:
    """Like a+(b-c) or a*(b*c), which has the same value without its brackets."""
    return isinstance(step.right, Step) and step.right.op in _GOES_ON[step.op]


def _regroups(part: Expression) -> bool:
    """Only with natural numbers can the brackets go: 3*(½*8) has no fractional step, and 3*½*8 has."""
    if isinstance(part, Card):
        return is_natural(part.ratio)
    return _regroups(part.left) and _regroups(part.right)


def plain(expression: Expression) -> str:
    """As any calculator reads it: `(-3)*4/(1/2)`. A power or a term stands as its value."""
    return written(expression, _plainly)


def written(expression: Expression, show: Callable[[Card], str] = _exactly) -> str:
    """Like `8/(3-8/3)`: every operator, and only the brackets needed.

    A card that is more than digits stands in braces, as in `{-3}*4/{1/2}`, so that `read` needs no hand.
    """
    if isinstance(expression, Card):
        card = expression.written  # Card.is_plain, spelled out since listing ways spends its time here
        return f"{card}" if show is _exactly and type(card) is int and card >= 0 else show(expression)
    left, op, right = expression
    left_text, right_text = written(left, show), written(right, show)
    if isinstance(left, Step) and left.op in "+-" and op in "*/":
        left_text = f"({left_text})"
    if isinstance(right, Step):
        if right.op not in _GOES_ON[op]:
            needs_brackets = op == "/" or right.op in "+-"
        else:
            needs_brackets = not _regroups(expression)
        right_text = f"({right_text})" if needs_brackets else right_text
    return f"{left_text}{op}{right_text}"
