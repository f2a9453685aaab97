from itertools import combinations_with_replacement

import pytest

from solver import solutions
from solver.tricks import trick_in, trick_of
from tests.solver.brute_force import last_step_tricks


@pytest.mark.parametrize(
    ("answer", "trick"),
    [
        ("(5+7-4)*3", "3x8"),
        ("(1-4)*(1-9)", "3x8"),
        ("8*(3+5-5)", "3x8"),
        ("(8-4)*(7-1)", "4x6"),
        ("4*(7-1)*1", "4x6"),
        ("1*(12*(1+1))", "2x12"),
        ("4*6*(8-7)", "ones-and-zeros"),
        ("4*6/(8-7)", "ones-and-zeros"),
        ("3*8+5-5", "ones-and-zeros"),
        ("5+3*8-5", "ones-and-zeros"),
        ("3*8*5/5", "ones-and-zeros"),
        ("(5-5)+3*8", "ones-and-zeros"),
        ("(7-6)*3*8", "ones-and-zeros"),
        ("8*(3*(5/5))", "ones-and-zeros"),
        ("24*1", "ones-and-zeros"),
        ("3*5+9", "add-up"),
        ("(8+8+8)*1", "add-up"),
        ("3*5-(1-10)", "add-up"),
        ("3*10-6", "overshoot"),
        ("3*10+(1-7)", "overshoot"),
        ("(5*8+8)/2", "divide"),
        ("8/(3-8/3)", "fractions"),
        ("6/4*(8+8)", "fractions"),
        ("(2+3)*2", "factors"),
        ("{-3}*{-8}", "3x8"),
        ("4*(2-8)*{-1}", "4x6"),
        ("20-{-4}", "add-up"),
        ("3*8+5+{-5}", "ones-and-zeros"),
        ("3*4/{1/2}", "2x12"),
        ("6/(1-{3/4})", "4x6"),
        ("6*8*{0.5}", "factors"),
        ("3*8*2*{1/2}", "ones-and-zeros"),
        ("(5/2+{1/2})*8", "fractions"),
    ],
)
def test_an_answer_is_named_by_its_last_step(answer, trick):
    assert trick_in(answer) == trick


def test_a_ways_trick_is_one_that_a_brute_force_finds_for_its_hand():
    for hand in list(combinations_with_replacement(range(1, 14), 4))[::7]:
        named = {trick_of(way.expression) for way in solutions(hand)}
        in_whole_numbers = last_step_tricks(hand)
        assert named - {"fractions"} <= in_whole_numbers, hand
        assert bool(named - {"fractions"}) == bool(in_whole_numbers), hand
