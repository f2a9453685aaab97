"""Pupils' names, from a list as it is copied from a register or a spreadsheet."""

import csv
import re
import unicodedata
from collections import Counter
from contextlib import suppress
from typing import Literal, NamedTuple

from webapp.game.people import names
from webapp.game.people.classes import LONGEST_NAME
from webapp.game.refusal import Refused

Order = Literal["first_last", "last_first", "side_by_side"]  # what two cells of one line are
MOST_LINES = 1000
MOST_TITLES = 3  # lines above a table's heading; any more are a list of their own

_FIRST = r"first ?names?|given ?names?|fore ?names?|first|preferred name|nombres?|名"
_LAST = r"sur ?names?|last ?names?|family ?names?|last|(primer |1er )?apellidos?|姓"
_WHOLE = (
    r"(pupils?|students?|child|children|learners?|full)('?s)?( ?names?)?|names?"
    r"|alumn[oa]s?(/as?)?|estudiantes?|nombre completo|nombre y apellidos|apellidos y nombre"
    r"|(学生)?姓名|名字|学生"
)
_OTHER = (
    r"#|no|n[ºo°]|num(ber)?|número|id|upn|class|form|year|group|reg|gender|sex|d\.?o\.?b|date of birth"
    r"|age|e-?mail|notes?|clase|curso|grupo|sexo|edad|序号|编号|学号|座号|班级|性别"
)
_TITLE = re.compile(
    r"(?i)\b(class|year|grade|register|list|roster|total|teacher|clase|curso|lista|grupo)\b|[:：]$|班|名单|年级|^```"
)
_NUMBERING = re.compile(r"^(?:[(#]?\d{1,3}(?:\.-|[.):、-]|(?=[ \u3400-\u9fff]))|[-–*•·](?= )|[①-⒛])\s*")
_NO_NAME = re.compile(r"(?i)[MF男女]|male|female|boy|girl|.*[@/].*|\W*|[\d\W]+|\w{0,2}\d[\w-]*")
_WITHOUT_SPACES = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")


class Name(NamedTuple):
    first: str
    whole: str
    initial: str  # of the surname, to tell namesakes apart

    def cleaned(self) -> "Name":
        return Name(
            names.clean(self.first, LONGEST_NAME), names.clean(self.whole, 2 * LONGEST_NAME), self.initial
        )


class PupilList(NamedTuple):
    names: list[str]
    left_out: list[str]
    order: Order | None


def read_pupils(text: str, order: Order | None = None, first_names: bool = False) -> PupilList:
    """With no `order`, it is the headings' or else the likeliest, and the result says which."""
    lines = [(line, cells) for line in text.splitlines() if (cells := _cells(line))]
    left_out = [line for line, _ in lines[MOST_LINES:]]
    rows: list[tuple[str, list[str]]] = []
    columns, headed = None, None
    for line, cells in lines[:MOST_LINES]:
        if _is_heading(cells):
            if columns is None and cells[1:] and len(rows) <= MOST_TITLES:  # above the table
                left_out += [title for title, _ in rows]
                rows = []
            columns, headed = _name_columns(cells)
        elif not _is_title(cells) and (found := _names_in(cells, columns)):
            rows.append((line.strip(), found))
            continue
        left_out.append(line.strip())
    has_pairs = any(len(cells) > 1 for _, cells in rows)
    order = (order or headed or _likeliest(rows)) if has_pairs else None
    pupils = []
    for line, cells in rows:
        try:
            pupils += [name.cleaned() for name in _pupils_in(cells, order)]
        except Refused:
            left_out.append(line)
    return PupilList(_told_apart(pupils, first_names), left_out, order)


def _cells(line: str) -> list[str]:
    """None at all for a line that is only separators."""
    line = unicodedata.normalize("NFKC", re.sub("[\x00\ufeff\u200b\u200e\u200f]", "", line[:500]))
    line = re.sub(r"(?<=\D)、|،", ",", line)
    unquoted = re.sub(r'"[^"]*"', "", line)
    delimiter = next((each for each in "\t|;," if each in unquoted), "\t")
    cells = [line]
    with suppress(csv.Error, StopIteration):
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    cells = [" ".join(cell.split()) for cell in cells]
    return cells if any(cells) else []


def _says(pattern: str, cell: str) -> bool:
    return bool(re.fullmatch(pattern, cell.rstrip(".:*").replace("_", " "), re.IGNORECASE))


def _is_heading(cells: list[str]) -> bool:
    named = sum(_says(f"{_FIRST}|{_LAST}|{_WHOLE}", cell) for cell in cells)
    return named > 0 and 2 * (named + sum(_says(_OTHER, cell) for cell in cells)) >= len(
        [*filter(None, cells)]
    )


def _is_title(cells: list[str]) -> bool:
    first, *others = filter(None, cells)
    return bool(_TITLE.search(first)) and all(map(_NO_NAME.fullmatch, others))


def _name_columns(headings: list[str]) -> tuple[list[int] | None, Order | None]:
    firsts, lasts, wholes = (
        [at for at, cell in enumerate(headings) if _says(pattern, cell)]
        for pattern in (_FIRST, _LAST, _WHOLE)
    )
    if lasts and (given := firsts or wholes):
        return sorted([lasts[0], given[0]]), "first_last" if given[0] < lasts[0] else "last_first"
    if len(headings) == 1:
        return None, None  # its lines may still be "Surname, First name"
    return wholes or firsts or lasts, "side_by_side"


def _names_in(cells: list[str], columns: list[int] | None) -> list[str]:
    wanted = cells if columns is None else [cells[at] for at in columns if at < len(cells)]
    bare = [_NUMBERING.sub("", cell) for cell in wanted]
    return [cell for cell in bare if not _NO_NAME.fullmatch(cell) or (len(wanted) == 1 and cell.isalpha())]


def _likeliest(rows: list[tuple[str, list[str]]]) -> Order:
    pairs = [(line, cells) for line, cells in rows if len(cells) > 1]
    has_commas = all(not re.search("[\t|;]", line) for line, _ in pairs)
    if any(len(cells) > 2 for _, cells in pairs) and (has_commas or len(rows) == 1):
        return "side_by_side"
    if has_commas:
        return "last_first"
    is_whole = [
        " " in cell or bool(_WITHOUT_SPACES.fullmatch(cell) and cell[1:])
        for _, cells in pairs
        for cell in cells
    ]
    is_numbered_twice = all(len(re.findall(r"(?:^|\t)\d+[.)]?\s+\D", line)) > 1 for line, _ in pairs)
    if all(is_whole) or is_numbered_twice:
        return "side_by_side"
    is_surname_first = all(_WITHOUT_SPACES.fullmatch(cells[0]) or cells[0].isupper() for _, cells in pairs)
    return "last_first" if is_surname_first else "first_last"


def _pupils_in(cells: list[str], order: Order | None) -> list[Name]:
    if len(cells) == 1 or order == "side_by_side":
        return list(map(_in_one_cell, cells))
    return [_of_parts(*(cells[:2] if order == "first_last" else cells[1::-1]))]


def _in_one_cell(cell: str) -> Name:
    last, comma, first = cell.partition(",")
    if comma and first.strip() and last:
        return _of_parts(first.strip(), last)
    words = cell.split()
    given = [word for word in words if not (word.isupper() and len(word) > 2)]
    if given and given[0] != words[0]:  # SMITH John
        return _of_parts(" ".join(given), " ".join(word for word in words if word not in given))
    if _WITHOUT_SPACES.fullmatch("".join(words)):
        return Name(cell, cell, "")
    return Name(words[0], cell, words[-1][0] if words[1:] and words[-1][0].isalpha() else "")


def _of_parts(first: str, last: str) -> Name:
    if _WITHOUT_SPACES.fullmatch(last + first):
        return Name(last + first, last + first, "")
    return Name(first, f"{first} {last}", last[0])


def _told_apart(pupils: list[Name], first_names: bool) -> list[str]:
    """Namesakes get their initial, or failing that a number."""
    counts, taken = Counter(pupil.first.casefold() for pupil in pupils), list[str]()
    for first, whole, initial in pupils:
        needs_initial = counts[first.casefold()] > 1 and initial
        wish = whole if not first_names else f"{first} {initial.upper()}." if needs_initial else first
        taken.append(names.unique([wish], taken) if counts[first.casefold()] > 1 else wish)
    return taken
