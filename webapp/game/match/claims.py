"""The classic rule: claim the hand, name the last step, and finish in time."""

from typing import Literal

from msgspec import Struct

from solver.expression import Expression, Step, value
from solver.rules import Rules

NAMING_MS, FINISHING_MS = 5000, 15_000  # both from the claim
MOST_PRODUCTS = 4


class LastStep(Struct, frozen=True):
    op: Literal["+", "-", "*", "/"]
    factor: int | None = None  # the smaller of two whole ones; None stands for any other step with that sign


class Claim(Struct):
    ms: int  # on the round's clock
    step: LastStep | None = None
    is_false: bool = False

    @property
    def ends_ms(self) -> int:
        return self.ms + (FINISHING_MS if self.step else NAMING_MS)


def last_steps(rules: Rules) -> list[LastStep]:
    """What can be named with one tap. It depends on the rules alone, so it gives nothing away."""
    factors = [n for n in range(2, rules.target) if n * n <= rules.target and rules.target % n == 0]
    products = [LastStep("*", factor) for factor in factors[-MOST_PRODUCTS:]]
    steps = [*products, LastStep("*"), LastStep("+"), LastStep("-"), LastStep("/")]
    return [step for step in steps if step.op in rules.operators]


def last_step_of(step: Expression, rules: Rules) -> LastStep:
    assert isinstance(step, Step)
    sides = (value(step.left), value(step.right))
    named = [each for each in last_steps(rules) if each.op == step.op]
    return next(each for each in named if each.factor is None or each.factor in sides)
