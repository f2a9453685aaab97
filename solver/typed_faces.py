"""Find the cards that are more than digits in typed text: 0,5 and 1½, 3^2 and sqrt(16), 2n and n + 3."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import islice, pairwise, product

from solver.cards import Card, card_worth
from solver.tokens import BREAK, NUMBER, UNDEALT, Token, in_ascii

_MOST_READINGS = 64  # enough for six cards that can each be read in two ways
_MOST_CHARACTERS = 2000  # in all the readings together

_FACE = re.compile(
    r"(?P<power>(?P<base>\d+) *(?P<exponent>[²³]|(?:\^|\*\*) *\d+))"
    r"|(?P<root>(?P<radical>∛|³√|cbrt|√|sqrt) *(?P<radicand>\d+|\( *\d+ *\)))"
    r"|(?P<decimal>\d*\.\d+)"
    r"|(?:(?P<whole>\d+) ?)?(?P<glyph>[¼-¾⅐-⅞])",
    re.ASCII,
)
_RAISED = {"2": "²", "3": "³"}
_TYPED = {"²": r"(?:²|(?:\^|\*\*) *2)", "³": r"(?:³|(?:\^|\*\*) *3)", "+": r"\+", "*": r"\*"}
_DECIMAL_COMMA = re.compile(r"(?<![\d.])(\d+),(\d+)", re.ASCII)
_RESULT_AND_COMMA = re.compile(r"=[-\d/ ]*\d,(?=\d)", re.ASCII)


def most_readings(text: str) -> int:
    """Fewer of a text that is far longer than any right answer, so that none takes long."""
    return min(_MOST_READINGS, _MOST_CHARACTERS // max(1, len("".join(text.split()))))


def faces_in(text: str, hand: Sequence[Card], as_working: bool = False) -> Iterator[list[Token]]:
    """Each way to read the faces in `text`, as tokens in order. The likeliest comes first."""
    choices = (
        choice
        for marked in _with_points(in_ascii(text), hand, as_working)
        for choice in product(*_places(marked, hand, as_working))
    )
    for choice in islice(choices, most_readings(text)):
        yield _without_overlaps(choice)


def _with_points(text: str, hand: Sequence[Card], as_working: bool) -> Iterator[str]:
    """With a point for each decimal comma. In working, `=4,4×6` may be the end of one step and the next."""
    doubtful = [found.end() - 1 for found in _RESULT_AND_COMMA.finditer(text)] if as_working else []
    doubtful = doubtful[: len(hand) - 1]
    for marks in product(",;", repeat=len(doubtful)):
        chosen = dict(zip(doubtful, marks, strict=True))
        yield _DECIMAL_COMMA.sub(r"\1.\2", "".join(chosen.get(at, mark) for at, mark in enumerate(text)))
    if as_working and _DECIMAL_COMMA.search(text):
        # Steps need no results: 0,5×8,4×6.
        for card in hand:
            decimal = str(card.written).lstrip("-")
            text = text.replace(decimal.replace(".", ","), decimal)
        yield text


def _places(text: str, hand: Sequence[Card], as_working: bool) -> list[list[Token]]:
    """For each face in the text, what it could be."""
    places = [_as_number(found, hand) for found in _FACE.finditer(text)]
    terms = [card for card in dict.fromkeys(hand) if card.letter_value]
    if terms:
        found = [
            _as_term(card, each)
            for card in terms
            for pattern in _patterns_of(card)
            for each in pattern.finditer(text)
        ]
        if as_working:
            reminder = rf"(?<![^,;. ])n *= *{terms[0].letter_value}(?![^,;. ])"
            found += [Token(BREAK, each.span()) for each in re.finditer(reminder, text)]
        found.sort(key=lambda token: token.span[0] - token.span[1])
        for letter in re.finditer(r"\d*n[²³]?", text):
            at = letter.start() + letter[0].index("n")
            around = [token for token in found if token.span[0] <= at < token.span[1]]
            places.append(around or [Token(UNDEALT, letter.span())])
    return [place for place in places if place]


def _as_number(found: re.Match[str], hand: Sequence[Card]) -> list[Token]:
    if found["decimal"]:
        number = Fraction(found[0])
        shown = f"{int(number)}.{found[0].partition('.')[2]}".rstrip("0")
        card = Card(number.as_integer_ratio(), shown if number.denominator > 1 else int(number))
        return [_token(card, found.span())]
    if found["glyph"]:
        part = Fraction(unicodedata.normalize("NFKC", found["glyph"]).replace("⁄", "/"))
        mixed = _token(card_worth((int(found["whole"] or 0) + part).as_integer_ratio()), found.span())
        alone = _token(card_worth(part.as_integer_ratio()), found.span("glyph"))
        return [mixed, alone] if " " in found[0] else [mixed]  # a space may also part two steps
    if found["power"]:
        exponent = found["exponent"].lstrip("^* ")
        face = found["base"] + _RAISED.get(exponent, exponent if exponent in "²³" else "^")
    else:
        face = ("√" if found["radical"] in ("√", "sqrt") else "∛") + found["radicand"].strip("( )")
    dealt = next((card for card in hand if card.written == face), None)
    return [_token(dealt, found.span()) if dealt else Token(UNDEALT, found.span())]


@lru_cache(maxsize=256)
def _patterns_of(term: Card) -> list[re.Pattern[str]]:
    """Its face, and that turned round: 3+n for n+3, and n×2 for 2n."""
    faces = [term.face or ""]
    faces += [re.sub(r"^([^-+]+)\+(\d+)$", r"\2+\1", face) for face in faces]
    faces += [re.sub(r"(\d)(n[²³]?)", r"\2*\1", face) for face in faces]
    return [_pattern_of(face, term.letter_value) for face in dict.fromkeys(faces)]


def _pattern_of(face: str, n: int | None) -> re.Pattern[str]:
    parts = [_TYPED.get(part, part) for part in re.findall(r"\d+|.", face)]
    for at, (part, following) in enumerate(pairwise(parts)):
        if part.isdecimal() and following == "n":
            parts[at] += r" *\*?"
    start = r"(?<![\d.])" if face[0].isdecimal() or "*" in face else ""
    return re.compile(rf"{start}{' *'.join(parts)}(?:@{n})?(?![\dn]|\.\d| *(?:[²³^]|\*\*))")


def _as_term(card: Card, found: re.Match[str]) -> Token:
    face = card.face or ""
    holds = "+" if "+" in face or "-" in face else "*" if "/" in face or face[0].isdecimal() else ""
    return _token(card, found.span())._replace(holds=holds)


def _token(card: Card, span: tuple[int, int]) -> Token:
    return Token(NUMBER, span, card.value, card)


def _without_overlaps(tokens: Sequence[Token]) -> list[Token]:
    kept: list[Token] = []
    for token in sorted(tokens, key=lambda token: token.span):
        if not kept or kept[-1].span[1] <= token.span[0]:
            kept.append(token)
    return kept
