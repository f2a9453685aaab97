"""The checks that a whole answer and each step of working must pass."""

from collections.abc import Sequence

from solver.cards import Card
from solver.expression import Expression, Step, steps, value
from solver.reading import Reading
from solver.rules import Rules, objection
from solver.slips import slip_behind
from solver.tokens import Span
from solver.verdict import Verdict


def misreading(reading: Reading) -> Verdict | None:
    if reading.unary_minus:
        return Verdict("unary_minus", span=reading.unary_minus)
    if reading.loose_card:
        return Verdict("ambiguous", cause="loose_card", span=reading.loose_card)
    if reading.ambiguity:
        return Verdict("ambiguous", span=reading.ambiguity)
    return None


def bad_step(expression: Expression, rules: Rules, spans: Sequence[Span] = ()) -> Verdict | None:
    """`spans` has the place of each step's sign, where that is known."""
    forbidden = None
    for at, step in enumerate(steps(expression)):
        span = spans[at] if spans else None
        try:
            cause = objection(rules, step.op, value(step))
        except ZeroDivisionError:
            return Verdict("divide_by_zero", span=span)
        if cause and not forbidden:
            forbidden = Verdict("not_allowed", cause=cause, span=span, expression=step)
    return forbidden


def by_value(expression: Expression, rules: Rules) -> Verdict:
    total = value(expression)
    if total == rules.target:
        return Verdict("ok", total, expression=expression)
    slipped = _makes_target(_left_to_right(expression), rules)
    slip = None if slipped else slip_behind(expression, rules.target)
    return Verdict("wrong_value", total, expression=expression, slipped=slipped, slip=slip)


def _left_to_right(expression: Expression) -> Expression:
    """The expression as read by someone who forgets that × and ÷ come before + and −."""
    if isinstance(expression, Card):
        return expression
    left, op, right = expression
    if op in "+-" and isinstance(right, Step) and right.op in "*/":
        return Step(_left_to_right(Step(left, op, right.left)), right.op, _left_to_right(right.right))
    return Step(_left_to_right(left), op, _left_to_right(right))


def _makes_target(expression: Expression, rules: Rules) -> bool:
    try:
        allowed = not any(objection(rules, step.op, value(step)) for step in steps(expression))
    except ZeroDivisionError:
        return False
    return allowed and value(expression) == rules.target
