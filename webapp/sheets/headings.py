"""Which lines of a pasted list are headings, and what a heading says about the columns under it."""

import re
from typing import NamedTuple

from webapp.sheets.fields import DATE, Fields
from webapp.sheets.hand_finding import Live, hands_in, runs_in

_ORDINAL = re.compile(
    r"(?:\d ?(?:st|nd|rd|th|\.?[ªº°]|e?r[ao]?)|first|second|third|fourth|fifth"
    r"|(?:primer|segund|tercer|cuart|quint)[ao]?|第[一二三四五\d][张个]?)"
    r"(?: ?(?:card|number|carta|número|牌|数))?"
)
_NUMBERED = re.compile(r"(\D*?)[ _#.]*(?:\d|(?<![^ _])[a-z]|one|two|three|four|five|[一二三四五])")
_CARDS = re.compile(r"cards?|numbers|hand|puzzles?|cartas?|números|mano|牌|数字|题目")
_COUNTER = re.compile(
    r"#|n[or°º.]*|num(?:ber|\.)?|n[úu]m(?:ero|\.)?|id|row|index|item|rank|round|hand|q|question|puzzle|problem"
    r"|fila|mano|ronda|pregunta|ejercicio|序号|编号|题号"
)
_TARGET = re.compile(r"target|goal|total|make|objetivo|目标")
_OTHER = re.compile(
    r"(?:level|difficulty|points|score|marks|ways|solutions?|answers?|time|seconds|notes?|week|day|date|set|group"
    r"|nivel|dificultad|puntos|soluci[oó]n|respuesta|tiempo|semana|难度|分数|答案|时间|备注)\b.*"
)
_SUMS = re.compile(
    r"(?:grand |sub)?(?:total|sum|average|mean|suma|promedio|合计|总计|平均)(?:s|es)?:?", re.IGNORECASE
)


class Header(NamedTuple):
    """Each list holds the places of cells."""

    cards: list[int]  # a column for each card, where the heading names them so
    hands: list[int]  # columns that hold a whole hand
    targets: list[int]
    others: list[int]
    width: int


def is_heading(row: Fields, live: Live, count: int | None) -> bool:
    """Whether it is a title, a date or a row of sums, and not a hand with a slip in it."""
    if row.cells[1:] and _SUMS.fullmatch(row.cells[0]):
        return True
    lengths = [
        *map(len, runs_in(live)),
        *(
            len(each.packed)
            for each in live.values()
            if not (each.text.isalnum() or DATE.fullmatch(each.text))
        ),
    ]
    is_numbered = row.fields[1:] and row.fields[1].joint == "\t" and re.fullmatch(r"\d{1,3}", row.cells[0])
    if is_numbered or hands_in(live, count) or max(lengths, default=0) >= max(2, (count or 2) - 1):
        return False
    texts = " ".join(each.text for each in live.values() if each.card is None)
    cards = sum(each.card is not None for each in live.values())
    dates = sum(bool(DATE.fullmatch(cell)) for cell in row.cells)
    if dates and cards > 1 and cards + dates == count:
        return False  # a spreadsheet may have made dates of its fractions
    return bool(DATE.fullmatch(row.cells[0])) or len(re.findall(r"(?!x ?[\d(])[^\W\d]+", texts)) >= max(
        1, cards
    )


def is_counting_header(row: Fields, below: Fields) -> bool:
    """1, 2, 3, 4 is a hand, unless a corner cell puts it above a column of labels."""
    corner, *names = row.cells or [""]
    counting = [[str(start + at) for at in range(len(names))] for start in (0, 1)]
    is_corner = not corner or any(name.fullmatch(corner.lower()) for name in (_COUNTER, _CARDS))
    is_above_labels = len(below.cells) == len(row.cells) and below.cells[:1] not in ([""], [corner])
    return is_corner and len(names) > 1 and names in counting and is_above_labels


def header_of(row: Fields, count: int | None) -> Header | None:
    """None for a title, which names no columns."""
    names = [cell.strip().lower() for cell in row.cells]
    has_cells = any("\t" in each.joint for each in row.fields)
    header = Header([], [], [], [], len(names))
    series: dict[str, list[int]] = {}
    for at, name in enumerate(names):
        if _TARGET.fullmatch(name):
            header.targets.append(at)
        elif _OTHER.fullmatch(name) or (at == 0 and _COUNTER.fullmatch(name)):
            header.others.append(at)
        elif _ORDINAL.fullmatch(name):
            series.setdefault("ordinals", []).append(at)
        elif (numbered := _NUMBERED.fullmatch(name)) and (has_cells or not name.isdecimal()):
            series.setdefault(numbered[1], []).append(at)
        if _CARDS.fullmatch(name):
            header.hands.append(at)
    # A, B, C, D, E may be no more than a spreadsheet's own letters.
    fitting = [cells for stem, cells in series.items() if len(cells) == count or (stem and len(cells) > 2)]
    header.cards.extend(max(fitting, key=lambda cells: len(cells) == count, default=[]))
    names_columns = header.cards or (has_cells and (header.hands or header.targets or header.others))
    return header if len(names) > 1 and names_columns else None
