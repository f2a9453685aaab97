"""Exact arithmetic for the game of 24. The names in `__all__` are public; the submodules are not."""

from importlib import import_module

from solver.rules import Rules
from solver.search import solvable

TYPE_CHECKING = False  # type checkers take this as true; importing it from typing costs milliseconds
if TYPE_CHECKING:
    from solver.checking import check
    from solver.effort import difficulty
    from solver.verdict import Verdict
    from solver.ways import Solution, solutions
else:
    # Loaded on first use: importing all of these takes about as long as solving every four-card hand.
    _HOMES = {
        "Verdict": "verdict",
        "check": "checking",
        "difficulty": "effort",
        "Solution": "ways",
        "solutions": "ways",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = ["Rules", "Solution", "Verdict", "check", "difficulty", "solutions", "solvable"]
