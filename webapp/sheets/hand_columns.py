"""Which lines of a pasted list are headings, and which of its columns hold cards."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from solver.rules import FACES
from webapp.sheets.hand_cells import USUAL_CARDS, Row, words

LONGEST_CHANCE_RUN = 4  # hands whose first cards happen to count up

_SERIES = re.compile(r"(\D*?)[ _#]*(?:\d|(?<![^ _])[a-z])")  # "card 1", "n2", "b"
_CARDS_HEADER = re.compile(r"cards|numbers|hand|puzzle|cartas|números|mano|牌|数字|题目")
_COUNTER_HEADER = re.compile(r"#|n[or°º]?\.?|id|row|index|fila|序号|编号")
_OTHER_HEADER = re.compile(r"target|goal|total|level|difficulty|points|ways|notes?|objetivo|nivel|目标|难度")


def _is_like_a_card(word: str) -> bool:
    return word[0].isdecimal() or all(letter in FACES or letter.isdecimal() for letter in word.upper())


def is_wordy(row: Row) -> bool:
    """Whether a line that is no hand reads as words, and not as a hand with a slip in it."""
    found = words(row.cells)
    if len(found) > 1 and all(re.fullmatch(r"[^\W\d]\d", word) for word in found):
        return True  # Q1, Q2, Q3
    return bool(found) and 2 * sum(map(_is_like_a_card, found)) <= len(found)


def card_columns(header: Row, row: Row) -> list[int] | None:
    """The row's cells that the header marks as cards, or None where it does not tell."""
    names = [cell.lower() for cell in header.cells]
    if len(names) < 2 or row.is_marked or not 2 <= len(row.cells) <= len(names):
        return None
    stems = {
        at: found[1]
        for at, name in enumerate(names)
        if (found := _SERIES.fullmatch(name)) and not (at == 0 and _COUNTER_HEADER.fullmatch(name))
    }
    for stem, count in Counter(stems.values()).most_common(1):
        # "Year 7, set 2" is a title; "Card 1, Card 2" names columns.
        if count > 1:
            return [at for at in stems if stems[at] == stem and at < len(row.cells)]
    named = list(enumerate(zip(names, row.cells, strict=False)))
    for at, (name, cell) in named:
        if _CARDS_HEADER.fullmatch(name) and len(words([cell])) > 1:
            return [at]
    kept = [
        at
        for at, (name, _cell) in named
        if not (_OTHER_HEADER.fullmatch(name) or (at == 0 and _COUNTER_HEADER.fullmatch(name)))
    ]
    return kept if len(kept) < len(named) else None


def _counts_up(column: Sequence[str]) -> bool:
    if len(column) < 2 or not all(word.isdecimal() for word in column):
        return False
    return all(int(later) == int(earlier) + 1 for earlier, later in pairwise(column))


def first_column(rows: Sequence[Row]) -> Literal["cards", "row_numbers", "unsure"]:
    """What the first number of each line is, judged by the whole list."""
    table = [found for row in rows if not row.is_marked and len(found := words(row.cells)) > 2]
    table = [found for found in table if found[0].isdecimal()]
    if not _counts_up([found[0] for found in table]):
        return "cards"
    if _counts_up([found[1] for found in table]) and _counts_up([found[2] for found in table]):
        return "cards"  # 1 2 3 4, 2 3 4 5 and so on
    ((width, _count),) = Counter(map(len, table)).most_common(1)
    if width <= USUAL_CARDS:
        return "row_numbers" if len(table) > FACES["K"] else "cards"
    if width > USUAL_CARDS + 1 or len(table) > LONGEST_CHANCE_RUN:
        return "row_numbers"
    return "unsure" if len(table) > 2 or int(table[0][0]) <= 1 else "cards"
