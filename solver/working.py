"""Judge working. Each step uses up cards or earlier results, and leaves its own result for later steps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain

from solver.cards import Card, card_worth, cards_of
from solver.expression import Expression, Step, value
from solver.judging import bad_step, by_value, misreading
from solver.reading import Reading
from solver.rules import Hand, Rules
from solver.tokens import END, NUMBER, Span, Token, Unreadable
from solver.verdict import Verdict
from solver.working_steps import Side, numbers_at, steps_in

Piles = tuple[Expression, ...]  # the latest result first, then the cards


def judge(hand: Hand, text: str, rules: Rules, plain: Verdict) -> Verdict:
    """`plain` is the verdict on the text as one expression. It stands unless the text is working."""
    try:
        steps = steps_in(text)
        is_lone_sum = len(steps) == 1 and len(steps[0]) == 1
        if not steps or is_lone_sum or any(all(map(_is_bare, sides)) for sides in steps):
            return plain
        for side in chain.from_iterable(steps):
            _as_written(side)
    except Unreadable as fault:
        is_working = plain.cause in ("decimal", "equals") or ";" in text or text.count("=") > 1
        return Verdict("syntax", cause=fault.cause, span=fault.span) if is_working else plain
    # 8/3 may be two cards or one result. The reading that gets furthest is the one that was meant.
    verdicts = _Judge(cards_of(hand), steps, rules).verdicts(0, cards_of(hand))
    verdict = max(verdicts, key=lambda each: (each.ok, each.step or len(steps) + 1))
    is_one_equation = len(steps) == 1 and len(steps[0]) == 2 and any(map(_is_one_number, steps[0]))
    return plain if is_one_equation and verdict.cause in ("not_there", "left_over") else verdict


def _span(side: Side) -> Span:
    return side[0].span[0], side[-1].span[1]


def _is_bare(side: Side) -> bool:
    """One number, and no sum. 8/3 may be either."""
    return _is_one_number(side) and [token.kind for token in side] != [NUMBER, "/", NUMBER]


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


def _values(side: Side) -> list[Fraction]:
    """8÷1/3 is 8/3 by the book, and 24 to someone who has just made 1/3."""
    values = []
    for joins_ratios in (False, True):
        try:
            values.append(value(_as_written(side, joins_ratios)))
        except (ZeroDivisionError, Unreadable):
            continue
    return values


def _takings(side: Side, at: int, piles: Piles) -> Iterator[tuple[list[Token], Piles, Piles]]:
    """Each way to take the side's numbers from the piles: its tokens, what it took, and what is left."""
    if at == len(side):
        yield [], (), piles
        return
    if side[at].kind != NUMBER:
        for tokens, taken, left in _takings(side, at + 1, piles):
            yield [side[at], *tokens], taken, left
    for number, end in numbers_at(side, at):
        # Piles of one value can stand in for each other, so the first will do.
        place = next((place for place, pile in enumerate(piles) if value(pile) == number), None)
        if place is not None:
            for tokens, taken, left in _takings(side, end, piles[:place] + piles[place + 1 :]):
                token = Token(NUMBER, _span(side[at:end]), len(taken))
                yield [token, *tokens], (*taken, piles[place]), left


class _Judge:
    def __init__(self, hand: Piles, steps: list[list[Side]], rules: Rules) -> None:
        self._hand = hand
        self._steps = steps
        self._rules = rules

    def verdicts(self, at: int, piles: Piles) -> Iterator[Verdict]:
        """One for each way of reading the steps from this one on."""
        if at == len(self._steps):
            yield self._ending(piles)
            return
        sides = self._steps[at]
        # The sum need not come first, as in 6=7-1 or 1/3=3-8/3.
        sums = [place for place, side in enumerate(sides) if not _is_bare(side)]
        sum_at = next((place for place in sums if not _is_one_number(sides[place])), sums[0])
        if _is_one_number(sides[0]) and len(sides) > 2:
            sum_at = sums[0]  # 8/3=8/3x9=24 runs on from a division
        takings = list(_takings(sides[sum_at], 0, piles))
        if at and at == len(self._steps) - 1:
            # The working may end by writing the whole answer out.
            takings += [each for each in _takings(sides[sum_at], 0, self._hand) if not each[2]]
        for tokens, taken, left in takings:
            try:
                reading, made = _read(tokens, taken)
            except Unreadable:
                continue
            if isinstance(made, Card):
                continue  # a card in brackets is no step
            fault = misreading(reading) or bad_step(made, self._rules) or _wrong_sum(sides, sum_at, made)
            if fault:
                yield replace(fault, step=at + 1, span=fault.span or _span(sides[sum_at]))
            else:
                yield from self.verdicts(at + 1, (made, *left))
        left_over = tuple(sorted(map(value, piles)))
        yield Verdict(
            "wrong_cards", cause="not_there", span=_span(sides[sum_at]), step=at + 1, left=left_over
        )

    def _ending(self, piles: Piles) -> Verdict:
        if len(piles) == 1:
            return replace(by_value(piles[0], self._rules), slipped=False)
        missing = tuple(pile.written for pile in piles if isinstance(pile, Card))
        cause = "left_over" if value(piles[0]) == self._rules.target else "unfinished"
        left = tuple(map(value, piles[1:] if cause == "left_over" else piles))
        return Verdict("wrong_cards", cause=cause, missing=missing, left=left)


def _wrong_sum(sides: list[Side], sum_at: int, made: Step) -> Verdict | None:
    total = value(made)
    for place, side in enumerate(sides):
        if place != sum_at and total not in _values(side):
            span = (sides[0][0].span[0], sides[-1][-1].span[1])
            # In 8-4=4x6=24, the first = is used to mean "and then".
            runs_on = place > sum_at and any(
                number == total and end < len(side) for number, end in numbers_at(side, 0)
            )
            cause = "run_on" if runs_on and not _is_one_number(side) else "sum"
            return Verdict("wrong_step", cause=cause, span=span, expression=made)
    return None
