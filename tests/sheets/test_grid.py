import io
import zipfile

import pytest
import xlsxwriter

from tests.sheets.workbooks import workbook
from webapp.game.refusal import Refused
from webapp.sheets.grid import LARGEST_UNPACKED, grid_of, text_of_file

ODS = "application/vnd.oasis.opendocument.spreadsheet"


def cells(text):
    return [row.cells for row in grid_of(text).rows]


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(rows):
    table = f'<office:body><office:spreadsheet><table:table table:name="A">{rows}</table:table>'
    content = f"<office:document-content>{table}</office:spreadsheet></office:body></office:document-content>"
    return zipped({"mimetype": ODS, "META-INF/manifest.xml": "<manifest:manifest/>", "content.xml": content})


def ods_row(*values, before="", repeated=1):
    kinds = {str: 'string"><text:p>{}</text:p', int: 'float" office:value="{0}"><text:p>{0}</text:p'}
    inner = (
        f'<table:table-cell office:value-type="{kinds[type(each)].format(each)}></table:table-cell>'
        for each in values
    )
    return (
        f'<table:table-row table:number-rows-repeated="{repeated}">{before}{"".join(inner)}</table:table-row>'
    )


def far_cell(place):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", 1)
        sheet.write(place, 1)
    return file.getvalue()


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [
        *(("1×2×3×4", "utf-8", language) for language in ("en", "zh_Hans")),
        *(("Siân Davies", encoding, "es") for encoding in ("cp1252", "utf-8", "utf-8-sig", "utf-16")),
        *(("第4题：2 3 4 5", encoding, "zh_Hans") for encoding in ("gbk", "utf-8", "utf-16")),
        ("第4题：2 3 4 5", "utf-8", "en"),
    ],
)
def test_a_file_is_decoded_by_its_mark_then_as_utf_8_and_then_by_the_users_language(text, encoding, language):
    assert text_of_file(text.encode(encoding), language) == text


def test_a_quoted_cell_may_hold_a_line_break_or_a_tab_and_a_stray_quote_swallows_nothing():
    assert cells('a,"b\nc"\nd,"e\tf"\n') == [["a", "b c"], ["d", "e f"]]
    assert [row.number for row in grid_of('a,"b\nc"\n\nd,e').rows] == [1, 4]
    assert cells('"a\nb\n"c') == [['"a'], ["b"], ['"c']]


def test_a_workbook_reads_as_its_cells_would_be_pasted():
    rows = [["Name", "Card"], ["Siân\nDavies", 8], ["=1+1", 2.5]]
    assert cells(text_of_file(workbook(rows), "en")) == [
        ["Name", "Card"],
        ["Siân Davies", "8"],
        ["=1+1", "2.5"],
    ]
    padding = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    assert cells(text_of_file(ods(ods_row("Siân", 8) + padding), "en")) == [["Siân", "8"]]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not_a_list"),
        (workbook([[1]])[:900], "not_a_list"),
        (zipped({"word/document.xml": "<p/>"}), "not_a_list"),
        (zipped({"xl/sheet.xml": " " * (LARGEST_UNPACKED + 1)}), "file_too_large"),
        (far_cell("XFD1048576"), "file_too_large"),
        (ods(ods_row(1, repeated=1_000_000)), "file_too_large"),
        (
            ods(
                ods_row(1, repeated=2000, before='<table:table-cell table:number-columns-repeated="16000"/>')
            ),
            "file_too_large",
        ),
    ],
    ids=[
        "a picture",
        "cut short",
        "a document",
        "unpacks too far",
        "a far cell",
        "many rows",
        "many columns",
    ],
)
def test_what_is_no_list_or_too_large_is_refused(data, reason):
    with pytest.raises(Refused, match=reason):
        text_of_file(data, "en")
