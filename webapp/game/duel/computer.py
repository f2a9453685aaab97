"""The computer's characters. Each plans a hand from its cards alone, and then moves like anyone."""

from collections.abc import Iterator
from functools import lru_cache
from math import log, sqrt
from random import Random
from typing import NamedTuple

from msgspec import Struct

from solver.cards import cards_of
from solver.reading import read
from webapp.game.dealing.pack_hands import listed, predicted_seconds
from webapp.game.intents import Move, Op, Skip, Undo
from webapp.game.people.faces import Face, animal_of
from webapp.game.people.skill import Skill
from webapp.game.table.deal import Deal
from webapp.game.table.position import plays_of


class Event(Struct):
    """The round's clock times it, so it waits out a pause or a restart."""

    ms: int
    intent: Move | Undo | Skip


class Character(NamedTuple):
    name: str
    face: Face
    pace: float  # how many times the predicted time it takes; a practised adult's is 1
    hand_seconds: float  # the predicted time of the hands that it likes to be dealt


CHARACTERS = {
    1: Character("Momo", "koala", 9, 5.5),
    2: Character("Pip", "robin", 5.5, 6),
    3: Character("Hazel", "squirrel", 3.3, 7),
    4: Character("Bruno", "badger", 2, 8),
    5: Character("Nyx", "lynx", 1.2, 9),
    6: Character("Sofi", "owl", 0.65, 10),
}
STRONGEST = max(CHARACTERS)
ECHO = STRONGEST + 1  # for whoever has beaten the strongest. Its pace is their own best.
RIVALS = CHARACTERS | {ECHO: Character("Echo", "gecko", 1, 9)}
DISGUISE: Face = "panda"  # which no rival is
SCATTER = 0.4  # of its times, in natural logarithms
STUMPED_MS = 75_000
FALSE_START_EVERY_MS = 14_000  # on average, while it thinks
_SIGNS: tuple[Op, ...] = ("+", "*", "-")
_read_way = lru_cache(maxsize=2048)(read)  # the same few hundred hands suit each character


def nearest_to(skill: Skill) -> int:
    return min(CHARACTERS, key=lambda number: abs(log(CHARACTERS[number].pace) - skill.pace))


def face_before(rival: int, players_face: Face) -> Face:
    """A rival never wears the player's animal."""
    face = RIVALS[rival].face
    return DISGUISE if face == animal_of(players_face) else face


def plan(character: Character, deal: Deal, random: Random) -> list[Event]:
    """All that it will do on this hand, ending in the win or in a pass."""
    predicted = predicted_seconds(deal.cards, deal.rules) or STUMPED_MS
    if listed(deal.cards, deal.rules):  # a pack's hands are ranked as if each took the deck's three moves
        predicted *= (len(deal.cards) - 1) / 3
    needed = round(1000 * predicted * character.pace * random.lognormvariate(0, SCATTER))
    return _taking(needed, character.pace, deal, random)


def echo(pace: float, deal: Deal, random: Random) -> list[Event]:
    """The plan of one who takes just that many times the predicted time, as a player once did."""
    predicted = predicted_seconds(deal.cards, deal.rules) or STUMPED_MS
    return _taking(round(1000 * predicted * pace), pace, deal, random)


def _taking(needed: int, pace: float, deal: Deal, random: Random) -> list[Event]:
    if needed > STUMPED_MS:
        gives_up = random.randint(STUMPED_MS // 3, 2 * STUMPED_MS // 3)
        return [*_false_starts(deal, gives_up, random), Event(gives_up, Skip())]
    plays = plays_of(_read_way(random.choice(deal.ways[:2])), dict(enumerate(cards_of(deal.cards))))
    pauses = [round(random.uniform(700, 1200) * sqrt(pace)) for _ in plays]
    at = max(needed - sum(pauses), 500)
    events = list(_false_starts(deal, at, random))
    for play, pause in zip(plays, pauses, strict=True):
        at += pause
        events.append(Event(at, _move(deal, play.left, play.op, play.right)))
    return events


def _false_starts(deal: Deal, until: int, random: Random) -> Iterator[Event]:
    """With two cards there are none, since any move might win."""
    signs = [sign for sign in _SIGNS if sign in deal.rules.operators]
    at = 2000 + round(random.expovariate(1 / FALSE_START_EVERY_MS))
    while signs and len(deal.cards) > 2 and (undone := at + random.randint(1200, 3500)) < until:
        left, right = random.sample(range(len(deal.cards)), 2)
        yield Event(at, _move(deal, left, random.choice(signs), right))
        yield Event(undone, Undo())
        at = undone + 2000 + round(random.expovariate(1 / FALSE_START_EVERY_MS))


def _move(deal: Deal, left: int, op: Op, right: int) -> Move:
    return Move(rev=0, left=deal.card_id(left), op=op, right=deal.card_id(right))
