"""The classic rule: claim the hand, name the last step, and finish in time."""

from fractions import Fraction
from itertools import combinations
from math import prod
from typing import Literal

from msgspec import Struct

from solver.cards import Card, card_worth
from solver.expression import Expression, Step, steps, value
from solver.rules import Rules

NAMING_MS, FINISHING_MS = 5000, 15_000  # both from the claim
MOST_PRODUCTS = 4


class LastStep(Struct, frozen=True):
    op: Literal["+", "-", "*", "/"]
    factor: int | None = None  # the smaller of two whole ones; None stands for any step with that sign


class Claim(Struct):
    ms: int  # on the round's clock
    step: LastStep | None = None
    is_false: bool = False
    answer: str | None = None  # a right one, which ended on another step

    @property
    def ends_ms(self) -> int:
        return self.ms + (FINISHING_MS if self.step else NAMING_MS)


def last_steps(rules: Rules) -> list[LastStep]:
    """What can be named with one tap. It depends on the rules alone, so it gives nothing away."""
    factors = [n for n in range(2, rules.target) if n * n <= rules.target and rules.target % n == 0]
    products = [LastStep("*", factor) for factor in factors[-MOST_PRODUCTS:]]
    named = [*products, LastStep("*"), LastStep("+"), LastStep("-"), LastStep("/")]
    return [step for step in named if step.op in rules.operators]


def ends_with(answer: Expression, named: LastStep) -> bool:
    """As a fair referee would judge. Once the target is made, what follows only uses up cards."""
    target = value(answer)
    return any(value(step) == target and _can_be_read_as(step, named) for step in steps(answer))


def _can_be_read_as(step: Step, named: LastStep) -> bool:
    """The parts of a sum or a product may be taken in any order: 3*4*2 is 3 times 8.

    No button has room for minus signs, so -3 times -8 is 3 times 8 too.
    """
    signs = "+-" if named.op in "+-" else "*/"
    put_in, taken_out = _parts(step if named.factor is None else _without_fraction_divisors(step), signs)
    if named.factor is None:
        return step.op == named.op or (len(put_in) > 1 if named.op == signs[0] else bool(taken_out))
    return any(
        prod(above) in (named.factor * prod(below), -named.factor * prod(below))
        for count in range(1, len(put_in))
        for above in combinations(put_in, count)
        for divisors in range(len(taken_out) + 1)
        for below in combinations(taken_out, divisors)
    )


def _without_fraction_divisors(part: Expression) -> Expression:
    """Dividing by the card ½ is multiplying by 2."""
    if not isinstance(part, Step):
        return part
    left, right = _without_fraction_divisors(part.left), _without_fraction_divisors(part.right)
    if part.op == "/" and isinstance(right, Card) and abs(right.value) < 1:
        return Step(left=left, op="*", right=card_worth((1 / right.value).as_integer_ratio()))
    return Step(left=left, op=part.op, right=right)


def _parts(part: Expression, signs: str) -> tuple[list[Fraction], list[Fraction]]:
    """What a chain of those two signs adds and subtracts, or multiplies and divides by."""
    if not isinstance(part, Step) or part.op not in signs:
        return [value(part)], []
    (put_in, taken_out), (more_in, more_out) = _parts(part.left, signs), _parts(part.right, signs)
    if part.op == signs[1]:
        more_in, more_out = more_out, more_in
    return put_in + more_in, taken_out + more_out
