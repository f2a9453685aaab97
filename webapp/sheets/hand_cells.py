"""One line of a pasted list: its cells, and the cards in them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solver.hands import BadHand, read_hand
from solver.rules import Hand
from solver.tokens import is_blank, narrow
from webapp.game.dealing.setup import MOST_CARDS

USUAL_CARDS = 4

_QUOTES = re.compile("[\"'`“”„‘’«»]")
_QUOTED_OR_COMMA = re.compile(r'"[^"]*"|([,、،])')
_WORD = re.compile(r"[^\s,;|、،]+")
# "1.", "(1)", "a)", "Hand 1:", "#1" or a bullet. The space after a dot tells it from a decimal point.
_LIST_MARK = re.compile(r"(?:[^\W\d]+ ?)?#?\d+[.:]\s|\(?(?:\d+|[a-zA-Z])\)|[a-z]\.\s|#\d+\s|[-–*•·]\s")
_ENDING = re.compile(r"(?:=>?|->|→)[\s,;]*(\d+)[\s\"]*$")
_ZERO_DECIMALS = re.compile(r"(?<![\d.])(\d+)\.0{1,2}(?![\d.])")
_DECIMAL_COMMA = re.compile(r"(\d+),(\d+)")


class Row(NamedTuple):
    cells: list[str]
    commas_part: bool  # otherwise a comma inside a cell may be a decimal one
    is_marked: bool  # it began with a list's number or bullet, now gone
    ending: str  # the number after "=", if any


def visible(line: str) -> str:
    """Without invisible marks, or the empty cells that a spreadsheet pads a row with."""
    return "".join(narrow(mark) for mark in line if mark.isspace() or not is_blank(mark)).rstrip(" \t,;|")


def words(cells: Sequence[str]) -> list[str]:
    return _WORD.findall(" ".join(cells))


def split_row(line: str) -> Row:
    if mark := _LIST_MARK.match(line.lstrip()):
        line = line.lstrip()[mark.end() :]
    if ending := _ENDING.search(line):
        line = line[: ending.start()]
    cells = re.split(r"[\t;|]", line)
    if commas_part := len(cells) == 1:
        cells = _QUOTED_OR_COMMA.sub(lambda found: "\t" if found[1] else found[0], line).split("\t")
    cells = [_ZERO_DECIMALS.sub(r"\1", _QUOTES.sub(" ", cell)).strip() for cell in cells]
    return Row(cells, commas_part, bool(mark), ending[1] if ending else "")


def cards_in(cells: Sequence[str], commas_part: bool) -> Hand:
    """Raises BadHand rather than guess."""
    filled = [cell for cell in cells if cell]
    if len(filled) > 1:
        filled = [_whole(cell) for cell in filled]
    if len(filled) == 2 and filled[0].isdecimal():
        # A number beside a cell that holds a whole hand is that hand's label.
        others = len(words(filled[1:]))
        if others >= (USUAL_CARDS if commas_part else 2):
            filled = filled[1:]
    cards = read_hand(" ".join(filled))
    if len(cards) > MOST_CARDS:
        raise BadHand("too_many", "")
    if len(filled) == 2 and len(words(filled[:1])) == USUAL_CARDS:
        raise BadHand("extra_cell", filled[1])
    if len(cards) < USUAL_CARDS and "\t\t" in "\t".join(cells).strip("\t"):
        raise BadHand("gap", "")
    return cards


def _whole(cell: str) -> str:
    """Where a spreadsheet writes decimals with a comma, 3,0 is a three and 3,5 is no card."""
    decimal = _DECIMAL_COMMA.fullmatch(cell)
    if decimal and decimal[2] not in ("0", "00"):
        raise BadHand("not_a_card", cell)
    return decimal[1] if decimal else cell
