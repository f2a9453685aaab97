"""Random hands and rules, the same on every run."""

from decimal import Decimal
from fractions import Fraction

from hypothesis import settings
from hypothesis import strategies as st

from solver import Rules

# Small cards and targets, so that most draws have solutions, and zeros, ones and pairs are common.
any_rules = st.builds(
    Rules,
    st.sampled_from([1, 2, 3, 4, 6, 12, 24]),
    st.sets(st.sampled_from("+-*/"), min_size=1).map("".join) | st.sampled_from(["+-*/", "-*/"]),
    st.booleans(),
    st.booleans(),
)


def hands(fewest, most):
    return st.lists(st.integers(0, 6) | st.integers(0, 13), min_size=fewest, max_size=most)


def mixed_hands(fewest, most):
    """With negatives, fractions and decimals, chosen so that opposites and reciprocals are common."""
    others = [-1, -2, -3, -4, -6, *map(Fraction, ["1/2", "-1/2", "1/3", "2/3", "3/2", "3/4", "4/3"])]
    cards = st.sampled_from([*others, Decimal("0.5"), Decimal("2.5")]) | st.integers(0, 6)
    return st.lists(cards, min_size=fewest, max_size=most)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)
