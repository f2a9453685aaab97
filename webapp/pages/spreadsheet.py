"""Downloads that open rightly in a spreadsheet."""

import csv
import io
import re
import time
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain

from flask import Response, stream_with_context

from webapp.sheets.workbook import Row, Sheet, workbook

Pages = Iterable[Iterable[Row]]  # of a sheet, each of which takes little time to make
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

# Text that a spreadsheet would run, or turn into a number, a date, a time or a truth value.
# A month takes its whole word, or "marmarmar…" would be tried in every way that it can be cut up.
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic)[a-z]*(?![a-z])"
_MISREAD = re.compile(
    rf"\s*[=+\-@#].*|true|false|(?=.*\d)(?:[\d\s.,:/()%$€£e+\-年月日]|[ap]m|{_MONTH})+", re.I | re.S
)


def as_text(cell: str) -> str:
    """The apostrophe is every spreadsheet's mark for plain text."""
    marked = f"'{cell}" if _MISREAD.fullmatch(unicodedata.normalize("NFKC", cell)) else cell
    # Where the list separator is a semicolon, what follows one starts a cell of its own.
    return re.sub(r";(?=[\s\"]*[=+\-@])", ";'", marked)


def download(name: str, kind: str, sheets: dict[str, Pages]) -> Response:
    """`kind` is csv or xlsx. A CSV file has only the first of the sheets."""
    headers = {"Content-Disposition": f'attachment; filename="{name}.{kind}"'}
    if kind == "csv":
        text = _csv(next(iter(sheets.values())))
        return Response(stream_with_context(text), mimetype="text/csv", headers=headers)
    book = workbook(Sheet(title, chain.from_iterable(_with_breaks(each))) for title, each in sheets.items())
    return Response(stream_with_context(book), mimetype=XLSX, headers=headers)


def _with_breaks(pages: Pages) -> Iterator[Iterable[Row]]:
    for page in pages:
        yield page
        time.sleep(0.001)  # lets the clocks tick during a long download


def _csv(pages: Pages) -> Iterator[str]:
    yield "\ufeff"  # without it, Excel does not read UTF-8
    for page in _with_breaks(pages):
        chunk = io.StringIO()
        csv.writer(chunk).writerows([as_text(c) if isinstance(c, str) else c for c in row] for row in page)
        yield chunk.getvalue()
