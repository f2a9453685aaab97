from dataclasses import astuple
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Rules
from solver.completion import completion
from solver.expression import APPLY, leaves, steps, value, written
from solver.rules import as_hand, objection
from tests.solver.brute_force import ALL_HANDS, can_make
from tests.solver.strategies import any_rules, hands, mixed_hands, seeded


def table(text):
    return [Fraction(word) for word in text.split()]


def follow(values, rules, dealt=()):
    """Play the hints to the end. Gives the last steps that were aimed for on the way."""
    aims = set()
    while len(values) > 1:
        tree = completion(values, rules, dealt)
        assert sorted(card.value for card in leaves(tree)) == sorted(values)
        aims.add((value(tree.left), tree.op, value(tree.right)))
        step = next(steps(tree))
        assert not objection(rules, step.op, value(step))
        values = [*values, value(step)]
        values.remove(step.left.value)
        values.remove(step.right.value)
    assert values == [rules.target]
    return aims


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ("24", "24"),
        ("23", None),
        ("1 1 1 1", None),
        ("8 3", "3*8"),
        ("-4 -6", "{-6}*{-4}"),
        ("8/3 8 3", "8/(3-{8/3})"),
    ],
)
def test_leaves_are_the_values_on_the_table(values, expected):
    tree = completion(table(values), Rules())
    assert (tree and written(tree)) == expected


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


@seeded(150)
@given(mixed_hands(2, 4), any_rules)
def test_finishes_hands_of_other_cards(cards, rules):
    values = [*map(Fraction, cards)]
    if can_make(values, *astuple(rules)):
        assert len(follow(values, rules, as_hand(cards))) == 1
    else:
        assert completion(values, rules, as_hand(cards)) is None
