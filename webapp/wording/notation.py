"""The game's own exact text, as it is written in school. static/js/core/notation.js does the same."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

from babel.numbers import get_decimal_symbol
from flask_babel import get_locale

from solver.rules import Written

_SIGNS = {"-": "−", "*": "×", "/": "÷"}
_GLYPHS = {unicodedata.normalize("NFKC", glyph).replace("⁄", "/"): glyph for glyph in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}
_MOST_PLACES = 6


def _decimal_mark() -> str:
    return get_decimal_symbol(get_locale() or "en")


def pretty_card(card: Written) -> str:
    """One card by itself: −3, ½, 0,5 or n+3."""
    face = str(card).partition("@")[0]
    if "." in face:
        face = face.replace(".", _decimal_mark())
    return _GLYPHS.get(face, face.replace("-", "−"))


def pretty(text: str) -> str:
    """`{-3}*4/{1/2}` as −3×4÷½."""

    def in_school(found: re.Match[str]) -> str:
        if not found[1]:
            return _SIGNS[found[0]]
        face, before = pretty_card(found[1]), text[found.start() - 1] if found.start() else "("
        needs_brackets = (
            re.search(".[−+/]", face)
            or (face[0] == "−" and before != "(")
            or re.match(r"/\dn", before + face)
        )
        return f"({face})" if needs_brackets and found[0] != text else face

    return re.sub(r"\{(.+?)\}|[-*/]", in_school, text)


def pretty_number(number: Fraction, in_decimals: bool = False) -> str:
    """A result: −8/3, or among decimal cards 2.5, where the digits end."""
    scaled = abs(number) * 10**_MOST_PLACES
    if not in_decimals or number.denominator == 1 or scaled.denominator > 1:
        return str(number).replace("-", "−")
    whole, part = divmod(int(scaled), 10**_MOST_PLACES)
    return f"{'−' * (number < 0)}{whole}{_decimal_mark()}{part:0{_MOST_PLACES}}".rstrip("0")


def listed(numbers: Iterable[str]) -> str:
    """With semicolons, where a number has a comma of its own."""
    texts = list(numbers)
    return ("; " if any("," in text for text in texts) else ", ").join(texts)
