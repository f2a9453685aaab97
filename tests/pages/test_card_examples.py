"""The server agrees with the examples that tests/js/cards.test.js holds the page to."""

import json
from pathlib import Path

from solver.cards import card_of
from solver.expression import written
from solver.reading import read
from webapp.wording.verdicts import pretty

EXAMPLES = json.loads((Path(__file__).parents[1] / "js/cards.json").read_text(encoding="utf-8"))


def test_cards_have_the_same_values():
    for text, value in EXAMPLES["values"].items():
        assert str(card_of(int(text) if text.lstrip("-").isdecimal() else text).value) == value


def test_ways_are_written_and_printed_alike():
    for text, _cards, school in EXAMPLES["printed"]:
        assert (written(read(text)), pretty(text)) == (text, school)
