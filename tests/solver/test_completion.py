from dataclasses import astuple
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Rules
from solver.completion import completion
from solver.expression import APPLY, Step, steps, value
from solver.rules import objection
from tests.solver.brute_force import ALL_HANDS, can_make
from tests.solver.strategies import any_rules, hands, seeded


def table(text):
    return [Fraction(word) for word in text.split()]


def filled(tree, values):
    if isinstance(tree, int):
        top, bottom = values[tree].as_integer_ratio()
        return Step(top, "/", bottom)
    return Step(filled(tree.left, values), tree.op, filled(tree.right, values))


def last_step(tree, values):
    return value(filled(tree.left, values)), tree.op, value(filled(tree.right, values))


def follow(values, rules):
    """Play the hints to the end. Gives the last steps that were aimed for on the way."""
    aims = set()
    while len(values) > 1:
        tree = completion(values, rules)
        leaves = [side for step in steps(tree) for side in step[::2] if isinstance(side, int)]
        assert sorted(leaves) == list(range(len(values)))
        aims.add(last_step(tree, values))
        left, op, right = next(steps(tree))
        result = APPLY[op](values[left], values[right])
        assert not objection(rules, op, result)
        values = [result if at == right else card for at, card in enumerate(values) if at != left]
    assert values == [rules.target]
    return aims


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ("24", 0),
        ("23", None),
        ("1 1 1 1", None),
        ("8 3", Step(1, "*", 0)),
        ("-4 -6", Step(1, "*", 0)),
        ("8/3 8 3", Step(1, "/", Step(2, "-", 0))),
    ],
)
def test_leaves_are_places_on_the_table(values, expected):
    assert completion(table(values), Rules()) == expected


def test_the_aim_is_not_to_multiply_the_target_by_one():
    assert follow(table("1 1 4 6"), Rules()) == {(4, "*", 6)}


def test_following_the_hints_keeps_one_aim():
    for hand in filter(can_make, ALL_HANDS[::3]):
        assert len(follow([*map(Fraction, hand)], Rules())) == 1


@seeded(400)
@given(hands(2, 5), any_rules, st.lists(st.sampled_from("+-*/"), max_size=2))
def test_finishes_any_position_that_can_be_finished(cards, rules, opening):
    values = [*map(Fraction, cards)]
    for op in opening:
        if len(values) > 2 and values[1] and not objection(rules, op, result := APPLY[op](*values[:2])):
            values = [*values[2:], result]
    if can_make(values, *astuple(rules)):
        assert len(follow(values, rules)) == 1
    else:
        assert completion(values, rules) is None
