"""A pupil's hands, as a teacher is shown them."""

import sqlite3
from functools import lru_cache

import msgspec

from solver.rules import Hand
from webapp.game.people.attempts import Mistake
from webapp.game.people.insight import PlayedHand, WrongTry
from webapp.game.table.mistakes import kind_of
from webapp.store.setup_keys import rules_from

COLUMNS = (
    "at, cards, rules, pack, level, ms, ending, hints, answer, solution, mistakes, trick, lesson, predicted"
)
_read_cards = msgspec.json.Decoder(Hand).decode
_read_mistakes = msgspec.json.Decoder(list[Mistake]).decode
_read_rules = lru_cache(maxsize=512)(rules_from)


def hands_where(sql: sqlite3.Connection, condition: str, *values: object) -> list[PlayedHand]:
    """From `history`. The condition may end in an order and a limit."""
    hands = []
    for at, cards, rules, *how, mistakes, trick, lesson, predicted in sql.execute(
        f"SELECT {COLUMNS} FROM history WHERE {condition}", values
    ):
        pack, level, ms, ending, hints, answer, solution = how
        cards, rules = _read_cards(cards), _read_rules(rules)
        wrong = [
            WrongTry(kind_of(each, cards, rules), each.text, each.value) for each in _read_mistakes(mistakes)
        ]
        played = (ms, ending, hints, answer, solution, wrong)
        hands.append(PlayedHand(at, cards, rules, pack, level, *played, trick, lesson, predicted))
    return hands
