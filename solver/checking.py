"""Judge a typed answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from solver.expression import Expression, Step, steps, value
from solver.reading import Reading
from solver.rules import STANDARD, Hand, Rules, as_hand, objection
from solver.tokens import Span, Unreadable

LONGEST_ANSWER = 200


@dataclass(frozen=True)
class Verdict:
    """`ok`, `reason` and `value` are public. The other fields let the game explain a refusal."""

    reason: str
    value: Fraction | None = None
    cause: str | None = None
    span: Span | None = None
    missing: Hand = ()
    extra: Hand = ()
    expression: Expression | None = None
    slipped: bool = False  # it would be right if worked out from left to right

    @property
    def ok(self) -> bool:
        return self.reason == "ok"


def check(cards: Sequence[int], text: str, rules: Rules = STANDARD) -> Verdict:
    """Judge `text` as an answer to `cards`. No text makes it raise."""
    hand = as_hand(cards)
    if not isinstance(text, str):
        return Verdict("syntax", cause="empty")
    if len(text) > LONGEST_ANSWER:
        return Verdict("too_long", span=(LONGEST_ANSWER, len(text)))
    try:
        reading = Reading(text)
    except Unreadable as fault:
        return Verdict("syntax", cause=fault.cause, span=fault.span)
    if reading.unary_minus:
        return Verdict("unary_minus", span=reading.unary_minus)
    if reading.ambiguity:
        return Verdict("ambiguous", span=reading.ambiguity)
    return _wrong_cards(hand, reading) or _bad_step(reading, rules) or _by_value(reading, rules)


def _wrong_cards(hand: Hand, reading: Reading) -> Verdict | None:
    held, used = Counter(hand), Counter(token.number for token in reading.numbers)
    if held == used:
        return None
    missing, extra = tuple((held - used).elements()), tuple((used - held).elements())
    span = next((token.span for token in reversed(reading.numbers) if token.number in extra), None)
    return Verdict("wrong_cards", span=span, missing=missing, extra=extra, expression=reading.expression)


def _bad_step(reading: Reading, rules: Rules) -> Verdict | None:
    forbidden = None
    for step, span in zip(steps(reading.expression), reading.step_spans, strict=True):
        try:
            cause = objection(rules, step.op, value(step))
        except ZeroDivisionError:
            return Verdict("divide_by_zero", span=span)
        if cause and not forbidden:
            forbidden = Verdict("not_allowed", cause=cause, span=span, expression=step)
    return forbidden


def _by_value(reading: Reading, rules: Rules) -> Verdict:
    expression, total = reading.expression, value(reading.expression)
    if total != rules.target:
        slipped = _makes_target(_left_to_right(expression), rules)
        return Verdict("wrong_value", total, expression=expression, slipped=slipped)
    if reading.claim and reading.claim.number != total:
        return Verdict("syntax", cause="equals", span=reading.claim.span)
    return Verdict("ok", total, expression=expression)


def _left_to_right(expression: Expression) -> Expression:
    """The expression as read by someone who forgets that × and ÷ come before + and −."""
    if isinstance(expression, int):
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
