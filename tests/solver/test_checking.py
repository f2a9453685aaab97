from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Rules, check
from solver.cards import card_of
from solver.expression import Step, value, written
from solver.reading import read

REASONS = [
    "too_long",
    "syntax",
    "unary_minus",
    "ambiguous",
    "wrong_cards",
    "divide_by_zero",
    "not_allowed",
    "wrong_value",
    "ok",
]


@pytest.mark.parametrize(
    "text",
    [
        "(12-10)*(13-1)",
        "(12−10)×(13–1)",
        "(q-10)X(K—a)",
        "[Q-10]·{k-A}",
        "（１２－１０）＊（１３－１）＝２４",
        "【12ー10】✖️【13➖1】",
        "24=(12-10)(13-1)",
        "=(12-10)*(13-1)",
        "(12-10)*(13-1)=",
        "\ufeff\u200e(12\u00a0-\t10)\u3000*(13-1)\r\n",
        "(10-12)(1-13)",
    ],
)
def test_right_however_it_is_typed(text):
    verdict = check([1, 10, 12, 13], text)
    assert (verdict.ok, verdict.reason, verdict.value) == (True, "ok", 24)


@pytest.mark.parametrize(
    ("text", "reason", "marked"),
    [
        ("5²-1*1", "syntax", "²"),
        ("5①", "syntax", "①"),
        ("½*2", "syntax", "½"),
        ("5**2", "syntax", "**"),
        ("1.5*2", "syntax", "."),
        ("1 2*5", "syntax", "1 2"),
        ("2A+5", "syntax", "2A"),
        ("1\u200b2", "syntax", "1\u200b2"),
        ("+5*2", "syntax", "+"),
        ("5*(2+1", "syntax", "("),
        ("5*2)+1", "syntax", ")"),
        ("5*(2+1]", "syntax", "]"),
        ("5*2+", "syntax", "+"),
        ("5=2=1+1", "syntax", "="),
        ("-5*2+", "syntax", "+"),
        ("5*-2", "unary_minus", "-"),
        ("5/2(1+1)", "ambiguous", "/2("),
        ("5/(1+1)2", "ambiguous", "/(1+1)2"),
        ("5*2+11", "wrong_cards", "11"),
        ("5*2+1+1+1", "wrong_cards", "1"),
        ("5*2/(1-1)", "divide_by_zero", "/"),
        ("1" * 201, "too_long", "1"),
    ],
)
def test_a_refusal_points_at_its_cause(text, reason, marked):
    verdict = check([1, 1, 2, 5], text)
    assert (verdict.reason, text[slice(*verdict.span)], verdict.value) == (reason, marked, None)


def test_division_is_exact():
    assert check([3, 3, 8, 8], "8/(3-8/3)").ok
    assert check([3, 3, 8, 8], "3*8+3/8").value == Fraction(195, 8)


def test_implied_multiplication_after_a_written_one_is_not_ambiguous():
    assert check([1, 2, 2, 3, 8], "8/2*2(1*3)").ok


def test_a_false_equation_is_not_right():
    assert check([1, 2, 3, 4], "1*2*3*4=25").reason == "syntax"
    assert check([1, 2, 3, 4], "1+2+3+4=10").reason == "wrong_value"


@pytest.mark.parametrize(
    ("rules", "text", "cause"),
    [
        (Rules(operators="+-*"), "8/(3-8/3)", "operator"),
        (Rules(fractions=False), "8/(3-8/3)", "fraction"),
        (Rules(negatives=False), "3-8+8+3", "negative"),
    ],
)
def test_the_rules_can_forbid_a_step(rules, text, cause):
    verdict = check([3, 3, 8, 8], text, rules)
    assert (verdict.reason, verdict.cause) == ("not_allowed", cause)


def test_the_precedence_slip_is_noticed_only_when_it_is_the_cause():
    assert check([1, 2, 8], "1+2*8").slipped
    assert not check([1, 2, 8], "2+8*1").slipped


@given(st.text() | st.text("()[]+-*/=x 1234AK²", max_size=200) | st.just("(" * 200))
def test_no_text_makes_it_raise(text):
    assert check([1, 2, 3, 4], text).reason in REASONS


@given(
    st.recursive(
        st.integers(1, 13).map(card_of), lambda part: st.builds(Step, part, st.sampled_from("+-*/"), part)
    )
)
def test_a_printed_expression_reads_back_to_its_value(expression):
    try:
        expected = value(expression)
    except ZeroDivisionError:
        return
    assert value(read(written(expression))) == expected
