"""Exact arithmetic for the game of 24. The names in `__all__` are public; the submodules are not."""

from solver.checking import Verdict, check
from solver.rules import Rules
from solver.search import solvable

__all__ = ["Rules", "Verdict", "check", "solvable"]
