from collections import Counter
from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Rules, solvable
from solver.effort import LEVELS, difficulty, level

DECK_HANDS = list(combinations_with_replacement(range(1, 14), 4))
ANY_RULES = st.builds(
    Rules,
    st.integers(1, 30) | st.integers(1, 999),
    st.text("+-*/", min_size=1),
    st.booleans(),
    st.booleans(),
)


def test_all_four_levels_are_well_filled_on_the_full_deck():
    counts = Counter(map(level, DECK_HANDS))
    assert counts[None] == 1820 - 1362
    assert [counts[name] / 1362 for name in LEVELS] == pytest.approx([0.30, 0.30, 0.25, 0.15], abs=0.04)


def test_famous_hands_get_the_levels_that_people_give_them():
    assert level([1, 2, 3, 4]) == "easy"
    assert {level(cards) for cards in ([3, 3, 8, 8], [1, 5, 5, 5], [1, 3, 4, 6])} == {"expert"}


def test_the_order_of_the_cards_does_not_matter():
    assert difficulty([4, 1, 8, 7]) == difficulty((1, 4, 7, 8))


def test_more_cards_take_longer():
    times = [difficulty(cards) for cards in ([4, 6], [2, 3, 4], [1, 2, 3, 4], [1, 2, 3, 4, 5], range(1, 7))]
    assert times == sorted(times)


def test_five_cards_have_no_level():
    assert level([1, 2, 3, 4, 5]) is None
    assert difficulty([1, 1, 1, 1, 1]) is None


def test_a_bad_hand_names_the_limit():
    with pytest.raises(ValueError, match="2 to 6"):
        difficulty([24])


@pytest.mark.parametrize("negatives", [True, False])
@pytest.mark.parametrize("fractions", [True, False])
@pytest.mark.parametrize("operators", ["+-*/", "+-", "-", "-*", "-/", "-*/", "+/", "*/"])
def test_exactly_the_solvable_hands_have_a_time(operators, fractions, negatives):
    rules = Rules(6, operators, fractions, negatives)
    for size in (2, 3, 4):
        for cards in combinations_with_replacement((0, 1, 2, 3, 5, 8), size):
            assert (difficulty(cards, rules) is not None) == solvable(cards, rules), cards


@given(st.lists(st.integers(0, 13) | st.integers(0, 100), min_size=2, max_size=5), ANY_RULES)
def test_times_are_plausible_under_any_rules(cards, rules):
    seconds = difficulty(cards, rules)
    assert (2 < seconds < 606) if solvable(cards, rules) else seconds is None
