"""CSV that opens rightly in a spreadsheet."""

import csv
import io
import re
import time
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from flask import Response, stream_with_context

Row = Sequence[str | int | float | None]

# Text that a spreadsheet would run, or turn into a number, a date, a time or a truth value.
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic)[a-z]*"
_MISREAD = re.compile(
    rf"\s*[=+\-@#].*|true|false|(?=.*\d)(?:[\d\s.,:/()%$€£e+\-年月日]|[ap]m|{_MONTH})+", re.I | re.S
)


def as_text(cell: str) -> str:
    """The apostrophe is every spreadsheet's mark for plain text."""
    marked = f"'{cell}" if _MISREAD.fullmatch(unicodedata.normalize("NFKC", cell)) else cell
    # Where the list separator is a semicolon, what follows one starts a cell of its own.
    return re.sub(r";(?=[\s\"]*[=+\-@])", ";'", marked)


def download(name: str, pages: Iterable[Iterable[Row]]) -> Response:
    def chunks() -> Iterator[str]:
        yield "\ufeff"  # without it, Excel does not read UTF-8
        for page in pages:
            chunk = io.StringIO()
            csv.writer(chunk).writerows(
                [as_text(c) if isinstance(c, str) else c for c in row] for row in page
            )
            yield chunk.getvalue()
            time.sleep(0.001)  # lets the clocks tick during a long download

    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(stream_with_context(chunks()), mimetype="text/csv", headers=headers)
