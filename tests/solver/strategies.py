"""Random hands and rules, the same on every run."""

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


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)
