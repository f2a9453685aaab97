"""Our workbooks, as two other programs read them."""

import io
from datetime import date, datetime
from itertools import count

from openpyxl import load_workbook
from python_calamine import CalamineWorkbook

from webapp.sheets import workbook as writer
from webapp.sheets.workbook import Sheet, workbook


def written(*sheets):
    return io.BytesIO(b"".join(workbook(sheets)))


def test_each_cell_keeps_its_kind():
    row = ["=1+1", "1/2", " <b>&李", 7, 2.5, date(2030, 1, 2), datetime(2030, 1, 2, 9, 30), None, *range(30)]
    sheet = load_workbook(written(Sheet("A & B", [["Name"], row])))["A & B"]
    assert [cell.value for cell in sheet[2]] == [*row[:5], datetime(2030, 1, 2), *row[6:]]
    assert sheet["A2"].data_type == "s"


def test_text_that_xml_cannot_hold_comes_back_the_same():
    rows = [["a\x1bb", "_x0041_"]]
    assert CalamineWorkbook.from_filelike(written(Sheet("A", rows))).get_sheet_by_index(0).to_python() == rows


def test_rows_that_do_not_fit_go_on_in_another_sheet(monkeypatch):
    monkeypatch.setattr(writer, "MOST_ROWS", 3)
    book = load_workbook(
        written(Sheet("Hands", [["n"], [1], [2], [3], [4], [5]]), Sheet("Full", [["n"], [1], [2]]))
    )
    assert {sheet.title: [n for (n,) in sheet.values] for sheet in book} == {
        "Hands": ["n", 1, 2],
        "Hands 2": ["n", 3, 4],
        "Hands 3": ["n", 5],
        "Full": ["n", 1, 2],
    }


def test_it_is_sent_while_rows_are_still_coming():
    made = count()
    parts = workbook([Sheet("A", ([next(made)] for _ in range(100_000)))])
    sent = 0
    while sent < 20_000:
        sent += len(next(parts))
    assert next(made) < 20_000
