"""Numbers that are typed with signs in them, like -3, 1/2 and 2 2/3, which may also be sums."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product

from solver.cards import Card, card_worth
from solver.tokens import NUMBER, POINT, Token

_OPENERS = ("+", "-", "*", "/", "(", "[", "{", "=")


def kinds(tokens: list[Token], at: int, count: int) -> list[str]:
    """A face is whole in itself, so it is no NUMBER here: ½/2 is not a way to write ¼."""
    return ["face" if token.card else token.kind for token in tokens[at : at + count]]


def is_mixed_number(tokens: list[Token], at: int) -> bool:
    """Like 2 2/3."""
    is_shaped = kinds(tokens, at, 4) == [NUMBER, NUMBER, "/", NUMBER]
    return is_shaped and 0 < tokens[at + 1].number < tokens[at + 3].number


def _ratio_at(tokens: list[Token], at: int) -> Fraction | None:
    if kinds(tokens, at, 3) != [NUMBER, "/", NUMBER] or not tokens[at + 2].number:
        return None
    ratio = Fraction(tokens[at].number, tokens[at + 2].number)
    return ratio if ratio.denominator > 1 else None


def _is_sign_of_number(tokens: list[Token], at: int) -> bool:
    is_unary = tokens[at].kind == "-" and (at == 0 or tokens[at - 1].kind in _OPENERS)
    return is_unary and at + 1 < len(tokens) and tokens[at + 1].kind == NUMBER and tokens[at + 1].holds != "+"


def numbers_at(tokens: list[Token], at: int) -> Iterator[tuple[Fraction, int]]:
    """Each number that could be written from here on, longest first, and where it ends."""
    if _is_sign_of_number(tokens, at):
        yield from ((-number, end) for number, end in numbers_at(tokens, at + 1))
    if tokens[at].kind != NUMBER:
        return
    whole = Fraction(tokens[at].number)
    if kinds(tokens, at, 3) == [NUMBER, POINT, NUMBER]:
        start, end = tokens[at + 2].span
        yield whole + Fraction(tokens[at + 2].number, 10 ** (end - start)), at + 3
    elif is_mixed_number(tokens, at):
        yield whole + Fraction(tokens[at + 1].number, tokens[at + 3].number), at + 4
    else:
        if ratio := _ratio_at(tokens, at):
            yield ratio, at + 3
        yield whole, at + 1


def as_one(run: list[Token], number: Fraction) -> Token:
    """The token for a run of them that is read as one number."""
    if len(run) == 1:
        return run[0]
    digits = run[1:] if run[0].kind == "-" else run
    holds = "*" if _ratio_at(digits, 0) else digits[0].holds
    card = card_worth(number.as_integer_ratio())
    if (face := digits[0].card) and "." in str(face.written):
        card = card._replace(written=f"-{face.written}")
    return Token(NUMBER, (run[0].span[0], run[-1].span[1]), number, card, holds)


def is_in_lowest_terms(run: list[Token], number: Fraction) -> bool:
    """2/4 is a sum, and not the card ½."""
    return len(run) < 3 or run[-2].kind != "/" or run[-1].number == number.denominator


def with_cards_joined(tokens: list[Token], hand: Sequence[Card]) -> Iterator[list[Token]]:
    """Each way to read a whole answer, where 1/2 may be one card or two."""
    values = {card.value for card in hand}
    runs: list[list[list[Token]]] = []
    at = 0
    while at < len(tokens):
        number, end = next(numbers_at(tokens, at), (Fraction(0), at + 1))
        run = tokens[at:end]
        if is_mixed_number(tokens, at):
            runs.append([[as_one(run, number)]])
        elif len(run) == 3 and {number, -number} & values and is_in_lowest_terms(run, number):
            # In 3/1/2 the card may begin at either number.
            if _ratio_at(tokens, at + 2) in values:
                later = as_one(tokens[at + 2 : at + 5], Fraction(run[2].number, tokens[at + 4].number))
                rest, end = tokens[end : end + 2], end + 2
                runs.append([[as_one(run, number), *rest], [*run, *rest], [*run[:2], later]])
            else:
                runs.append([[as_one(run, number)], run])
        else:
            end = at + 1
            runs.append([[tokens[at]]])
        at = end
    for choice in product(*runs):
        yield _with_signs_joined([token for run in choice for token in run], values)


def _with_signs_joined(tokens: list[Token], values: set[Fraction]) -> list[Token]:
    """A minus stays a sign of its own where it would turn a dealt card round."""
    joined: list[Token] = []
    for at, token in enumerate(tokens):
        is_signed = at and token.number > 0 and _is_sign_of_number(tokens, at - 1)
        if is_signed and (-token.number in values or token.number not in values):
            joined.append(as_one([joined.pop(), token], -Fraction(token.number)))
        else:
            joined.append(token)
    return joined
