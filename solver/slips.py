"""The slips that negatives, fractions, powers and letters bring, told from what a sum was taken for."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from solver.cards import Card, card_worth
from solver.expression import Expression, Step, leaves, steps, value

SlipKind = Literal["lost_minus", "divided_as_times", "power_as_times", "root_as_division", "joined_digits"]

_DEGREES = {"²": 2, "³": 3, "√": 2, "∛": 3}


class Slip(NamedTuple):
    kind: SlipKind
    part: Expression  # a card or a step
    taken_as: Fraction


def slip_behind(expression: Expression, believed: Fraction | int) -> Slip | None:
    """The slip, made once or wherever it could be, by which the expression would come to `believed`."""
    if all(card.is_plain for card in leaves(expression)):
        return None
    parts: list[Expression] = [*leaves(expression), *steps(expression)]
    slips = [slip for part in parts for slip in _slips_with(part)]
    habits = [
        [other for other in slips if other.kind == slip.kind and type(other.part) is type(slip.part)]
        for slip in slips
    ]
    for made in (*([slip] for slip in slips), *habits):
        try:
            if value(_as_believed(expression, made)) == believed:
                return made[0]
        except ZeroDivisionError:
            continue
    return None


def slip_in_copying(unused: Iterable[Expression], strangers: Iterable[Fraction]) -> Slip | None:
    """The slip by which a number that was there came to be written as one that was not."""
    written = set(strangers)
    return next((slip for part in unused for slip in _slips_with(part) if slip.taken_as in written), None)


def _as_believed(part: Expression, slips: list[Slip]) -> Expression:
    slip = next((slip for slip in slips if slip.part == part), None)
    if isinstance(part, Step) and (not slip or slip.kind == "divided_as_times"):
        return Step(_as_believed(part.left, slips), "*" if slip else part.op, _as_believed(part.right, slips))
    return card_worth(slip.taken_as.as_integer_ratio()) if slip else part


def _slips_with(part: Expression) -> Iterator[Slip]:
    if isinstance(part, Card):
        yield from (Slip(kind, part, taken) for kind, taken in _misreadings(part) if taken != part.value)
    elif part.op == "/" and 0 < value(part.right) < 1 and value(part.left):
        yield Slip("divided_as_times", part, value(part.left) * value(part.right))
    if value(part) < 0:
        yield Slip("lost_minus", part, -value(part))


def _misreadings(card: Card) -> Iterator[tuple[SlipKind, Fraction]]:
    face, n = card.face or "", card.letter_value
    if n:
        if term := re.search(r"(\d)n(?![²³])", face):
            yield "joined_digits", _with_part(card, term, int(term[1]) * n, int(f"{term[1]}{n}"))
        if term := re.search(r"(\d?)n([²³])", face):
            times, degree = int(term[1] or 1), _DEGREES[term[2]]
            yield "power_as_times", _with_part(card, term, times * n**degree, times * n * degree)
    elif face[-1:] in _DEGREES:
        yield "power_as_times", Fraction(int(face[:-1]) * _DEGREES[face[-1]])
    elif face[:1] in _DEGREES:
        yield "root_as_division", Fraction(int(face[1:]), _DEGREES[face[0]])


def _with_part(term: Card, part: re.Match[str], worth: int, taken_as: int) -> Fraction:
    """What a term like 10-2n or 3n/2+1 comes to, where its part with the letter is taken wrongly."""
    over = re.match(r"/(\d)", part.string[part.end() :])
    error = Fraction(taken_as - worth, int(over[1]) if over else 1)
    return term.value + (-error if part.start() else error)
