"""Every distinct solution of a hand, each in its most natural form."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from solver.arithmetic import ONE, ZERO, Arithmetic, Ratio, is_natural
from solver.cards import Card, card_worth, cards_of
from solver.expression import Expression, Step, is_chain, plain, steps, value, with_dealt, written
from solver.rules import STANDARD, Rules, as_hand
from solver.sameness import CHAIN_OF, Form, card_form, joined, settled
from solver.search import FEW_CARDS, Cards, arithmetic_for, last_steps, values_of
from solver.strain import Strain, is_idle, strain_for
from solver.strain import strain as natural_strain

if TYPE_CHECKING:
    from solver.rules import AnyCard

Easiest = dict[Form, tuple[int, Expression]]  # for each form, the least strain and the expression with it
Search = Callable[[Cards, Ratio, Arithmetic, Strain], Easiest]

_INVERSE = {"-": "+", "/": "*"}


@dataclass(frozen=True)
class Solution:
    """One way to make the target. `expression` is grouped just as its `str()` reads."""

    expression: Expression

    def __str__(self) -> str:
        return plain(self.expression)


def solutions(cards: "Sequence[AnyCard]", rules: Rules = STANDARD) -> list[Solution]:
    """The distinct solutions, easiest first."""
    ways: Easiest = {}
    hand = as_hand(cards)
    values = values_of(hand)
    strain = strain_for(values)
    easiest = _Listing().easiest(values, (rules.target, 1), arithmetic_for(values, rules), strain)
    for form, found in easiest.items():
        _keep_easier(ways, settled(form), *found)
    ranked = list(ways.values())
    if len(ranked) > 1:
        ranked.sort(key=lambda way: (way[0], written(way[1])))
    as_read = _as_read if strain is natural_strain else _as_read_if_no_harder
    listed = [as_read(expression) for _, expression in ranked]
    if str in map(type, hand):
        listed = [
            with_dealt(expression, cards_of(hand)) for expression in listed
        ]  # the search saw only values
    return list(map(Solution, listed))


class _Listing:
    """One search. What it finds for more than a few cards can be large, and so is dropped with it."""

    def __init__(self) -> None:
        self._found: dict[tuple[Cards, Ratio], Easiest] = {}

    def easiest(self, cards: Cards, goal: Ratio, arithmetic: Arithmetic, strain: Strain) -> Easiest:
        if len(cards) <= FEW_CARDS:
            return _easiest_of_few(cards, goal, arithmetic, strain)
        if (cards, goal) not in self._found:
            self._found[cards, goal] = _easiest(cards, goal, arithmetic, strain, self.easiest)
        return self._found[cards, goal]


@lru_cache(maxsize=4096)
def _easiest_of_few(cards: Cards, goal: Ratio, arithmetic: Arithmetic, strain: Strain) -> Easiest:
    if len(cards) == 1:
        return {card_form(goal): (0, card_worth(goal))}
    return _easiest(cards, goal, arithmetic, strain, _easiest_of_few)


def _easiest(cards: Cards, goal: Ratio, arithmetic: Arithmetic, strain: Strain, search: Search) -> Easiest:
    found: Easiest = {}
    # With the inverse at hand, a-(b-c) and a/(b/c) are found again without their brackets.
    # With other cards the brackets may save a fraction or a negative step, as in 10/(4/3*3/2).
    inverses = arithmetic.operators if strain is natural_strain else ""
    for (left_cards, a), op, (right_cards, b) in last_steps(cards, goal, arithmetic):
        if op in "+*" and _precedence(left_cards, a, op) < _precedence(right_cards, b, op):
            left_cards, a, right_cards, b = right_cards, b, left_cards, a
        # The nudge leaves idle steps for the end: 4*(7-1)*1 rather than 4*(7*1-1).
        step_strain = strain(a, op, b, goal) - len(cards) * is_idle(a, op, b)
        needless = CHAIN_OF[op] if op in _INVERSE and _INVERSE[op] in inverses else None
        lefts = search(left_cards, a, arithmetic, strain).items()
        for right_form, (right_strain, right) in search(right_cards, b, arithmetic, strain).items():
            if right_form[1] == needless:
                continue
            for left_form, (left_strain, left) in lefts:
                form = joined(left_form, a, op, right_form, b, goal)
                _keep_easier(found, form, left_strain + step_strain + right_strain, Step(left, op, right))
    return found


def _precedence(cards: Cards, value: Ratio, op: str) -> tuple[bool, int, int]:
    """The side of + or * that goes first: the one that does something, else the longer, else the smaller."""
    return value != (ZERO if op == "+" else ONE), len(cards), -(value[0] // value[1])


def _keep_easier(found: Easiest, form: Form, points: int, expression: Expression) -> None:
    rival = found.get(form)
    if not rival or points < rival[0] or (points == rival[0] and _plainer(expression, rival[1])):
        found[form] = points, expression


def _plainer(expression: Expression, rival: Expression) -> bool:
    if expression == rival:
        return False
    text, rival_text = written(expression), written(rival)
    return (len(text), text) < (len(rival_text), rival_text)


def _as_read(expression: Expression) -> Expression:
    """a+(b-c) as (a+b)-c, and a*(b/c) as (a*b)/c. Neither brings in a negative step or a fraction."""
    if isinstance(expression, Card):
        return expression
    left, op, right = expression
    if isinstance(right, Step) and is_chain(expression):
        return _as_read(Step(Step(left, op, right.left), right.op, right.right))
    return Step(_as_read(left), op, _as_read(right))


def _as_read_if_no_harder(expression: Expression) -> Expression:
    """With a negative or a fraction among the cards, it may do."""
    regrouped = _as_read(expression)
    before, after = (
        {value(step) for step in steps(each) if not is_natural(value(step).as_integer_ratio())}
        for each in (expression, regrouped)
    )
    return regrouped if after <= before else expression
