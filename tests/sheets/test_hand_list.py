import pickle

import pytest
from flask import Flask
from flask_babel import Babel
from hypothesis import given
from hypothesis import strategies as st

from solver import Rules
from webapp.game.dealing.hand_list import MOST_HANDS, as_link
from webapp.sheets.hand_list import MOST_LINES, preview, read_hand_list, read_link
from webapp.wording.hand_list import explain_line

TWO_HANDS = [(3, 3, 8, 8), (1, 5, 11, 13)]


def outcomes(text):
    return [line.cards or line.problem for line in read_hand_list(text)]


@pytest.mark.parametrize(
    "text",
    [
        "3 3 8 8\nA 5 J K",
        "\ufeff3,3,8,8\r\n\r\n,,,\r\na,5,j,k\r\n",
        "3;3;8;8;;\r1;5;11;13;;\r",
        "\t3\t3\t8\t8\t\n\t1\t5\t11\t13",
        '"3","3","8","8"\n"","",""\n"A, 5, J, K"',
        "“3 3 8 8”\n'1 '5 '11 '13",
        "3, 3; 8 8\n[1, 5, 11, 13]",
        "３，３，８，８\n1、5、11、13",
        "1. 3 3 8 8\n2) A 5 J K",
        "Hand 1: 3 3 8 8\n• A 5 J K",
        "3 3 8 8 = 24\n1,5,11,13=24",
        "3.0,3.0,8.0,8.0\n1,0;5,0;11,00;13",
        '1\t3 3 8 8\n2,"1,5,11,13"',
        "3,3,8,8_1,5,11,13",
    ],
)
def test_hands_are_read_however_they_are_written(text):
    assert outcomes(text) == TWO_HANDS


@pytest.mark.parametrize(
    "text",
    [
        "Year 7, set 2\n3,3,8,8\n1,5,11,13",
        "sep=;\n3;3;8;8\n1;5;11;13",
        "A,B,C,D\n3,3,8,8\n1,5,11,13",
        "Q1 Q2 Q3 Q4\n3,3,8,8\n1,5,11,13",
        "#,A,B,C,D\n7,3,3,8,8\n9,1,5,11,13",
        "No;First;Second;Third;Fourth\n1;3;3;8;8\n2;1;5;11;13",
        "Hand,Card 1,Card 2,Card 3,Card 4,Points\n1,3,3,8,8,5\n2,1,5,11,13,2",
        "Cards\tLevel\n3 3 8 8\thard\nA 5 J K\t2",
        ",0,1,2,3\n0,3,3,8,8\n1,1,5,11,13",
    ],
)
def test_a_heading_is_skipped_and_says_which_columns_are_cards(text):
    assert outcomes(text) == ["heading", *TWO_HANDS]


def test_hands_that_count_up_are_still_hands():
    assert outcomes("1,2,3,4\n2,5,5,9\n3,3,8,8") == [(1, 2, 3, 4), (2, 5, 5, 9), (3, 3, 8, 8)]
    assert outcomes("1 2 3 4 5\n2 3 4 5 6") == [(1, 2, 3, 4, 5), (2, 3, 4, 5, 6)]


def test_a_long_column_of_row_numbers_is_dropped_with_a_note():
    lines = read_hand_list("\n".join(f"{row}\t3\t3\t8\t8" for row in range(1, 7)))
    assert [(line.cards, line.part) for line in lines] == [((3, 3, 8, 8), f"{row}") for row in range(1, 7)]


def test_a_short_column_that_may_be_row_numbers_is_not_guessed_at():
    assert outcomes("1,3,3,8,8\n2,1,5,5,5") == ["row_number", "row_number"]


@pytest.mark.parametrize(
    ("text", "problem", "part"),
    [
        ("3 3 8 x", "not_a_card", "x"),
        ("3 3 8 -8", "not_a_card", "-8"),
        ("3.5 3 8 8", "not_a_card", "3.5"),
        ("3,5;3;8", "not_a_card", "3,5"),
        ("1.000 3 8 8", "not_a_card", "1.000"),
        ("3388", "too_high", "3388"),
        ("7", "too_few", ""),
        ("1 2 3 4 5 6", "too_many", ""),
        ("3,,8,8", "gap", ""),
        (",3,8,8", "gap", ""),
        ("3 3 8 8\t24", "extra_cell", "24"),
        ("3 3 8 8 = 36", "other_target", "36"),
        ("3 " * 400, "too_long", ""),
    ],
)
def test_a_bad_line_is_named_and_the_rest_is_kept(text, problem, part):
    bad, good = read_hand_list(f"\n{text}\n9 9 4 6")
    assert (bad.number, bad.cards, bad.problem, bad.part) == (2, None, problem, part)
    assert good.cards == (9, 9, 4, 6)


def test_words_among_the_hands_are_a_fault_unless_set_as_a_heading():
    assert outcomes("3 3 8 8\nbanana\nHard ones:")[1:] == ["not_a_card", "heading"]


def test_hands_past_the_limit_are_named():
    assert outcomes("3 3 8 8\n" * 202)[MOST_HANDS - 1 :] == [(3, 3, 8, 8), "too_many_hands", "too_many_hands"]
    assert outcomes("3 3 8 8\n" * 5000)[MOST_LINES:] == ["too_many_lines"]


def test_a_preview_has_levels_and_ways_under_the_rules():
    lines = pickle.loads(pickle.dumps(preview("3 3 8 8\n1 1 1 1\n2 2 6 6 = 24", Rules())))
    assert [(line.level, line.ways) for line in lines[:2]] == [("expert", 1), (None, 0)]
    assert preview("4 9 = 36", Rules(target=36))[0].ways == 1


@given(st.lists(st.lists(st.integers(0, 100), min_size=2, max_size=5).map(tuple), min_size=1))
def test_a_link_gives_back_its_hands(hands):
    assert [line.cards for line in read_link(as_link(hands))] == hands
    assert outcomes(as_link(hands)) == hands


PIECES = st.sampled_from(
    [*"0123 \t,,;\n\n\r\"'.)#=_|:AKb²٣\ud800", "Card 1", "Cards", "No", "1,2,3", "9" * 5000]
)


@given(st.text() | st.lists(PIECES, max_size=60).map("".join))
def test_any_text_gives_lines_that_are_hands_or_explained(text):
    app = Flask(__name__)
    Babel(app)
    with app.test_request_context():
        for line in read_hand_list(text):
            assert (line.cards is None) != (line.problem is None)
            assert line.cards or explain_line(line).encode()
