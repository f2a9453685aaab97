"""The easiest way to finish from the cards now on the table."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from solver.arithmetic import Ratio, arithmetic_of
from solver.cards import card_worth, cards_of
from solver.expression import Expression, Step
from solver.rules import STANDARD, Hand, Rules
from solver.search import Cards, Goal, last_steps
from solver.strain import is_idle, strain_for

LastStep = tuple[Goal, str, Goal]

_TELLS_NOTHING = 5  # "make 24 × 1" is a poor hint, so the 1 is used up earlier


def completion(values: Sequence[Fraction], rules: Rules = STANDARD, dealt: Hand = ()) -> Expression | None:
    """A tree whose leaves are cards worth `values`, or None at a dead end. `dealt` is their hand.

    Strain adds up step by step and ties go by the values in the last step, so a player who
    follows the tree keeps being led to the same last step.
    """
    table = [value.as_integer_ratio() for value in values]
    target = (rules.target, 1)
    if len(table) == 1:
        return card_worth(target) if table[0] == target else None
    arithmetic = arithmetic_of(rules, negative_cards=any(value < 0 for value in values))
    strain = strain_for([card.ratio for card in cards_of(dealt)])

    @cache
    def easiest(cards: Cards, goal: Ratio) -> tuple[int, LastStep] | None:
        ranked = []
        for step in last_steps(cards, goal, arithmetic):
            left, op, right = step = _as_said(step)
            a, b = left[1], right[1]
            points = strain(a, op, b, goal) + _TELLS_NOTHING * (goal == target and is_idle(a, op, b))
            points += sum(found[0] for side in (left, right) if (found := easiest(*side)))
            ranked.append((points, op, a, b, step))
        if not ranked:
            return None
        points, *_, step = min(ranked)
        return points, step

    def tree(cards: Cards, goal: Ratio) -> Expression:
        if found := easiest(cards, goal):
            left, op, right = found[1]
            return Step(tree(*left), op, tree(*right))
        return card_worth(goal)

    cards = tuple(sorted(table))
    return tree(cards, target) if easiest(cards, target) else None


def _as_said(step: LastStep) -> LastStep:
    """13+11 and 3*8, whichever cards they come from."""
    left, op, right = step
    a, b = Fraction(*left[1]), Fraction(*right[1])
    return (right, op, left) if (op == "+" and a < b) or (op == "*" and a > b) else step
