"""The examples on the solver's page."""

import doctest
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "solver.md"


def test_each_example_gives_what_the_page_says():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
