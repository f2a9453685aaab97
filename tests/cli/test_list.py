"""`solve --list`."""

import json

import pytest

from tests.cli.test_terminal import run
from tests.sheets.workbooks import workbook

SHEET = "Nº;Carta 1;Carta 2;Carta 3;Carta 4;Objetivo\r\n1;3;3;8;8;24\r\n3;1;1;1;1;24\r\n"


@pytest.fixture
def solve(tmp_path):
    def solve(data, *flags):
        (tmp_path / "list").write_bytes(data)
        return run("solve", "--list", str(tmp_path / "list"), "--json", *flags)

    return solve


def hands(result):
    return [json.loads(line)["cards"] for line in result.stdout.splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_spreadsheet_is_read_and_what_was_left_out_is_said(solve, encoding):
    result = solve(SHEET.encode(encoding))
    assert hands(result) == [[3, 3, 8, 8], [1, 1, 1, 1]]
    assert "Left out beside the cards: “1”, “24”, “3”" in result.stderr


def test_a_workbooks_first_sheet_is_read(solve):
    result = solve(workbook([["No", "Card 1", "Card 2", "Card 3", "Card 4"], [7, 3, 3, 8, 8]]))
    assert (result.exit_code, hands(result)) == (0, [[3, 3, 8, 8]])


@pytest.mark.parametrize("data", [b"", b"Week 3\nnothing yet\n", b"\x00\x01", b"PK\x03\x04"])
def test_a_file_with_no_hands_fails_and_says_so(solve, data):
    result = solve(data)
    assert (result.exit_code, hands(result), bool(result.stderr)) == (2, [], True)


def test_a_file_with_no_mark_is_in_the_code_page_of_the_users_language(solve, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    assert hands(solve("第4题：2，3，4，5".encode("gbk"))) == [[2, 3, 4, 5]]


def test_five_card_hands_are_not_taken_in_silence(solve):
    data = b"3 3 8 8 1\n5 5 5 1 2\n"
    refused = solve(data)
    assert (refused.exit_code, "--cards 5" in refused.stderr) == (2, True)
    assert hands(solve(data, "--cards", "5")) == [[3, 3, 8, 8, 1], [5, 5, 5, 1, 2]]


def test_cards_that_are_no_integers_are_strings_in_a_list_or_among_flags(solve):
    typed = run("solve", "--json", "-3", "-1/2", "--target", "24", "-.5", "8")
    assert hands(typed) == hands(solve(b"-3,-1/2,-0.5,8")) == [[-3, "-1/2", "-0.5", 8]]
    assert "No such option" in run("solve", "-3", "8", "--jsno").stderr
    assert run("check", "-3 -8", "-3*-8").exit_code == 0
