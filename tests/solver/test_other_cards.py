"""Typed answers, where cards are negative, fractions, decimals, powers or terms."""

from decimal import Decimal
from fractions import Fraction

import pytest
from flask import Flask
from flask_babel import Babel
from hypothesis import given
from hypothesis import strategies as st

from solver import Rules, check, difficulty, solutions
from solver.expression import leaves, written
from solver.reading import read
from tests.solver.strategies import seeded
from webapp.game.table.mistakes import mistake_in, slip_in, wrong_value
from webapp.wording.notation import pretty
from webapp.wording.verdicts import explain_verdict, working

CARDS = [-1, -3, -4, "1/2", "-1/2", "3/2", "5/12", "0.5", "2.5", "3²", "√16", "2n@4", "n+3@4", "n/2@4", "n@4"]
hands = st.lists(st.sampled_from(CARDS) | st.integers(0, 6), min_size=2, max_size=4)


def hand_of(text):
    return tuple(int(word) if word.lstrip("-").isdecimal() else word for word in text.split())


@pytest.mark.parametrize(
    ("cards", "texts"),
    [
        ("-3 -8", ["(-3)×(-8)", "−3 × −8", "(-3)(-8)=24", "（－３）＊（－８）"]),
        ("3 4 1/2", ["3×4÷½", "3*4/(1/2)", "3*4/.5", "3x4:0,5", "1/2=0.5, 3*4=12; 12/0.50=24"]),
        ("6 8 0.5", ["1/2*6*8", "6*1/2*8", "½(6)(8)", "0,5*6=3,3*8=24", "0,5*8,4*6"]),
        ("12 1 2 1/2", ["12/(1/2)*(2-1)"]),
        ("23 1 2 1/2", ["23+1/2+1/2"]),
        ("16 3/2", ["1½*16", "1 ½ × 16", "1 1/2*16", "1,5x16=24"]),
        ("0.5 8 3 2", ["0,5*3=1,5,1,5*8=12,12*2=24"]),
        ("3² 15", ["3²+15", "3^2+15", "9+15", "3²=3×3=9, 9+15=24"]),
        ("√16 6", ["√16×6", "sqrt(16)x6", "4*6"]),
        ("2n@4 3", ["2n*3", "2xn x3", "3(2N)", "8*3", "n=4, 2n=8, 8*3=24"]),
        ("n+3@4 n²@4 1", ["n^2+n+3+1", "(n + 3)+n²+1"]),
        ("5 -3 3", ["(5--3)*3", "5-(-3)=8, 8*3=24"]),
        ("-2 6 -72", ["-2÷6=-1/3, -72×(-1/3)=24"]),
    ],
)
def test_right_however_it_is_typed(cards, texts):
    for text in texts:
        verdict = check(hand_of(cards), text, steps=True)
        assert verdict.ok, text
        assert sorted(str(card.written) for card in leaves(verdict.expression)) == sorted(cards.split())


def test_a_card_may_be_a_fraction_or_a_decimal_and_what_a_step_may_not():
    assert check([Fraction(1, 2), Decimal("-1.50"), -8], "-8*-1.5/(1/2)", Rules(24, "*/", False, False)).ok


@pytest.mark.parametrize(
    ("cards", "text", "reason", "said"),
    [
        ("12 1/2", "12/1/2", "ambiguous", "Write (1/2)."),
        ("12 1/2", "12÷1/2=24", "ambiguous", "Write (1/2)."),
        ("3 4 1/2", "3*4=12, 12/1/2=24", "ambiguous", "Step 2: Without brackets"),
        ("3 4 1/2", "3*4/½=12/1/2=24", "wrong_step", "Step 1"),
        ("12 1 2 1/2", "12/1/2*½", "wrong_value", "That makes 3, not 24."),
        ("n+3@9 2", "n+3*2", "ambiguous", "Write (n+3)."),
        ("n+3@9 36", "36-n+3", "ambiguous", "Write (n+3)."),
        ("2n@2 96", "96/2n", "ambiguous", "Write (2n)."),
        ("3 -8", "-3*-8", "unary_minus", "cannot be made negative"),
        ("-3 8", "-(-3)*8", "unary_minus", "cannot be made negative"),
        ("48 1/2", "2/4*48=24", "wrong_cards", "Missing: ½. No card for: 2, 4."),
        ("96 1/4", "½/2*96", "wrong_cards", "Missing: ¼."),
        ("3 8 1/2", "2³*3", "syntax", "“2³” is not a card here"),
        ("2n@4 3", "3n*2", "syntax", "“3n” is not a card here"),
        ("0.5 7", "0.5*7", "wrong_value", "That makes 3.5, not 24."),
    ],
)
def test_ordinary_meaning_stands(cards, text, reason, said):
    verdict = check(hand_of(cards), text, steps=True)
    assert verdict.reason == reason
    assert said in explain_verdict(verdict, text, 24)


@pytest.mark.parametrize(
    ("cards", "text", "kind", "said"),
    [
        ("5 -3 12", "(5-3)*12", "lost_minus", "Mind the minus sign: −3 is not 3."),
        ("-3 8", "-3*8", "lost_minus", "That makes −24, not 24. Mind the minus sign"),
        ("5 -3 3", "5-(-3)=2, 2*3=6", "lost_minus", "Check this sum: 5 − (−3) = 8. Mind"),
        ("2 5 -8", "2-5=-3\n3*-8=24", "lost_minus", "Step 2: Mind the minus sign: −3 is not 3."),
        ("6 8 1/2", "6*8/½", "divided_as_times", "Dividing by ½ doubles"),
        ("6 8 0.5", "6*8=48\n48/0,5=24", "divided_as_times", "48 ÷ 0.5 = 96. Dividing by 0.5 doubles"),
        ("32 3/4", "32/(3/4)", "divided_as_times", "Dividing by ¾ is multiplying by 4/3."),
        ("3² 4", "3^2*4", "power_as_times", "3² means 3 × 3, which is 9, not 6."),
        ("3² 4", "6*4", "power_as_times", "3² means 3 × 3"),
        ("2³ 4", "2³=6, 6*4=24", "power_as_times", "2³ means 2 × 2 × 2, which is 8, not 6."),
        ("n²@3 4", "n²*4", "power_as_times", "n² means 3 × 3"),
        ("√16 3", "√16*3", "root_as_division", "√16 is 4, not 8, because 4 × 4 = 16."),
        ("2n@4 1", "2n*1", "joined_digits", "2n means 2 × 4, which is 8, not 24."),
        ("2n+1@4 2 1", "2-1=1, 25-1=24", "joined_digits", "2n+1 means 2 × 4 + 1, which is 9, not 25."),
    ],
)
def test_a_slip_is_named_and_can_be_told_from_what_is_kept(cards, text, kind, said):
    verdict = check(hand_of(cards), text, steps=True)
    assert said in explain_verdict(verdict, text, 24)
    assert slip_in(mistake_in(verdict, text, Rules()), hand_of(cards), Rules()) == kind


def test_a_slip_is_also_told_from_moves_but_only_where_it_explains_the_total():
    assert slip_in(wrong_value(read("6*8/{1/2}"), 24), (6, 8, "1/2"), Rules()) == "divided_as_times"
    assert slip_in(wrong_value(read("6*7/{1/2}"), 24), (6, 7, "1/2"), Rules()) is None
    assert check([2, 8, 4], "(2-8)*4").slip is None


def test_spanish_has_a_decimal_comma():
    app = Flask(__name__)
    Babel(app, locale_selector=lambda: "es")
    with app.test_request_context():
        assert pretty("{-1.5}*(2-{n/2@4})/{2n@4}") == "−1,5×(2−(n/2))÷(2n)"
        assert "3,5; 1,5" in explain_verdict(check(["0.5", 7, "1.5"], "0,5*7=3,5", steps=True), "", 24)


def test_a_negative_or_fraction_step_is_no_last_resort_where_such_cards_are_dealt():
    assert str(solutions([1, 2, 8, -3])[0]) == "(1-2)*(-3)*8"
    assert str(solutions([2, 7, 9, "1/2"])[0]) == "((1/2)+7)*2+9"


def test_a_card_that_must_be_worked_out_takes_longer():
    assert difficulty(["3²", 5, 6, 4]) > difficulty([9, 5, 6, 4]) + 1
    assert difficulty([-4, -6]) > difficulty([4, 6])


@seeded(120)
@given(hands, st.sampled_from([1, 4, 24]), st.booleans())
def test_all_that_the_game_prints_is_right(cards, target, is_free):
    rules = Rules(target, fractions=is_free, negatives=is_free)
    for way in solutions(cards, rules)[:2]:
        text, lines = written(way.expression), working(way.expression)
        for typed in (str(way), text, pretty(text), pretty(text).replace(".", ",")):
            assert check(cards, typed, rules).ok, typed
        for typed in (", ".join(lines), ",".join(lines).replace(" ", "").replace(".", ",")):
            assert check(cards, typed, rules, steps=True).ok, typed


@seeded(200)
@given(
    hands, st.lists(st.sampled_from([*"0123+-*/=,;(). n½²^√{}İ", "1/2", "0,5", "2n", "sqrt"]), max_size=40)
)
def test_any_text_gets_a_verdict_that_can_be_explained_and_kept(cards, parts):
    text = "".join(parts)
    verdict = check(cards, text, steps=True)
    if not verdict.ok:
        assert "@" not in explain_verdict(verdict, text, 24)
        mistake = mistake_in(verdict, text, Rules())
        assert not mistake or "{" not in pretty(mistake.text)
