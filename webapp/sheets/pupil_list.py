"""Pupils' names in a register. They come from the chosen columns, and from nothing else."""

import re
from collections import Counter
from itertools import zip_longest
from typing import NamedTuple

from webapp.game.people.namesakes import Name
from webapp.sheets.grid import Row, grid_of
from webapp.sheets.name_columns import PUPIL, Columns, columns_under, is_first_name

MOST_ROWS, MOST_TITLES = 1000, 15
_NO_CHILD = re.compile(
    r"(?i)\b(class|year|grade|register|list|roster|totals?|average|teacher|clase|curso|lista|grupo|promedio"
    r"|profesora?|points possible|test student|student,? test|students|pupils|alumnos|signature|firma|surname"
    r"|page \d)\b"
    r"|^(mean|median?|count|boys|girls)[\W\d]*$|^\d\d?([A-Z]\b|º [A-Z]$)|[:`]|^sep="
    r"|[班组]$|班级|名[单册]|年级|[合总]计|平均|最[高低]分|人数|备注"
)
_NUMBERING = re.compile(r"^(?:([(#]?\d+[ºª号]?(?![\dA-Za-z])|\(?[a-z]\)|[①-⒛•·☐□])[\s.):、–-]*|[-–*] )")
_NO_NAME = re.compile(r"(?i)[A-Z男女]|male|female|boy|girl|.*[@/].*|[\d\W]*|\w{0,2}\d[\w-]*")
_SUFFIX = re.compile(r"(?m),? (?:Jr|Sr|II|III|IV)\b\.?(?=[,\"\t\r]|$)")
_WIDE_GAP = re.compile(r"  +|(?<=[\u3400-\u9fff]{2}) +|(?<=[\d男女]) +")
_WITHOUT_SPACES = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af ]+")


class Entry(NamedTuple):
    """One place where a child may stand."""

    row: int  # its place in the grid
    name: Name
    is_child: bool


class Register(NamedTuple):
    rows: list[Row]
    heading: int | None  # the place of that row
    columns: Columns | None  # None until somebody chooses
    entries: list[Entry]


def read_register(text: str, chosen: Columns | None = None) -> Register:
    rows = _rows_of(text)[: MOST_ROWS + 1]
    named = {at: found for at, row in enumerate(rows[:MOST_TITLES]) if (found := columns_under(row.cells))}
    if 2 * len(named) > min(len(rows), MOST_TITLES) > 1:  # a column that says "Student" all the way down
        named = {at: found for at, found in named.items() if [*named.values()].count(found) == 1}
    heading = max(named, key=lambda at: sum(map(bool, rows[at].cells)), default=None)
    titles, body = ([], rows) if heading is None else (rows[heading].cells, rows[heading + 1 :])
    columns = chosen or (
        _only_column(rows) if heading is None else _filled_under(titles, body) or named[heading]
    )
    if not (columns and columns.places):
        return Register(rows, heading, None, [])
    roles = [at for at, title in enumerate(titles) if re.fullmatch("(?i)rol(es?)?|角色", title)]
    picked = [["".join(row.cells[place : place + 1]) for place in columns.places] for row in rows]
    has_both = columns.order != "side_by_side" and 2 * sum(map(all, picked)) >= len(picked)
    is_whole_cell = [is_first_name("".join(titles[at : at + 1])) for at in columns.places] == [True]
    entries = []
    for at, ((_, cells), parts) in enumerate(zip(rows, picked, strict=True)):
        is_other = any(
            cell and not PUPIL.search(cell.lower()) for role in roles for cell in cells[role : role + 1]
        )
        is_child = (
            at >= len(rows) - len(body) and cells != titles and not is_other and (all(parts) or not has_both)
        )
        for each in [[part] for part in parts if part] if columns.order == "side_by_side" else [parts]:
            said, each = " ".join(each).strip(), [_NUMBERING.sub("", part) for part in each]
            is_name = not (_NO_CHILD.search(said) or _NO_NAME.fullmatch(said)) or (
                said.isalpha() and not said[1:]
            )
            name = Name(each[0]) if is_whole_cell else _name_in(each, columns.order == "last_first")
            entries.append(Entry(at, name, is_child and is_name))
    return Register(rows, heading, columns, entries)


def _filled_under(titles: list[str], body: list[Row]) -> Columns | None:
    """A column such as "Preferred name" may be nearly empty."""
    counts = Counter(at for row in body for at, cell in enumerate(row.cells) if not _NO_NAME.fullmatch(cell))
    most = max((counts[at] for at, title in enumerate(titles) if columns_under([title])), default=0)
    return columns_under(
        [
            title if counts[at] >= 0.8 * most or not columns_under([title]) else ""
            for at, title in enumerate(titles)
        ]
    )


def _rows_of(text: str) -> list[Row]:
    """Names that are typed along one line, or as "Surname, First name", are one column."""
    between = r"(?<=\D)、" if "\n" in text.strip() else r"(?<=\D)、|(?<=[\u3400-\u9fff]{2})[ ,，]+"
    text = re.sub(between, "\t" if re.search("姓名", text) else "\n", _SUFFIX.sub("", text))
    rows, delimiter = grid_of(text)
    spaced = (_WIDE_GAP.split(line.strip()) for line in text.splitlines()[:MOST_TITLES])
    if not any(row.cells[1:] for row in rows) and any(cells[1:] and columns_under(cells) for cells in spaced):
        return grid_of(_WIDE_GAP.sub("\t", text)).rows  # a table that was copied from a page
    filled = [[cell for cell in row.cells if cell] for row in rows]
    line = filled[0] if len(rows) == 1 and not columns_under(filled[0]) else []
    if line[1 + (delimiter == ",") :] and not any(map(_NO_NAME.fullmatch, line)):
        return [Row(rows[0].number, [cell]) for cell in line]
    sides = [*zip_longest(*(cells for cells in filled if cells[1:]), fillvalue="")]
    is_typed = delimiter == "," and len(sides) == 2 and not re.search(r",[^\s,]", text)
    is_typed &= not (line and all(" " in cell for cell in line))  # one child, or two?
    if is_typed and all(map(_could_be_names, sides)) and not columns_under([side[0] for side in sides]):
        return [Row(row.number, [", ".join(cells)]) for row, cells in zip(rows, filled, strict=True)]
    return rows


def _could_be_names(cells: tuple[str, ...]) -> bool:
    """Houses and groups repeat themselves."""
    names = [cell for cell in cells if not _NO_NAME.fullmatch(cell)]
    return 2 * len(set(names) if cells[3:] else names) > len(cells)


def _only_column(rows: list[Row]) -> Columns | None:
    """With no headings: the one that has words, where the others have only numbers, dates and the like."""
    places = {at for row in rows for at, cell in enumerate(row.cells) if not _NO_NAME.fullmatch(cell)}
    is_single = all(not any(row.cells[1:]) for row in rows)
    return Columns([0] if is_single else [*places], "first_last") if is_single or len(places) == 1 else None


def _name_in(parts: list[str], is_surname_first: bool) -> Name:
    if _WITHOUT_SPACES.fullmatch("".join(parts)):  # the surname leads, and goes with the name
        return Name("".join(parts if is_surname_first else parts[::-1]).replace(" ", ""))
    if len(parts := [part for part in parts if part]) > 1:
        first, last = parts[1::-1] if is_surname_first else parts[:2]
        return Name(first.removesuffix(f" {last}").removeprefix(f"{last}, "), last)
    last, comma, first = "".join(parts).partition(",")
    if comma and first.strip():
        return Name(first.partition(",")[0].strip(), last)
    words = last.split()
    capitals = [word for word in words if word.isupper() and len(word) > 2]
    if capitals and words[0] in capitals and len(capitals) < len(words):  # SMITH John
        return Name(" ".join(word for word in words if word not in capitals), " ".join(capitals))
    words = words[-1:] + words[:-1] if is_surname_first else words
    return Name("".join(words[:1]), " ".join(words[1:]), is_split_sure=len(words) < 3)
