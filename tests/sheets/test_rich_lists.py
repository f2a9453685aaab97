"""Lists with negative, fraction, decimal, power and term cards."""

from datetime import date

import pytest

from tests.sheets.test_pasted_list import outcomes
from tests.sheets.workbooks import workbook
from webapp.sheets.grid import text_of_file
from webapp.sheets.pasted_list import Choice, read_list

MIXED, PLAIN = (-3, "1/2", "0.5", 8), (3, 3, 8, 8)
TERMS = ("2n@4", "n+3@4", 5, 6)


@pytest.mark.parametrize(
    "text",
    [
        "-3 1/2 0.5 8\n3 3 8 8",
        "−3, ½, .5, 8.\n3, 3, 8, 8.",
        "-3;1/2;0,5;8\n3;3;8;8",
        "1\t-3\t1/2\t0.5\t8\n2\t3\t3\t8\t8",
        "1) (-3, 1/2, 0.50, 8)\n2) (3, 3, 8, 8)",
        "Day 1 - -3, 1/2, 0.5, 8\nDay 2 - 3, 3, 8, 8",
        "- -3 1/2 0.5 8 = 24\n- 3 3 8 8 = 24",
        "-3 1/2 0.5 8\t(-3)*(1/2+0.5)*8\n3 3 8 8\t8/(3-8/3)",
        "-3,1/2,0.5,8_3,3,8,8",
    ],
)
def test_they_are_found_as_other_cards_are(text):
    assert outcomes(text) == [MIXED, PLAIN]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("√16 2 3 4\n2 9 7 3^2\n2³ 1½ 4 4", [("√16", 2, 3, 4), (2, 9, 7, "3²"), ("2³", "3/2", 4, 4)]),
        ("1\t3\t4\t6\t-8\n2\t2\t5\t9\t-1", [(3, 4, 6, -8), (2, 5, 9, -1)]),
        ("1 1/2\t4\t4\t1", [("3/2", 4, 4, 1)]),
        ("0.5 6 8 2\n1.5 4 4 1", [("0.5", 6, 8, 2), ("1.5", 4, 4, 1)]),
        ("1.5\t4\t4\t1\n2.5\t4\t6\t8", [("1.5", 4, 4, 1), ("2.5", 4, 6, 8)]),
        ("2n n+3 5 6 n=4\n2n, n + 3, 5, 6 (n = 4)\n2n@4 n+3@4 5 6", [TERMS] * 3),
        ("n = 4\n2n n+3 5 6", ["heading", TERMS]),
        ("2n n+3 5 6", ["letter_value"]),
        ("2n@4 n+3@5 5 6", ["letter_value"]),
        ("6\t2-Jan\t8\t2\n2026-01-02\t6\t2026-03-04\t2", ["date", "date"]),
        # Dates, times and dashes stay what they were.
        ("12/9\t3\t3\t8\t8\n13/9\t3\t3\t8\t8", [PLAIN, PLAIN]),
        ("3 3 8 8 7.25", [PLAIN]),
        ("Mon - 3 3 8 8\n1/2/3/4\n-1 5 5 5", [PLAIN, (1, 2, 3, 4), (-1, 5, 5, 5)]),
    ],
)
def test_what_else_a_line_may_mean(text, expected):
    assert outcomes(text) == expected


@pytest.mark.parametrize(("text", "part"), [("3 3 8 8 -2", "-2"), ("1.5 4 4 1\n2.5 4 6 8", "1.")])
def test_what_could_have_been_a_card_is_named(text, part):
    assert read_list(text, Choice()).lines[0].left_out == [part]


def test_a_workbooks_numbers_and_dates():
    rows = [["Card 1", "Card 2", "Card 3", "Card 4"], [-3, 1 / 3, 0.5, 8], [6, date(2026, 1, 2), 8, 2]]
    assert outcomes(text_of_file(workbook(rows), "en")) == ["heading", (-3, "1/3", "0.5", 8), "date"]
