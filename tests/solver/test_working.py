from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Rules, check, solutions
from solver.expression import written
from solver.hands import read_hand
from webapp.wording.verdicts import explain_verdict, working


def judged(cards, text, **rules):
    return check([int(card) for card in cards.split()], text, Rules(**rules), steps=True)


@pytest.mark.parametrize(
    ("cards", "text"),
    [
        *(
            ("4 1 8 7", text)
            for text in [
                "8-4=4, 7-1=6, 4x6=24",
                "8-4=4;7-1=6;4x6=24;",
                "8 - 4 = 4\r\n\r\n7 - A = 6\r\n6 × 4 = 24.\n",
                "8-4=4. 7-1=6. 4x6=24.",
                "8-4=4 7-1=6 4x6=24",
                "８－４＝４，７－１＝６；４×６＝２４。",
                "8-4, 7-1, 4x6",
                "4=8-4, 6=7-1, 24=4x6",
                "7-1=6, (8-4)x6=24",
                "7-1=6 (8-4)x6=24",
                "(8-4)x(7-1)=4x6=24",
                "(8-4)x(7-1)\n=4x6\n=24",
                "(8-4)x(7-1)=4x(7-1)=4x6",
                "8-4=4, 7-1=6, 4x6=24, (8-4)x(7-1)=24",
                "4-8=-4, 1-7=-6, -4x-6=24",
                "4-8=-4, 1-7=-6, (-4)(-6)=24",
            ]
        ),
        ("3 3 8 8", "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24"),
        ("3 3 8 8", "8÷3=2 2/3, 3-2 2/3=1/3, 8÷1/3=24"),
        ("3 3 8 8", "3-8/3=1/3, 8:1/3=24"),
        ("3 3 8 8", "8/(3-8/3)=8/1/3=24"),
        ("1 5 5 5", "1/5=0.2, 5-0.2=4.8, 4.8x5=24"),
        ("2 4 6 8", "2/4=1/2, 6x8=48, 48x1/2=24"),
        ("2 2 2 3", "2+2=4, 4x2=8, 8x3=24"),
        ("1 1 4 6", "1-1=0, 4x6=24, 24+0=24"),
    ],
)
def test_working_is_read_as_children_write_it(cards, text):
    verdict = judged(cards, text)
    assert (verdict.reason, verdict.value) == ("ok", 24)
    assert check(read_hand(cards), written(verdict.expression)).ok


@pytest.mark.parametrize(
    ("text", "reason", "said"),
    [
        ("8-4=4, 7-1=5, 4x5=24", "wrong_step", "Step 2: Check this sum: 7 − 1 = 6."),
        ("8-4=4, 7+1=8, 4x8=24", "wrong_step", "Step 3: Check this sum: 4 × 8 = 32."),
        ("(8-4)x(7-1)=4x5=24", "wrong_step", "Step 1: Check this sum: 4 × 6 = 24."),
        ("(8-4)x(7-1)=25", "wrong_step", "Step 1: Check"),
        ("8-4=5", "wrong_step", "Step 1: Check this sum: 8 − 4 = 4."),
        ("8-4=4x6=24", "wrong_step", "= means that both sides are worth the same"),
        ("7-1=6, 8-4=4x6=24", "wrong_step", "Finish with 8 − 4 = 4, and"),
        ("8/4=2x7=14", "wrong_step", "Finish with 8 ÷ 4 = 2, and"),
        ("8-4=4, 7+1=8, 4x8=32", "wrong_value", "That makes 32, not 24."),
        (
            "8-4=4, 8-1=7, 7x4=28",
            "wrong_cards",
            "Step 2: Use only the numbers that are left, each once: 1, 4, 7.",
        ),
        ("8-4=4, 4x6=24", "wrong_cards", "Step 2: Use only"),
        ("7-1=6, 4x6=24", "wrong_cards", "Left over: 8."),
        ("8-4=4, 7-1=6", "wrong_cards", "Right so far. Go on with 6, 4"),
        ("8-4=4", "wrong_cards", "Right so far. Go on with 4, 1, 7"),
        ("8-7=1, 1-1=0, 4/0=24", "divide_by_zero", "Step 3: Nothing can be divided by zero."),
        ("8-4=4, -1+7=6, 4x6=24", "unary_minus", "Step 2: A minus sign"),
        ("8-4=4, 7-=6, 4x6=24", "syntax", "A number is missing after “-”"),
        ("8-4=4, 7-1=6, then 4x6=24", "syntax", "“t” is not a card"),
    ],
)
def test_a_fault_is_named_with_its_step(text, reason, said):
    verdict = judged("4 1 8 7", text)
    assert verdict.reason == reason
    assert said in explain_verdict(verdict, text, 24)


def test_the_wrong_step_is_marked():
    text = "8-4=4, 7-1=5, 4x5=24"
    assert text[slice(*judged("4 1 8 7", text).span)] == "7-1=5"


def test_each_step_obeys_the_rules():
    assert judged("4 1 8 7", "4-8=-4, 1-7=-6, -4x-6=24", negatives=False).reason == "not_allowed"
    assert judged("4 9", "4x9=36", target=36).value == Fraction(36)


@pytest.mark.parametrize(
    "text", ["1+2+3+4=24", "4x6=24", "1,2,3,4", "1 2 3 4", "24", "", "1.5x16=24", "-1+2+3x4", "(1+2"]
)
def test_what_is_not_working_is_judged_as_ever(text):
    assert judged("1 2 3 4", text) == check([1, 2, 3, 4], text)


def test_working_needs_asking_for_and_a_full_stop_does_not():
    assert check([4, 1, 8, 7], "8-4=4, 7-1=6, 4x6=24").reason == "syntax"
    assert [check([4, 6], text).ok for text in ("4x6.", "4x6=24。 ", "4x6..", "4.x6")] == [
        True,
        True,
        False,
        False,
    ]
    assert read_hand("3, 3, 8, 8.") == (3, 3, 8, 8)


@given(st.lists(st.integers(0, 13), min_size=3, max_size=4), st.sampled_from([", ", "\n", " "]))
def test_the_games_own_working_is_right_and_no_longer_with_a_result_changed(cards, between):
    for way in solutions(cards):
        lines = working(way.expression)
        assert check(cards, between.join(lines), steps=True).ok
        assert check(cards, between.join([f"{lines[0]}1", *lines[1:]]), steps=True).reason == "wrong_step"


@given(st.lists(st.sampled_from([*"1234+-*/=,;(). \n", "24", "1/2", "0"]), max_size=40).map("".join))
def test_any_text_gets_a_verdict_that_can_be_explained(text):
    verdict = judged("1 2 3 4", text)
    assert (
        check([1, 2, 3, 4], written(verdict.expression)).ok
        if verdict.ok
        else explain_verdict(verdict, text, 24)
    )
