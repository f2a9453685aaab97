"""A pupil's hands, as a teacher is shown them."""

import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import msgspec

from solver.rules import Hand
from webapp.game.dealing.hand_list import as_link
from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.setup import Setup
from webapp.game.people.attempts import Mistake
from webapp.game.people.classes import Task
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


def task_of(hands: Sequence[PlayedHand], in_writing: bool = False) -> Task:
    """Work has one set of rules, so it takes those hands that differ from the first only in their target."""
    rules, pack = hands[0].rules, PACKS[hands[0].pack or "full"]
    alike = (
        each
        for each in hands
        if each.pack == hands[0].pack and replace(each.rules, target=rules.target) == rules
    )
    chosen = dict.fromkeys((each.cards, each.rules.target) for each in alike)
    cards, targets = zip(*chosen, strict=True)
    is_usual = set(targets) == {pack.setup.rules.target} and not pack.changes_target
    return Task(
        hands=as_link(cards, () if is_usual else targets),
        setup=Setup(replace(rules, target=pack.setup.rules.target), pack.setup.dealing),
        in_writing=in_writing and not pack.is_for_infants,
    )
