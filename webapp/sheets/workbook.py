"""Rows as an .xlsx file, whose numbers and dates read rightly in every region.

It is written as the rows come, so a long one needs no memory and can be sent a little at a time."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from html import escape
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

Cell = str | int | float | date | None
Row = Sequence[Cell]

MOST_ROWS = 1_048_576  # that Excel shows of a sheet
ROWS_MEASURED, WIDEST = 50, 40
_DAY_ZERO = datetime(1899, 12, 30)
# What XML cannot hold is written as _x001B_, and so must be the start of any text that looks like that.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|[_](?=x[0-9a-fA-F]{4}_)")

_XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN, _LINKS = f"{_SCHEMAS}/spreadsheetml/2006/main", f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPES = "application/vnd.openxmlformats"
_PLAIN, _BOLD, _DAY, _MOMENT = range(4)  # their places in `cellXfs`
_STYLES = f"""<styleSheet xmlns="{_MAIN}"><numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/>
<numFmt numFmtId="165" formatCode="yyyy-mm-dd hh:mm"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="165" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>"""


class Sheet(NamedTuple):
    name: str
    rows: Iterable[Row]  # the first is the heading


class _Pipe(io.RawIOBase):
    """A file that cannot be wound back, so what has been written to it can be sent."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def drain(self) -> Iterator[bytes]:
        if self._written:
            taken, self._written = self._written, bytearray()
            yield bytes(taken)


def workbook(sheets: Iterable[Sheet]) -> Iterator[bytes]:
    """Text stays text. A sheet with too many rows goes on in another, under the same heading."""
    pipe, names = _Pipe(), []
    with ZipFile(pipe, "w", ZIP_DEFLATED) as book:
        for sheet in chain.from_iterable(map(_cut_to_fit, sheets)):
            names.append(sheet.name)
            with book.open(f"xl/worksheets/sheet{len(names)}.xml", "w") as part:
                for text in _worksheet(iter(sheet.rows)):
                    part.write(text.encode())
                    yield from pipe.drain()
        for path, text in _contents(names).items():
            book.writestr(path, _XML + text)
    yield from pipe.drain()


def _cut_to_fit(sheet: Sheet) -> Iterator[Sheet]:
    rows = iter(sheet.rows)
    heading = next(rows)
    yield Sheet(sheet.name, chain([heading], islice(rows, MOST_ROWS - 1)))
    for number, first in enumerate(rows, 2):
        yield Sheet(f"{sheet.name} {number}", chain([heading, first], islice(rows, MOST_ROWS - 2)))


def _worksheet(rows: Iterator[Row]) -> Iterator[str]:
    first = list(islice(rows, ROWS_MEASURED))
    widths = [min(max(map(_width, column)) + 2, WIDEST) for column in zip_longest(*first)]
    letters = [_letters(at) for at in range(len(widths))]
    yield f'{_XML}<worksheet xmlns="{_MAIN}"><sheetViews><sheetView workbookViewId="0">'
    yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
    yield "</sheetView></sheetViews><cols>"
    for at, width in enumerate(widths, 1):
        yield f'<col min="{at}" max="{at}" width="{width}" customWidth="1"/>'
    yield "</cols><sheetData>"
    for number, row in enumerate(chain(first, rows), 1):
        style = _BOLD if number == 1 else _PLAIN
        cells = (_cell(f"{letters[at]}{number}", cell, style) for at, cell in enumerate(row))
        yield f'<row r="{number}">{"".join(cells)}</row>'
    yield "</sheetData></worksheet>"


def _width(cell: Cell) -> int:
    return sum(2 if mark >= "\u2e80" else 1 for mark in str(cell or ""))  # Chinese is twice as wide


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _cell(place: str, cell: Cell, style: int) -> str:
    if cell is None or cell == "":
        return ""
    if isinstance(cell, str):
        text = _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", escape(cell, quote=False))
        return f'<c r="{place}" s="{style}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>'
    if isinstance(cell, date):
        moment, style = (
            (cell, _MOMENT) if isinstance(cell, datetime) else (datetime.combine(cell, time()), _DAY)
        )
        cell = (moment - _DAY_ZERO) / timedelta(days=1)
    return f'<c r="{place}" s="{style}"><v>{cell}</v></c>'


def _contents(names: list[str]) -> dict[str, str]:
    """The parts that say what sheets there are."""
    parts = [("worksheet", f"worksheets/sheet{at}.xml") for at in range(1, len(names) + 1)]
    parts.append(("styles", "styles.xml"))
    sheets = "".join(
        f'<sheet name="{escape(name)}" sheetId="{at}" r:id="rId{at}"/>' for at, name in enumerate(names, 1)
    )
    types = "".join(
        f'<Override PartName="/xl/{path}" ContentType="{_TYPES}-officedocument.spreadsheetml.{kind}+xml"/>'
        for kind, path in [("sheet.main", "workbook.xml"), *parts]
    )
    return {
        "xl/styles.xml": _STYLES,
        "xl/workbook.xml": f'<workbook xmlns="{_MAIN}" xmlns:r="{_LINKS}">'
        f"<bookViews><workbookView/></bookViews><sheets>{sheets}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": _links(parts),
        "_rels/.rels": _links([("officeDocument", "xl/workbook.xml")]),
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{_TYPES}-package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{types}</Types>',
    }


def _links(parts: list[tuple[str, str]]) -> str:
    links = "".join(
        f'<Relationship Id="rId{at}" Type="{_LINKS}/{kind}" Target="{path}"/>'
        for at, (kind, path) in enumerate(parts, 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'
