"""Judge working. Each step uses up cards or earlier results, and leaves its own result for later steps."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import chain
from math import inf

from solver.cards import Card, card_worth
from solver.expression import Expression, Step, leaves, value
from solver.judging import bad_step, by_value, misreading
from solver.reading import Reading
from solver.rules import Rules
from solver.slips import slip_behind, slip_in_copying
from solver.tokens import END, NUMBER, Span, Token, Unreadable
from solver.typed_numbers import as_one, is_in_lowest_terms, kinds, numbers_at
from solver.verdict import Verdict
from solver.working_steps import Side, steps_in

Dealt = tuple[Card, ...]
Piles = tuple[Expression, ...]  # the latest result first, then the cards


def judge(hand: Dealt, text: str, readings: Iterable[list[Token]], rules: Rules, plain: Verdict) -> Verdict:
    """`plain` is the verdict on the text as one expression. It stands unless the text is working.

    `readings` has each way to read the faces in the text.
    """
    verdicts = []
    for faces in readings:
        verdicts.append(_judge_reading(hand, text, faces, rules, plain))
        if verdicts[-1].ok:
            break
    return max(verdicts, key=lambda each: (each is not plain and each.reason != "syntax", _progress(each)))


def _progress(verdict: Verdict, signed: bool = False) -> tuple[bool, float, bool]:
    """8/3 may be two cards or one result. The reading that gets furthest is the one that was meant."""
    # With 3 and −3 both dealt, -3 is the second, and not the first made negative.
    is_misread = signed and verdict.reason == "unary_minus"
    return verdict.ok, verdict.step or inf, not is_misread and verdict.cause != "not_there"


def _judge_reading(hand: Dealt, text: str, faces: list[Token], rules: Rules, plain: Verdict) -> Verdict:
    try:
        steps = steps_in(text, faces)
        is_lone_sum = len(steps) == 1 and len(steps[0]) == 1
        sums = (sides for sides in steps if not _card_restated(sides, hand))
        if not steps or is_lone_sum or any(all(_is_bare(side, hand) for side in sides) for sides in sums):
            return plain
        for side in chain.from_iterable(steps):
            _as_written(side)
    except Unreadable as fault:
        is_working = plain.cause in ("decimal", "equals") or ";" in text or text.count("=") > 1
        return Verdict("syntax", cause=fault.cause, span=fault.span) if is_working else plain
    signed = any(card.value < 0 for card in hand)
    verdict = max(_Judge(hand, steps, rules).verdicts(0, hand), key=partial(_progress, signed=signed))
    is_one_equation = len(steps) == 1 and len(steps[0]) == 2 and any(map(_is_one_number, steps[0]))
    return plain if is_one_equation and verdict.cause in ("not_there", "left_over") else verdict


def _card_restated(sides: list[Side], piles: Piles) -> Card | None:
    """The card of a step that only says what it is worth, like 3²=9 or 2n=2×4=8."""
    first = sides[0]
    if len(sides) == 1 or not _is_one_number(first) or not (first[0].card or len(first) > 2):
        return None
    worth = next(numbers_at(first, 0))[0]
    cards = [pile for pile in piles if isinstance(pile, Card) and pile.value == worth and not pile.is_plain]
    return first[0].card if first[0].card in cards else next(iter(cards), None)


def _span(side: Side) -> Span:
    return side[0].span[0], side[-1].span[1]


def _is_bare(side: Side, hand: Dealt) -> bool:
    """One number, and no sum. 8/3 may be either, and so may -8/3 where cards are more than digits."""
    start = int(side[0].kind == "-" and not all(card.is_plain for card in hand))
    return _is_one_number(side) and kinds(side, start, len(side)) != [NUMBER, "/", NUMBER]


def _is_one_number(side: Side) -> bool:
    return any(end == len(side) for _, end in numbers_at(side, 0))


def _read(tokens: list[Token], parts: Sequence[Expression]) -> tuple[Reading, Expression]:
    """The tokens' numbers are indices into `parts`."""
    reading = Reading([*tokens, Token(END, (tokens[-1].span[1],) * 2)], parts)
    return reading, reading.expression


def _as_written(side: Side, joins_ratios: bool = False) -> Expression:
    """The side as plain arithmetic, wherever its numbers came from. Raises Unreadable."""
    tokens: list[Token] = []
    parts: list[Expression] = []
    at = 0
    while at < len(side):
        if numbers := list(numbers_at(side, at)):
            number, end = numbers[0 if joins_ratios else -1]
            tokens.append(Token(NUMBER, _span(side[at:end]), len(parts)))
            parts.append(card_worth(number.as_integer_ratio()))
        else:
            tokens.append(side[at])
            end = at + 1
        at = end
    return _read(tokens, parts)[1]


class _Judge:
    def __init__(self, hand: Dealt, steps: list[list[Side]], rules: Rules) -> None:
        self._hand = hand
        self._steps = steps
        self._rules = rules
        # 8÷1/3 is 8/3 by the book, and 24 to someone who has just made 1/3.
        # Where cards are more than digits, the order of signs is part of what is being learnt.
        self._is_lenient = all(card.is_plain for card in hand)
        self._seen: set[tuple[int, Piles]] = set()

    def verdicts(self, at: int, piles: Piles) -> Iterator[Verdict]:
        """One for each way of reading the steps from this one on."""
        if (at, piles) in self._seen:
            return
        self._seen.add((at, piles))
        if at == len(self._steps):
            yield self._ending(piles)
            return
        sides = self._steps[at]
        restated = _card_restated(sides, piles)
        # The sum need not come first, as in 6=7-1 or 1/3=3-8/3.
        sums = [place for place, side in enumerate(sides) if not _is_bare(side, self._hand)] or [0]
        sum_at = next((place for place in sums if not _is_one_number(sides[place])), sums[0])
        if _is_one_number(sides[0]) and len(sides) > 2:
            sum_at = sums[0]  # 8/3=8/3x9=24 runs on from a division
        takings = list(self._takings(sides[sum_at], 0, piles))
        if at and at == len(self._steps) - 1:
            # The working may end by writing the whole answer out.
            takings += [each for each in self._takings(sides[sum_at], 0, self._hand) if not each[2]]
        for tokens, taken, left in takings:
            try:
                reading, made = _read(tokens, taken)
            except Unreadable:
                continue
            if isinstance(made, Card):
                continue  # a card in brackets is no step
            fault = misreading(reading) or bad_step(made, self._rules) or self._wrong_sum(sides, sum_at, made)
            if fault:
                yield replace(fault, step=at + 1, span=fault.span or _span(sides[sum_at]))
            else:
                yield from self.verdicts(at + 1, (made, *left))
        if restated:
            fault = self._wrong_sum(sides, 0, restated)
            yield from [replace(fault, step=at + 1)] if fault else self.verdicts(at + 1, piles)
        yield replace(self._not_there(sides[sum_at], piles), step=at + 1)

    def _takings(self, side: Side, at: int, piles: Piles) -> Iterator[tuple[list[Token], Piles, Piles]]:
        """Each way to take the side's numbers from the piles: its tokens, what it took, and what is left."""
        if at == len(side):
            yield [], (), piles
            return
        if side[at].kind != NUMBER:
            for tokens, taken, left in self._takings(side, at + 1, piles):
                yield [side[at], *tokens], taken, left
        for number, end in numbers_at(side, at):
            whole = as_one(side[at:end], number)
            fitting = [
                pile
                for pile in piles
                if value(pile) == number
                and (isinstance(pile, Step) or is_in_lowest_terms(side[at:end], number))
            ]
            if not fitting:
                continue
            # Piles of one value can stand in for each other, so the first will do, unless a face names one.
            place = piles.index(whole.card if whole.card in fitting and whole.card.face else fitting[0])
            for tokens, taken, left in self._takings(side, end, piles[:place] + piles[place + 1 :]):
                token = Token(NUMBER, whole.span, len(taken), holds="" if self._is_lenient else whole.holds)
                yield [token, *tokens], (*taken, piles[place]), left

    def _not_there(self, side: Side, piles: Piles) -> Verdict:
        left = tuple(sorted(map(value, piles)))
        slip = None
        if not self._is_lenient:
            numbers = [leaf.value for leaf in leaves(_as_written(side))]
            unused = [pile for pile in piles if value(pile) not in numbers]
            slip = slip_in_copying(unused, (number for number in numbers if number not in left))
        return Verdict("wrong_cards", cause="not_there", span=_span(side), left=left, slip=slip)

    def _ending(self, piles: Piles) -> Verdict:
        if len(piles) == 1:
            # Each result was written down rightly, so no slip lies behind the total.
            return replace(by_value(piles[0], self._rules), slipped=False, slip=None)
        missing = tuple(pile.written for pile in piles if isinstance(pile, Card))
        cause = "left_over" if value(piles[0]) == self._rules.target else "unfinished"
        left = tuple(map(value, piles[1:] if cause == "left_over" else piles))
        return Verdict("wrong_cards", cause=cause, missing=missing, left=left)

    def _values(self, side: Side) -> list[Fraction]:
        values = []
        for joins_ratios in (False, True) if self._is_lenient else (False,):
            try:
                values.append(value(_as_written(side, joins_ratios)))
            except (ZeroDivisionError, Unreadable):
                continue
        return values

    def _wrong_sum(self, sides: list[Side], sum_at: int, made: Expression) -> Verdict | None:
        total = value(made)
        for place, side in enumerate(sides):
            if place != sum_at and total not in (claimed := self._values(side)):
                span = (sides[0][0].span[0], sides[-1][-1].span[1])
                # In 8-4=4x6=24, the first = is used to mean "and then".
                runs_on = place > sum_at and any(
                    number == total and end < len(side) for number, end in numbers_at(side, 0)
                )
                cause = "run_on" if runs_on and not _is_one_number(side) else "sum"
                slip = slip_behind(made, claimed[0]) if claimed else None
                return Verdict("wrong_step", cause=cause, span=span, expression=made, slip=slip)
        return None
