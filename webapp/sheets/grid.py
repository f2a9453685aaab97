"""The one step that turns a paste or a file into rows of cells, for hands and names alike."""

import csv
import io
import re
import unicodedata
from statistics import mode
from typing import NamedTuple
from zipfile import ZipFile

from solver.tokens import narrow
from webapp.game.refusal import Refused

LARGEST_WORKBOOK, LARGEST_UNPACKED, MOST_CELLS = 2**20, 20 * 2**20, 2_000_000
_CODE_PAGES = {"en": "cp1252", "es": "cp1252", "zh_Hans": "gb18030"}
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!/)>')
_REPEATS = re.compile(rb'(rows|columns)-repeated="(\d+)"')


class Row(NamedTuple):
    number: int  # of the line where it begins
    cells: list[str]


class Grid(NamedTuple):
    rows: list[Row]  # none is blank
    delimiter: str


def text_of_file(data: bytes, language: str) -> str:
    """What copying its cells would give."""
    from bs4 import UnicodeDammit  # here, like the library below, since only a worker needs it

    if data.startswith(b"PK\x03\x04"):
        return _first_sheet(data)
    text = UnicodeDammit(data, user_encodings=["utf-8", _CODE_PAGES[language]]).unicode_markup or ""
    if "\0" in text:
        raise Refused("not_a_list")
    return text


def _first_sheet(data: bytes) -> str:
    from python_calamine import CalamineWorkbook

    try:
        _check_size(data)
        rows = CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_index(0).to_python(False)
    except Refused:
        raise
    except Exception:  # a damaged zip fails in many ways
        raise Refused("not_a_list") from None
    text = io.StringIO()
    cells = (
        [int(each) if isinstance(each, float) and each % 1 == 0 else each for each in row] for row in rows
    )
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(cells)
    return re.sub(r"(?m)\t+$", "\t", text.getvalue())


def _check_size(data: bytes) -> None:
    """A sheet is read as one rectangle, so a single far cell could fill the memory."""
    workbook = ZipFile(io.BytesIO(data))
    if len(data) > LARGEST_WORKBOOK or sum(part.file_size for part in workbook.infolist()) > LARGEST_UNPACKED:
        raise Refused("file_too_large")
    for xml in map(workbook.read, workbook.namelist()):
        places = _FILLED_CELL.findall(xml)  # of an .xlsx. An .ods counts its gaps instead.
        heights, widths = [int(row) for _, row in places], [26 ** len(column) for column, _ in places]
        height = 0
        for row in xml.split(b"</table:table-row>"):
            height += 1 + sum(int(n) for kind, n in _REPEATS.findall(row) if kind == b"rows")
            if (last := row.rfind(b"office:value-type")) > 0:
                heights.append(height)
                widths.append(
                    26 + sum(int(n) for _, n in _REPEATS.findall(row, row.find(b">"), row.find(b">", last)))
                )
        if max(heights, default=0) * max(widths, default=0) > MOST_CELLS:
            raise Refused("file_too_large")


def grid_of(text: str) -> Grid:
    """A likelier mark of punctuation is the delimiter only if it does clearly better."""
    text = "".join(map(_plain, text))
    best, *others = (Grid(_rows(text, each), each) for each in "\t|;," if each in text or each == "\t")
    for other in others:
        old, new = ([len(row.cells) for row in each.rows if row.cells[1:]] for each in (best, other))
        if new and (len(new) >= 2 * len(old) or (len(new) > len(old) and mode(new) > mode(old))):
            best = other
    return best


def _plain(mark: str) -> str:
    if mark.isspace():
        return mark if mark in "\t\r\n" else "\n" if mark in "\v\f\x85\u2028\u2029" else " "
    is_hidden = unicodedata.category(mark) in ("Cc", "Cf", "Cs") and mark not in "\u200c\u200d"
    return "" if is_hidden else "," if mark == "،" else narrow(mark)


def _rows(text: str, delimiter: str, quotes: bool = True) -> list[Row]:
    lines = io.StringIO(text, newline=None)
    mark = '"' if quotes else None
    reader = csv.reader(lines, delimiter=delimiter, quotechar=mark, skipinitialspace=True, strict=True)
    rows, number = [], 1
    try:
        for cells in reader:
            if re.search(r"[^\s\"'`,;|:=_*#~–\[\]{}-]", "".join(cells)):  # not blank, nor a ruled line
                rows.append(Row(number, [" ".join(cell.split()) for cell in cells]))
            number = reader.line_num + 1
    except csv.Error:  # the quotes are somebody's punctuation
        if not quotes:
            raise Refused("not_a_list") from None
        return _rows(text, delimiter, quotes=False)
    return rows
