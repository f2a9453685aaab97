"""The hands of the packs that do not deal from the deck. tools/choose_hands.py writes them, so that no
player waits for a search. A line is `cards=target seconds number-of-ways`, and for five cards those ways."""

from bisect import bisect
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import cast
from zlib import crc32

from solver import Rules, difficulty
from solver.cards import in_order
from solver.effort import LEVEL_LIMITS, LEVELS
from solver.rules import Hand
from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.pool import Candidate, Pool
from webapp.game.dealing.setup import Level, PackName

FOLDER = Path(__file__).with_name("hands")
_NUMBERS = 4096
# The marks in a card's text that tell its pack. A term may hold any of the later ones.
_MARKS: dict[PackName, str] = {
    "letters": "@",
    "powers": "²³√∛",
    "decimals": ".",
    "fractions": "/",
    "negatives": "-",
}


def name_of(cards: Hand, target: int) -> str:
    return f"{','.join(map(str, cards))}={target}"


def number_of(name: str) -> int:
    """It stays the same when other hands come and go. No two of one pack share it. One from another
    pack may, and then merely waits for the next shuffle."""
    return crc32(name.encode()) % _NUMBERS


@cache
def _hands_of(pack: PackName) -> dict[tuple[Hand, int], Candidate]:
    hands = {}
    for line in (FOLDER / f"{pack}.txt").read_text("utf-8").splitlines()[1:]:
        name, seconds, count, *ways = line.split()
        texts, _, target = name.partition("=")
        cards = tuple(int(text) if text.removeprefix("-").isdecimal() else text for text in texts.split(","))
        hands[cards, int(target)] = Candidate(
            cards,
            number_of(name),
            weight=1,
            level=cast(Level, LEVELS[bisect(LEVEL_LIMITS, float(seconds))]),
            has_many_ways=int(count) > 1,
            seconds=float(seconds),
            target=int(target) if PACKS[pack].changes_target else None,
            ways=tuple(ways),
        )
    return hands


@cache
def pool_of(pack: PackName) -> Pool:
    return Pool(list(_hands_of(pack).values()), [])


def _has_rules(pack: PackName, rules: Rules) -> bool:
    own = PACKS[pack].setup.rules
    return rules == (replace(own, target=rules.target) if PACKS[pack].changes_target else own)


@lru_cache(maxsize=64)
def _packs_under(rules: Rules) -> list[PackName]:
    return [name for name, pack in PACKS.items() if pack.recipe and _has_rules(name, rules)]


def pack_of_hand(cards: Hand, rules: Rules) -> PackName | None:
    """However it was dealt: also from a list, a link or a lesson. None for a hand like the deck's."""
    text = "".join(map(str, cards))
    if not text.isdecimal():
        return next(pack for pack, marks in _MARKS.items() if any(mark in text for mark in marks))
    packs = (pack for pack in _packs_under(rules) if pack not in _MARKS)
    return next((pack for pack in packs if (in_order(cards), rules.target) in _hands_of(pack)), None)


def listed(cards: Hand, rules: Rules) -> Candidate | None:
    """The hand as its pack has it, if one does."""
    pack = pack_of_hand(cards, rules)
    return (
        _hands_of(pack).get((in_order(cards), rules.target)) if pack in _packs_under(rules) and pack else None
    )


def predicted_seconds(cards: Hand, rules: Rules) -> float | None:
    """A pack's hands are ranked on the deck's scale, so that 8 seconds is a middling hand in any of them."""
    hand = listed(cards, rules)
    return hand.seconds if hand else difficulty(cards, rules)
