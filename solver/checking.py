"""Judge a typed answer."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from solver import working
from solver.cards import cards_of
from solver.expression import leaves, with_dealt
from solver.judging import bad_step, by_value, misreading
from solver.reading import Reading
from solver.rules import STANDARD, Rules, as_hand
from solver.slips import slip_in_copying
from solver.tokens import Token, Unreadable, tokenize
from solver.typed_faces import faces_in, most_readings
from solver.typed_numbers import with_cards_joined
from solver.verdict import Verdict
from solver.working import Dealt

if TYPE_CHECKING:
    from solver.rules import AnyCard

LONGEST_ANSWER = 200
_BEST_FIRST = ("ok", "wrong_value", "not_allowed", "divide_by_zero", "wrong_cards", "ambiguous")


def check(cards: "Sequence[AnyCard]", text: str, rules: Rules = STANDARD, *, steps: bool = False) -> Verdict:
    """Judge `text` as an answer to `cards`. With `steps`, it may be working. No text makes it raise."""
    hand = cards_of(as_hand(cards))
    if not isinstance(text, str):
        return Verdict("syntax", cause="empty")
    if len(text) > LONGEST_ANSWER:
        return Verdict("too_long", span=(LONGEST_ANSWER, len(text)))
    is_plain = all(card.is_plain for card in hand)
    verdict = _as_one_expression(hand, text, rules, is_plain)
    if steps and verdict.reason in ("syntax", "wrong_cards", "unary_minus"):
        readings = [[]] if is_plain else faces_in(text, hand, as_working=True)
        verdict = working.judge(hand, text, readings, rules, verdict)
    if is_plain:
        return verdict
    cause = "character" if verdict.cause == "decimal" else verdict.cause  # here cards need not be whole
    return replace(verdict, cause=cause, in_decimals=any(card.is_decimal for card in hand))


def _as_one_expression(hand: Dealt, text: str, rules: Rules, is_plain: bool) -> Verdict:
    """All readings have the ordinary value. The one that fits the cards best is the one that was meant."""
    ranked = []
    faults = []
    for reading in islice(_readings(hand, text, is_plain), most_readings(text)):
        if isinstance(reading, Unreadable):
            faults.append(Verdict("syntax", cause=reading.cause, span=reading.span))
            continue
        misfit = _wrong_cards(hand, reading)
        verdict = misreading(reading) or misfit or _by_arithmetic(hand, reading, rules)
        if verdict.ok:
            return verdict
        rank = _BEST_FIRST.index(verdict.reason) if verdict.reason in _BEST_FIRST else len(_BEST_FIRST)
        ranked.append(((len(misfit.missing + misfit.extra) if misfit else 0, rank), verdict))
    return min(ranked, key=lambda each: each[0])[1] if ranked else faults[0]


def _readings(hand: Dealt, text: str, is_plain: bool) -> Iterator[Reading | Unreadable]:
    each_faces: Iterable[list[Token]] = [[]] if is_plain else faces_in(text, hand)
    for faces in each_faces:
        try:
            tokens = tokenize(text, faces=faces)
            for joined in [tokens] if is_plain else with_cards_joined(tokens, hand):
                yield Reading(joined)
        except Unreadable as fault:
            yield fault


def _by_arithmetic(hand: Dealt, reading: Reading, rules: Rules) -> Verdict:
    expression = with_dealt(reading.expression, hand)
    verdict = bad_step(expression, rules, reading.step_spans) or by_value(expression, rules)
    if verdict.ok and reading.claim and reading.claim.number != verdict.value:
        return Verdict("syntax", cause="equals", span=reading.claim.span)
    return verdict


def _wrong_cards(hand: Dealt, reading: Reading) -> Verdict | None:
    if Counter(card.ratio for card in hand) == Counter(card.ratio for card in leaves(reading.expression)):
        return None
    expression = with_dealt(reading.expression, hand)
    held, used = Counter(hand), Counter(leaves(expression))
    missing, extra = list((held - used).elements()), list((used - held).elements())
    strangers = [card.value for card in extra]
    return Verdict(
        "wrong_cards",
        span=next((token.span for token in reversed(reading.numbers) if token.number in strangers), None),
        missing=tuple(card.written for card in missing),
        extra=tuple(card.written for card in extra),
        expression=expression,
        slip=slip_in_copying(missing, strangers),
    )
