"""Split working, such as `8-4=4, 7-1=6, 4x6=24`, into its steps, and find the numbers written in them."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from solver.tokens import BREAK, END, NUMBER, POINT, Token, tokenize

Side = list[Token]  # what stands between two equals signs
_OPENERS = ("+", "-", "*", "/", "(", "[", "{")


def _kinds(tokens: list[Token], at: int, count: int) -> list[str]:
    return [token.kind for token in tokens[at : at + count]]


def _is_mixed_number(tokens: list[Token], at: int) -> bool:
    """Like 2 2/3."""
    is_shaped = _kinds(tokens, at, 4) == [NUMBER, NUMBER, "/", NUMBER]
    return is_shaped and 0 < tokens[at + 1].number < tokens[at + 3].number


def _begins_a_step(tokens: list[Token], at: int) -> bool:
    """After a result, with only a space between, as lines have when they are pasted into a box."""
    if _is_mixed_number(tokens, at - 1) and _kinds(tokens, at + 3, 1)[0] in (END, BREAK, NUMBER):
        return False
    is_apart = tokens[at].span[0] > tokens[at - 1].span[1]
    return is_apart and tokens[at - 1].kind == NUMBER and tokens[at].kind in (NUMBER, "(")


def steps_in(text: str) -> list[list[Side]]:
    """Raises Unreadable."""
    tokens = tokenize(text, as_working=True)
    steps: list[list[Token]] = [[]]
    for at, token in enumerate(tokens[:-1]):
        has_result = any(each.kind == "=" for each in steps[-1])
        # A line that starts with = goes on from the one before.
        if token.kind == BREAK and tokens[at + 1].kind != "=":
            steps.append([])
        elif has_result and _begins_a_step(tokens, at):
            steps.append([token])
        elif token.kind != BREAK:
            steps[-1].append(token)
    split = (groupby(step, lambda token: token.kind == "=") for step in steps)
    return [sides for parts in split if (sides := [list(side) for is_sign, side in parts if not is_sign])]


def numbers_at(side: Side, at: int) -> Iterator[tuple[Fraction, int]]:
    """Each number that could be written from here on, longest first, and where it ends."""
    if side[at].kind == "-" and (at == 0 or side[at - 1].kind in _OPENERS):
        if _kinds(side, at + 1, 1) == [NUMBER]:
            yield from ((-number, end) for number, end in numbers_at(side, at + 1))
        return
    if side[at].kind != NUMBER:
        return
    whole = Fraction(side[at].number)
    if _kinds(side, at, 3) == [NUMBER, POINT, NUMBER]:
        start, end = side[at + 2].span
        yield whole + Fraction(side[at + 2].number, 10 ** (end - start)), at + 3
    elif _is_mixed_number(side, at):
        yield whole + Fraction(side[at + 1].number, side[at + 3].number), at + 4
    else:
        if _kinds(side, at, 3) == [NUMBER, "/", NUMBER] and side[at + 2].number:
            ratio = whole / side[at + 2].number
            if ratio.denominator > 1:
                yield ratio, at + 3
        yield whole, at + 1
