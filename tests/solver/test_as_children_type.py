"""Answers with terms and negative cards, as they come from a class."""

import pytest
from flask import Flask
from flask_babel import Babel

from solver import check
from solver.hands import read_hand
from webapp.wording.verdicts import explain_verdict


@pytest.mark.parametrize(
    ("cards", "text", "reason"),
    [
        ("2n n+3 3 7 n=4", "2n*3+(3+n)-7", "ok"),
        ("2n n+3 3 7 n=4", "nx2x3 + 3 + n - 7", "ok"),
        ("2n n+3 3 7 n=4", "3+n=7, 7-7=0, 2n*3=24, 24+0=24", "ok"),
        ("2n+1 n² 3 6 n=3", "(1+2n)*3+n^2-6", "ok"),
        ("n+3 3 n=18", "3+n+3", "ok"),
        ("n+3 2 n=9", "2*3+n", "ambiguous"),
        ("n+3 36 n=9", "36-3+n", "ambiguous"),
        ("2n 96 n=2", "96/n*2", "ambiguous"),
        ("n-1 3 n=9", "(1-n)*3", "syntax"),
        ("n+3 2 n=9", "(13+n)*2", "syntax"),
    ],
)
def test_a_term_may_be_turned_round_where_it_keeps_its_value(cards, text, reason):
    assert check(read_hand(cards), text, steps=True).reason == reason


@pytest.mark.parametrize(
    ("text", "is_said"),
    [("10+10+8−4", True), ("10+10=20, 20+8=28, 28 - 4=24", True), ("4+10+10+8", False)],
)
def test_a_minus_that_also_stands_for_the_cards_own_sign_is_explained(text, is_said):
    app = Flask(__name__)
    Babel(app)
    with app.test_request_context():
        said = explain_verdict(check([-4, 10, 10, 8], text, steps=True), text, 24)
    assert ("Write (−4)" in said) == is_said
