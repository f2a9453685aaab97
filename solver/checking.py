"""Judge a typed answer."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from solver import working
from solver.judging import bad_step, by_value, misreading
from solver.reading import Reading
from solver.rules import STANDARD, Hand, Rules, as_hand
from solver.tokens import Unreadable, tokenize
from solver.verdict import Verdict

if TYPE_CHECKING:
    from solver.rules import AnyCard

LONGEST_ANSWER = 200


def check(cards: "Sequence[AnyCard]", text: str, rules: Rules = STANDARD, *, steps: bool = False) -> Verdict:
    """Judge `text` as an answer to `cards`. With `steps`, it may be working. No text makes it raise."""
    hand = as_hand(cards)
    if not isinstance(text, str):
        return Verdict("syntax", cause="empty")
    if len(text) > LONGEST_ANSWER:
        return Verdict("too_long", span=(LONGEST_ANSWER, len(text)))
    verdict = _as_one_expression(hand, text, rules)
    if steps and verdict.reason in ("syntax", "wrong_cards", "unary_minus"):
        return working.judge(hand, text, rules, verdict)
    return verdict


def _as_one_expression(hand: Hand, text: str, rules: Rules) -> Verdict:
    try:
        reading = Reading(tokenize(text))
    except Unreadable as fault:
        return Verdict("syntax", cause=fault.cause, span=fault.span)
    verdict = (
        misreading(reading)
        or _wrong_cards(hand, reading)
        or bad_step(reading.expression, rules, reading.step_spans)
        or by_value(reading.expression, rules)
    )
    if verdict.ok and reading.claim and reading.claim.number != verdict.value:
        return Verdict("syntax", cause="equals", span=reading.claim.span)
    return verdict


def _wrong_cards(hand: Hand, reading: Reading) -> Verdict | None:
    held, used = Counter(hand), Counter(token.number for token in reading.numbers)
    if held == used:
        return None
    missing, extra = tuple((held - used).elements()), tuple((used - held).elements())
    span = next((token.span for token in reversed(reading.numbers) if token.number in extra), None)
    return Verdict("wrong_cards", span=span, missing=missing, extra=extra, expression=reading.expression)
