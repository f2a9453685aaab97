"""Cards and answers set as mathematics on paper, where no script runs. The shapes follow ui/typeset.js."""

import re
import unicodedata
from typing import NamedTuple

from markupsafe import Markup, escape

from solver.hands import VULGAR_FRACTIONS
from solver.rules import Written
from webapp.wording.notation import pretty, pretty_card

_DIGIT = 58  # its room, at a font size of 100
_STROKES = {  # room, path and thickness
    "n": (68, "m6-5c4-10 20-16 16 2l-8 33m6-22c10-24 36-28 32-6l-5 18c-3 12 8 14 16 2", 11),
    "-": (62, "m11 3h40", 13),
    "+": (62, "m11 3h40m-20-20v40", 12),
}
_RAISED = {"²": "2", "³": "3"}


class _Block(NamedTuple):
    width: float
    drawing: str  # centred on 0, 0

    def at(self, x: float, y: float) -> str:
        return f'<g transform="translate({x:g} {y:g})">{self.drawing}</g>'


def _line(x: float, path: str, thickness: int) -> str:
    return f'<path class="stroke" d="M{x:g} 0{path}" stroke-width="{thickness}"/>'


def _glyph(text: str, x: float, foot: float = 35.5, size: int = 100) -> str:
    return f'<text x="{x:g}" y="{foot}" font-size="{size}">{escape(text)}</text>'


def _set(mark: str, x: int, marks_after: int) -> tuple[int, str]:
    if mark in _STROKES:
        room, path, thickness = _STROKES[mark]
        return room, _line(x, path, thickness)
    if mark in ".,":
        return 26, _glyph(mark, x + 13)
    if mark in _RAISED:
        return 36, _glyph(_RAISED[mark], x + 18, -9, 60)
    if mark in "√∛":
        index = _glyph("3", x + 15, -10, 48) if mark == "∛" else ""
        return 56, _line(x, f"m3 10l10-6 15 34 20-90h{marks_after * _DIGIT + 8}", 7) + index
    return _DIGIT, _glyph(mark, x + _DIGIT / 2)


def _row(text: str) -> _Block:
    width, drawing = 0, ""
    for at, mark in enumerate(text, 1):
        room, drawn = _set(mark, width, len(text) - at)
        width, drawing = width + room, drawing + drawn
    return _Block(width, _Block(width, drawing).at(-width / 2, 0))


def drawn_face(card: Written) -> Markup:
    """As large as fits the middle of a card of 100 × 140."""
    face = pretty_card(card).replace("−", "-") if "." in str(card) else str(card).partition("@")[0]
    block, largest = _row(face), 0.66
    if fraction := re.fullmatch(r"(\d*-)?(.+)/(\d+)(.*)", face):
        left, over, under, right = map(_row, fraction.groups(""))
        bar = max(over.width, under.width) + 24
        width = left.width + bar + right.width
        middle = left.width + (bar - width) / 2
        parts = [over.at(middle, -54), _line(middle - bar / 2 + 6, f"h{bar - 12:g}", 8), under.at(middle, 54)]
        sides = [left.at((left.width - width) / 2, -3), right.at((width - right.width) / 2, -3)]
        block, largest = _Block(width, "".join(parts + sides)), 0.5
    return Markup(
        f'<g transform="translate(50 70) scale({min(largest, 82 / block.width):.3f})">{block.drawing}</g>'
    )


def _stacked(found: re.Match[str]) -> str:
    top, bottom = re.split("[/⁄]", unicodedata.normalize("NFKC", found[0]).strip("()"))
    return (
        f'<span class="stacked"><span>{top}</span><span class="unseen">/</span><span>{bottom}</span></span>'
    )


def in_text(text: str) -> Markup:
    """The game's own text, or a card in braces, with spaced signs and stacked fractions."""
    school = pretty(text)
    if not re.fullmatch(r"\{[^{]*\}", text):
        school = re.sub(r"(?<=[^(])([+−×÷])", r" \1 ", school)
    fraction = rf"[{VULGAR_FRACTIONS}]|\(\w+/\d+\)|\w+/\d+"
    return Markup(re.sub(r"\bn|(?<=\d)n", "<i>n</i>", re.sub(fraction, _stacked, str(escape(school)))))
