from dataclasses import astuple, replace
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver import Rules, search, solutions, solvable
from tests.solver.brute_force import ALL_HANDS, can_make
from tests.solver.strategies import any_rules, hands, mixed_hands, seeded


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


@seeded(300)
@given(hands(2, 4), any_rules)
def test_agrees_with_brute_force_under_any_rules(cards, rules):
    assert solvable(cards, rules) == can_make(cards, *astuple(rules))


@seeded(40)
@given(hands(5, 5) | mixed_hands(5, 5), any_rules, st.integers(1, 200))
def test_agrees_with_brute_force_on_five_cards(cards, rules, target):
    rules = replace(rules, target=target)
    assert solvable(cards, rules) == can_make(cards, *astuple(rules))


@pytest.mark.parametrize("operators", ["+*", "+/", "-*", "-/"])
def test_a_zero_absorbs_any_number_of_cards(operators):
    assert solvable([97, 0, 0, 11, 13, 17], Rules(97, operators, fractions=False, negatives=False))


def test_the_cache_of_needs_is_bounded_in_values(monkeypatch):
    monkeypatch.setattr(search, "MOST_NEEDS_KEPT", 500)
    assert sum(solvable(hand, Rules(23)) for hand in ALL_HANDS[::40]) == sum(
        can_make(hand, 23) for hand in ALL_HANDS[::40]
    )
    assert sum(map(len, search._needs.values())) < 600


def test_the_public_names():
    names = ["Rules", "Solution", "Verdict", "check", "difficulty", "solutions", "solvable"]
    assert solver.__all__ == names
    assert [getattr(solver, name).__name__ for name in names] == names
    assert not hasattr(solver, "solve")


@pytest.mark.parametrize(
    ("cards", "limit"),
    [([1], "2 to 6"), ([1] * 7, "2 to 6"), (None, "2 to 6"), ([1, 0.5], "not exact")]
    + [([1, odd], "-100 to 100") for odd in (101, -101, "2", True, None, Decimal("NaN"), Decimal("1e999999"))]
    + [([1, odd], "up to 100") for odd in (Fraction(1, 101), Decimal("0.001"), Decimal("1e-999999"))],
)
@pytest.mark.parametrize("function", [solvable, solutions])
def test_bad_cards_name_the_limit(function, cards, limit):
    with pytest.raises(ValueError, match=limit):
        function(cards)


@pytest.mark.parametrize(
    ("fields", "limit"),
    [({"target": 0}, "1 to 999"), ({"target": 1000}, "1 to 999"), ({"operators": ""}, "one or more")],
)
def test_bad_rules_name_the_limit(fields, limit):
    with pytest.raises(ValueError, match=limit):
        Rules(**fields)
