"""Rows as an .xlsx file, whose numbers and dates read rightly in every region."""

import io
from collections.abc import Sequence
from datetime import date

Cell = str | int | float | date | None
Row = Sequence[Cell]


def workbook(rows: Sequence[Row]) -> bytes:
    """The first row is the heading. Text stays text."""
    import xlsxwriter  # here, since only a worker needs it

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        for at, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, str) and cell:
                    sheet.write_string(at, column, cell, None if at else bold)
                elif cell != "":
                    sheet.write(at, column, cell)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return file.getvalue()
