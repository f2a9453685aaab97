import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.game.dealing.hand_list import MOST_HANDS
from webapp.sheets.pasted_list import MOST_LINES, Choice, read_list
from webapp.wording.pasted_list import describe_choice, explain_line

A, B, C, D = (2, 9, 7, 8), (1, 5, 11, 13), (10, 10, 4, 4), (12, 3, 6, 1)


def outcomes(text, choice=None, target=24):
    return [line.cards or line.problem for line in read_list(text, choice or Choice(), target).lines]


@pytest.mark.parametrize(
    "text",
    [
        "2 9 7 8\nA 5 J K",
        "\ufeff2,9,7,8\r\n\r\n,,,\r\na,5,j,k\r\n",
        "2;9;7;8;;\r1;5;11;13;;\r",
        "\t2\t9\t7\t8\t\n\t1\t5\t11\t13",
        "2\t\t9\t\t7\t\t8\n1\t\t5\t\t11\t\t13",
        '"2","9","7","8"\n"","",""\n"A, 5, J, K"',
        '2,9,7,8\n"A",5,"J","K"',
        "“2 9 7 8”\n'1 '5 '11 '13",
        "2, 9; 7 8\n[1, 5, 11, 13]",
        "(2, 9, 7, 8)\n1, 5, 11 and 13.",
        "２，９，７，８。\n1、5、11、13",
        "2.0,9.0,7.0,8.0\n1.0,5.0,11.00,13",
        "2,0;9,0;7,0;8,0\n1,0;5,0;11,00;13",
        "2,9,7,8_1,5,11,13",
        "2978\nA5JK",
        "2-9-7-8\nA - 5 - J - K",
        "2s 9H 7d 8C\nA♠5♥J♦K♣",
        # Marks
        "1. 2 9 7 8\n2) A 5 J K",
        "Hand 1: 2,9,7,8\n• A 5 J K",
        "A. 2 9 7 8\n(b)A 5 J K",
        "7.-2 9 7 8\nQ8\tA 5 J K",
        "第1题：2 9 7 8\n②1，5，11，13",
        "一、2 9 7 8\n9、1，5，11，13",
        "1 - 2 9 7 8\n#4 A 5 J K",
        "Easy 2,9,7,8\nHard: A 5 J K",
        "Day 2 - 2, 9, 7, 8\nDay 9 – 1, 5, 11, 13",
        "Monday – 2 9 7 8\nTuesday — A 5 J K",
        "7．2，9，7，8\n3．1，5，11，13",
        "1.2 9 7 8\n2.1 5 11 13",
        "1. Use 2, 9, 7 and 8 to make 24.\n2. You have a 1, a 5, an 11 and a 13",
        "第1题 用2、9、7、8算24\n第2题 用1、5、11和13算24",
        "[[2,9,7,8],[1,5,11,13]]",
        '[\n  {"cards": [2, 9, 7, 8], "ways": 3},\n  {"cards": [1, 5, 11, 13], "ways": 1}\n]',
        "Try (2 9 7 8), then (A, 5, J, K)",
        '2,9,7,8,"a note\non 2 lines"\n1,5,11,13,"a\ttab"',
        "Hand 2 9 7 8\nHand 1 5 11 13",
        "2 / 9 / 7 / 8\n1, 5, 11, 13, 2 ways",
        "（1）2，9，7，8 （2）1，5，11，13",
        "a) 2 9 7 8 b) 1 5 11 13",
        "1. 2978\n2\t1-5-11-13",
        # Other columns
        "1,2,9,7,8\n2,1,5,11,13",
        "Hand 1 2 9 7 8\nHand 2 1 5 11 13",
        "Week 2,2,9,7,8\nWeek 9,1,5,11,13",
        "100\t2\t9\t7\t8\n101\t1\t5\t11\t13",
        "1\t2\t9\t7\t8\t24\n2\t1\t5\t11\t13\t24",
        "24,2,9,7,8\n24,1,5,11,13",
        "2 9 7 8 24\nA 5 J K",
        "A\t2\t9\t7\t8\nB\t1\t5\t11\t13",
        "2;9;7;8;6,5\n1;5;11;13;7",
        "7\teasy\t2\t9\t7\t8\n3\thard\t1\t5\t11\t13",
        "2026-12-25 2 9 7 8\n1234\t1\t5\t11\t13",
        '9\t2 9 7 8\t3\n4,"1,5,11,13",12',
        "| 2 | 9 | 7 | 8 |\n|:-:|---|\n| 1 | 5 | 11 | 13 |",
        # Answers and remarks
        "2 9 7 8 = 24\n1,5,11,13=24",
        "2 9 7 8 -> 2*(9+7)-8\n1,5,11,13: (13-1)*(11-5)",
        "2 9 7 8 2 x ( 9 + 7 ) - 8 = 24\nA 5 J K - (K - A) * (J - 5)",
        "2,9,7,8,2 * (9 + 7) - 8\n1\t5\t11\t13\t13:(11-5:1)",
        "2 9 7 8 (2 ways)\n1,5,11,13 hard",
        "Make 24 with 2 9 7 8\nA5JK\t24",
    ],
)
def test_hands_are_read_however_they_are_written(text):
    assert outcomes(text) == [A, B]


@pytest.mark.parametrize(
    "text",
    [
        "Year 7, set 2\n2,9,7,8\n1,5,11,13",
        "24 Game hands\n1 2 9 7 8\n2 1 5 11 13",
        "Maths 5A 12/9/25\n2,9,7,8\n1,5,11,13",
        "Unit 3.2.1.4\n2 9 7 8\n1 5 11 13",
        "Room 1214\n2,9,7,8\n1,5,11,13",
        "Autumn 4321\n2 9 7 8\n1 5 11 13",
        "25/12/2026\n2,9,7,8\n1,5,11,13",
        "Week 3: fractions\n1. 2,9,7,8\n2. 1,5,11,13",
        "sep=;\n2;9;7;8\n1;5;11;13",
        "A,B,C,D\n2,9,7,8\n1,5,11,13",
        "A,B,C,D,E\n1,2,9,7,8\n2,1,5,11,13",
        "Q1 Q2 Q3 Q4\n2,9,7,8\n1,5,11,13",
        "#,A,B,C,D\n7,2,9,7,8\n3,1,5,11,13",
        "No A B C D\n7 2 9 7 8\n3 1 5 11 13",
        "Pupil;First;Second;Third;Fourth\n7;2;9;7;8\n3;1;5;11;13",
        "x,1st card,2nd card,3rd card,4th card,y\n7,2,9,7,8,1\n3,1,5,11,13,1",
        "Mano;1ª;2ª;3ª;4ª\n7;2;9;7;8\n3;1;5;11;13",
        "序号,第一张,第二张,第三张,第四张\n7,2,9,7,8\n3,1,5,11,13",
        "Hand,1,2,3,4\n1,2,9,7,8\n2,1,5,11,13",
        "Hand,Card 1,Card 2,Card 3,Card 4,Points\n1,2,9,7,8,5\n2,1,5,11,13,2",
        "Question,Cards,,,,Level\n7,2,9,7,8,5\n3,1,5,11,13,2",
        "Cards\tLast week\n2 9 7 8\t1 2 3 4\nA 5 J K\t2",
        "Rank,Puzzles,Time\n1123,2978,6\n1124,1 5 11 13,7.25",
        ",0,1,2,3\n0,2,9,7,8\n1,1,5,11,13",
    ],
)
def test_a_heading_is_skipped_and_says_which_columns_are_cards(text):
    assert outcomes(text) == ["heading", A, B]


@pytest.mark.parametrize("between", ["\t", ",", " ", "、"])
@pytest.mark.parametrize(
    "numbers",
    [(1, 2, 4, 5), (1, 3, 4, 5), (1, 2, 1, 2), (11, 12, 13, 20), (3, 1, 2, 6, 5, 4), (99, 100, 101, 103)],
)
def test_row_numbers_are_left_out_and_named_when_rows_are_deleted_or_sorted(numbers, between):
    hands = [A, B, C, D, B, A][: len(numbers)]
    text = "\n".join(between.join(map(str, (n, *hand))) for n, hand in zip(numbers, hands, strict=True))
    lines = read_list(text, Choice()).lines
    assert [(line.cards, line.left_out) for line in lines] == [
        (h, [f"{n}"]) for n, h in zip(numbers, hands, strict=True)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mon\n1 2 9 7 8\n2 1 5 J K\nTue\n1 10 10 4 4", ["heading", A, B, "heading", C]),
        ("1\t2\t9\t7\t8\n2\tlater\n3\t1\t5\t11\t13", [A, "not_a_card", B]),
        ("1. 2 9 7 8\n2. to come\n3.\n4. A 5 J K", [A, "not_a_card", "too_few", B]),
        ("1 2 9 7 8\n2 4 4 7\n3 1 5 J K\n4 Q 3 6 A", [A, "too_few", B, D]),
        ("1,2,9,7,8\n2,4,,7,7\n3,1,5,J,K\n4,4,x,7,7", [A, "gap", B, "not_a_card"]),
        ("2 9 7 8 24\n1 5 5 24\nA 5 J K 24", [A, "too_few", B]),
        ("No,A,B,C,D,Points\n1,2,9,7,,3", ["heading", "too_few"]),
        ("A,B,C,D,Target\n2,9,7,8,24\n1,5,11,13,36", ["heading", A, "other_target"]),
        (
            "1 1 2 6\n2 9 7 8\n3 3 8 8\n4 4 7 7\n5 5 5 1",
            [(1, 1, 2, 6), A, (3, 3, 8, 8), (4, 4, 7, 7), (5, 5, 5, 1)],
        ),
        ("1 1 2 6\n2 9 7 8\n3 3 8 8 1\n4 4 7 7", [(1, 1, 2, 6), A, "too_many", (4, 4, 7, 7)]),
        ("1 2 3 4 5\n2 3 4 5 6\n3 4 5 6 7", ["too_many"] * 3),
        ("7 2 9 7 8\n3 1 5 J x\n9 4 4 7 7", ["too_many", "unsure", "too_many"]),
        ("Card 1,Card 2,Card 3,Card 4,Card 5\n1,2,9,7,8\n2,1,5,J,K", ["heading", "too_many", "too_many"]),
        ("2 9 7 8\t1 5 11 13", ["several"]),
        ("2 9 7 8 or 1-5-11-13", ["several"]),
        ("(2,9,7,8) (1,5,11,13) 10 10 4 4", [A, B, C]),
        ("2 9 7 8\n★★★\nA 5 J K", [A, "too_few", B]),
        ("No.\tA\tB\tC\n1\t3\t8\t8\n2\t5\t5\t5", ["heading", "too_few", "too_few"]),
        ("Hand 1 3 8 8\nHand 2 5 5 5", ["too_few"] * 2),
        ("Hand 1,Hand 2,Hand 3,Hand 4\n2,1,10,12\n9,5,10,3", ["heading", "unsure", "unsure"]),
        ("Make 36 with 2 9 7 8\n用1、2、3、4算10\n1 2 3 4 = 10 (easy)", ["other_target"] * 3),
        ("2 9 7 8; 1 5 11", ["several"]),
        ("Day 1 - 2, 9, 7, 8\nDay 2 - 1, 5, 5\nDay 3, 1, 5, 5", [A, "too_few", "too_few"]),
    ],
)
def test_a_slip_in_one_line_is_named_and_never_read_as_another_hand(text, expected):
    assert outcomes(text) == expected


@pytest.mark.parametrize(
    ("text", "problem", "part"),
    [
        ("3 3 8 x", "not_a_card", "x"),
        ("3 3 x 8", "not_a_card", "3 x 8"),
        ("3 3 8 -108", "not_a_card", "-108"),
        ("3.333 3 8 8", "not_a_card", "3.333"),
        ("1.000 3 8 8", "not_a_card", "1.000"),
        ("03 3 8 8", "not_a_card", "03"),
        ("11238", "too_high", "11238"),
        ("7", "too_few", ""),
        ("1\t3 3 8", "too_few", ""),
        ("3 3 8\t24", "too_few", ""),
        ("1、3，3，8", "too_few", ""),
        ("1-2-3-4-5", "too_many", ""),
        ("1 2 3 4 5 6", "too_many", ""),
        ("3,,8,8", "gap", ""),
        ("1,3,,8,8", "gap", ""),
        ("3 3 8 8 = 36", "other_target", "36"),
        ("3 " * 400, "too_long", ""),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_named_and_the_rest_is_kept(text, problem, part):
    bad, *good = read_list(f"\n{text}\n9 9 4 6\n9 9 4 6", Choice()).lines
    assert (bad.number, bad.cards, bad.problem, bad.part) == (2, None, problem, part)
    assert [line.cards for line in good] == [(9, 9, 4, 6)] * 2


@pytest.mark.parametrize(
    ("text", "first_hands"),
    [
        ("7 2 9 7 8\n3 1 5 J K", [A, (7, 2, 9, 7), (7, *A)]),
        ("2 9 7\n1 5 J", [(2, 9, 7)]),
        ("3 8 1 24\n4 6 1 24", [(3, 8, 1, 24), (3, 8, 1)]),
        ("\n".join(f"{row} 4 6 1" for row in range(1, 16)), [(1, 4, 6, 1), (4, 6, 1)]),
        ("4 6\n2 3 4", [(4, 6), (4, 6)]),
    ],
)
def test_where_it_cannot_be_sure_it_reads_nothing_and_offers_each_reading(text, first_hands):
    reading = read_list(text, Choice())
    assert reading.hands == []
    assert [read_list(text, choice).hands[0] for choice in reading.choices] == first_hands
    assert all(describe_choice(*each) for each in reading.choices.items())


def test_a_choice_settles_the_lines_in_doubt_and_leaves_the_others():
    text = "2 9 7 8\n10 10 4 4 | 1 5 11 13\nQ 3 6 A"
    offered = {example: choice for choice, example in read_list(text, Choice()).choices.items()}
    assert [read_list(text, offered[hand]).hands for hand in (B, C)] == [[A, B, D], [A, C, D]]


def test_the_rules_say_how_many_cards_and_which_target():
    assert outcomes("1 2 9 7 8\n2 1 5 J K", Choice(5)) == [(1, *A), (2, *B)]
    assert outcomes("1\t4\t9\t36\n2\t6\t6\t36", Choice(2), target=36) == [(4, 9), (6, 6)]
    assert outcomes("2 9 7 8 10\n1 5 J K 10", target=10) == ["too_many"] * 2


def test_hands_past_the_limit_are_named():
    assert outcomes("2 9 7 8\n" * 202)[MOST_HANDS - 1 :] == [A, "too_many_hands", "too_many_hands"]
    assert outcomes("2 9 7 8\n" * 5000)[MOST_LINES:] == ["too_many_lines"]


@given(
    st.lists(st.lists(st.integers(1, 13), min_size=4, max_size=4).map(tuple), min_size=1),
    st.sampled_from(" ,\t;"),
)
def test_a_plain_list_is_read_as_it_is(hands, between):
    assert outcomes("\n".join(between.join(map(str, hand)) for hand in hands)) == hands


PIECES = st.sampled_from(
    [*"0123 \t,,;\n\n\r\"'.)(#=_|:-AKb²٣\0\ud800", "Card 1", "Cards", "No", "24", "1,2,3", "9" * 5000]
)


@given(
    st.text() | st.lists(PIECES, max_size=60).map("".join),
    st.sampled_from([Choice(), Choice(2), Choice(None), Choice(3, (0, 2, 9))]),
)
def test_any_text_gives_lines_that_are_hands_or_explained(text, choice):
    for line in read_list(text, choice).lines:
        assert (line.cards is None) != (line.problem is None)
        assert (
            len(line.cards) == (choice.count or len(line.cards))
            if line.cards
            else explain_line(line, choice).encode()
        )


def test_a_slip_inside_a_cell_of_cards_is_named():
    *_, line = read_list("1,3 3 8 8\n2,1 1 1 1\n4,3 x 3 3", Choice()).lines
    assert (line.problem, line.part) == ("not_a_card", "3 x 3")


@pytest.mark.parametrize("last", ["Total,6,12,19,25", "合计,6,12,19,25", "2,1,5,5,5,13 6 14 48"])
def test_neither_a_row_of_sums_nor_a_note_becomes_a_hand(last):
    hands = read_list(f"No,Card 1,Card 2,Card 3,Card 4,Note\n1,3,3,8,8\n{last}", Choice()).hands
    assert hands == [(3, 3, 8, 8), *[(1, 5, 5, 5)] * last.startswith("2")]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (
            "1) 3 3 8 8   2) 1 5 5 5\n3) 4 4 7 7   4) 1 2 3 4",
            [(3, 3, 8, 8), (1, 5, 5, 5), (4, 4, 7, 7), (1, 2, 3, 4)],
        ),
        ("Card\t1\t2\t3\t4\nHand 1\t3\t3\t8\t8", ["heading", (3, 3, 8, 8)]),
        ("\t1\t2\t3\t4\nMon\t3\t3\t8\t8", ["heading", (3, 3, 8, 8)]),
        ("Group A 3 3 8\nGroup B 1 5 5 5", ["too_few", (1, 5, 5, 5)]),
        ("Mon 12/9: 3 3 8 8\nTue 13 Sep: 4 4 7 7", [(3, 3, 8, 8), (4, 4, 7, 7)]),
        ("Year 7 set 2 week 3 lesson 4\n3 3 8 8", ["heading", (3, 3, 8, 8)]),
        ("1\t3\t3\t8\n2\t1\t5\t5\n3\t4\t6\t1\n5\t2\t2\t6\n6\t8\t3\t1", ["unsure"] * 5),
    ],
)
def test_labels_and_numbering_never_pass_for_cards(text, read):
    assert [line.cards or line.problem for line in read_list(text, Choice()).lines] == read
