import csv
import io
import time
from datetime import date
from urllib.error import HTTPError

import pytest
from openpyxl import load_workbook

from webapp.game.people.names import sort_key
from webapp.pages.spreadsheet import as_text

NAMES = ["=1+1", "8-4", "<b>Zoë</b>"]


@pytest.fixture(scope="module")
def finished(server):
    host = server.client()
    room = host.ask("host", hands="2 4 6 12\n3 3 8 8", typed_names=True)["room"]
    pupils = [server.client() for _ in NAMES]
    for pupil, name in zip(pupils, NAMES, strict=True):
        pupil.ask("join", code=room["code"])
        pupil.ask("rename", name=name)
    host.ask("next")
    pupils[0].ask("hint")
    pupils[0].ask("answer", text="12+6+4+2")
    pupils[1].ask("answer", text="4x6")
    pupils[1].ask("skip")
    host.ask("next")
    host.ask("next")
    pupils[2].ask("join", code=room["code"])
    pupils[2].ask("answer", text="3+3+8+8")
    host.ask("next")
    host.ask("next")
    return f"/report/{room['host']['id']}", host.cookie, pupils[0].cookie


def test_the_csv_keeps_names_and_answers_as_text(server, finished):
    path, host, _ = finished
    raw = server.get(f"{path}.csv", Cookie=host).read()
    assert raw.startswith(b"\xef\xbb\xbf")
    rows = {row["Name"]: row for row in csv.DictReader(io.StringIO(raw.decode("utf-8-sig")))}
    assert set(rows) == {"'=1+1", "'8-4", "<b>Zoë</b>"}
    solver = rows["'=1+1"]
    assert (solver["Right answers"], solver["Hints"], solver["Round 1 (2 4 6 12): Answer"]) == (
        "1",
        "1",
        "12+6+4+2 = 24",
    )


def test_the_page_escapes_names_and_puts_the_hardest_hand_first(server, finished):
    path, host, _ = finished
    page = server.get(path, Cookie=host).read().decode()
    assert "&lt;b&gt;Zoë&lt;/b&gt;" in page
    assert page.index("Solved by 0 of 3") < page.index("Solved by 1 of 3")


@pytest.mark.parametrize("suffix", ["", ".csv", ".xlsx"])
def test_only_the_host_sees_it(server, finished, suffix):
    path, _, pupil = finished
    with pytest.raises(HTTPError, match="404"):
        server.get(path + suffix, Cookie=pupil)


@pytest.mark.parametrize(
    "cell", ["=A1", "+1", "-x", "@sum", "＝1", " =1", "8-4", "1/2", "007", "1e5", "Mar 3", "TRUE", "3:15 pm"]
)
def test_what_a_spreadsheet_would_misread_is_marked_as_text(cell):
    assert as_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["May", "Sam 2", "李小龙", "8÷(3−8÷3) = 24", ""])
def test_plain_text_is_left_alone(cell):
    assert as_text(cell) == cell


def test_no_typed_answer_holds_up_a_download():
    cell, began = "mar" * 19 + "1 (Could not be read)", time.process_time()
    assert [as_text(cell) for _ in range(10)] == [cell] * 10
    assert time.process_time() - began < 0.1


def test_the_csv_has_the_date_the_levels_and_the_wrong_answers(server, finished):
    path, host, _ = finished
    rows = csv.DictReader(io.StringIO(server.get(f"{path}.csv", Cookie=host).read().decode("utf-8-sig")))
    row = next(row for row in rows if row["Name"] == "'8-4")
    assert abs(date.fromisoformat(row["Date"]) - date.today()).days <= 1
    assert (row["Rules"], row["Wrong answers"], row["Skips"]) == ("Make 24", "1", "1")
    assert row["Round 1 (2 4 6 12): Wrong answers"] == "4×6 (Not each card once)"
    assert row["Round 2 (3 3 8 8): Level"] == "Expert"


def test_workbooks_hold_numbers_as_numbers_and_names_as_text(server, finished):
    path, host, pupil = finished

    def table(address, cookie):
        head, *rows = load_workbook(io.BytesIO(server.get(address, Cookie=cookie).read())).active.rows
        return [{name.value: cell for name, cell in zip(head, row, strict=True)} for row in rows]

    solver = next(row for row in table(f"{path}.xlsx", host) if row["Name"].value == "=1+1")
    assert (solver["Name"].data_type, solver["Round 1 (2 4 6 12): Seconds"].data_type) == ("s", "n")
    attempt = table("/history.xlsx", pupil)[0]
    assert attempt["Seconds"].data_type == "n"
    assert (attempt["Hand"].value, attempt["Rules in words"].value) == ("2 · 4 · 6 · 12", "Make 24")


def test_names_sort_as_in_a_register():
    assert sorted(["zoe", "Sam 10", "Álvaro", "Sam 2", "bea"], key=sort_key) == [
        "Álvaro",
        "bea",
        "Sam 2",
        "Sam 10",
        "zoe",
    ]
