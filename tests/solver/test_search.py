import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Rules, solvable
from tests.solver.brute_force import ALL_HANDS, can_make


def test_agrees_with_brute_force_on_every_hand():
    assert [hand for hand in ALL_HANDS if solvable(hand) != can_make(hand)] == []


@pytest.mark.parametrize(
    ("highest", "rules", "count"),
    [
        (9, Rules(), 404),
        (10, Rules(), 566),
        (13, Rules(), 1362),
        (13, Rules(negatives=False), 1362),
        (13, Rules(fractions=False), 1346),
    ],
)
def test_published_counts(highest, rules, count):
    assert sum(solvable(hand, rules) for hand in ALL_HANDS if max(hand) <= highest) == count


@given(
    st.lists(st.integers(0, 9), min_size=2, max_size=4),
    st.integers(1, 30),
    st.text("+-*/", min_size=1, max_size=4),
    st.booleans(),
    st.booleans(),
)
def test_agrees_with_brute_force_under_any_rules(cards, target, operators, fractions, negatives):
    rules = (target, operators, fractions, negatives)
    assert solvable(cards, Rules(*rules)) == can_make(cards, *rules)


@pytest.mark.parametrize(
    ("cards", "limit"),
    [([1], "2 to 6"), ([1] * 7, "2 to 6"), (None, "2 to 6"), ([1, 101], "0 to 100"), ([1, -1], "0 to 100")]
    + [([1, odd], "0 to 100") for odd in (2.0, "2", True)],
)
def test_bad_cards_name_the_limit(cards, limit):
    with pytest.raises(ValueError, match=limit):
        solvable(cards)


@pytest.mark.parametrize(
    ("fields", "limit"),
    [({"target": 0}, "1 to 999"), ({"target": 1000}, "1 to 999"), ({"operators": ""}, "one or more")],
)
def test_bad_rules_name_the_limit(fields, limit):
    with pytest.raises(ValueError, match=limit):
        Rules(**fields)
