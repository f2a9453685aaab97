"""Which answers bear out a claim."""

import pytest

from solver import check
from webapp.game.match.claims import LastStep, ends_with

EVERY_NAME = {
    "2x12": LastStep("*", 2),
    "3x8": LastStep("*", 3),
    "4x6": LastStep("*", 4),
    **{op: LastStep(op) for op in "*/+-"},
}


@pytest.mark.parametrize(
    ("cards", "answer", "allowed"),
    [
        ((8, 3), "8*3", "3x8 *"),
        ((8, 5, 4, 2), "(8-5)*4*2", "2x12 3x8 4x6 *"),
        ((3, 8, 5, 4), "3*8*(5-4)", "3x8 *"),
        ((3, 8, 1, 1), "3*8+1-1", "3x8 * + -"),
        ((3, 8, 7, 7), "7+3*8-7", "3x8 * + -"),
        ((6, 8, 2), "6*8/2", "3x8 4x6 * /"),
        ((13, 11, 1), "(13+11)*1", "* +"),
        ((13, 12, 1), "13+12-1", "+ -"),
        ((3, 3, 8, 8), "8/(3-8/3)", "/"),
        ((2, 10, 4), "2*10+4", "+"),
        ((5, 6, 6), "5*6-6", "-"),
        ((-3, -8), "(-3)*(-8)", "3x8 *"),
        (("1/2", 3, 4), "3*4/(1/2)", "2x12 3x8 4x6 * /"),
        (("0.5", 8, 6), "0.5*8*6", "3x8 4x6 *"),
        ((1, 3, 6), "(1+3)*6", "4x6 *"),
    ],
)
def test_a_claim_holds_for_every_fair_reading_of_the_answer_and_no_other(cards, answer, allowed):
    expression = check(cards, answer).expression
    assert [name for name, step in EVERY_NAME.items() if ends_with(expression, step)] == allowed.split()
