"""A finished race, looked back on: the hands that cost most, and where the time went."""

from collections.abc import Mapping, Sequence
from typing import get_args

from msgspec import Struct

from solver.tricks import AnyTrick, trick_in
from webapp.game.dealing.pack_hands import predicted_seconds
from webapp.game.people.attempts import Attempt
from webapp.game.table.trail import Spell, Trail, Use

HANDS_REVIEWED = 3
STALL_MS = 20_000  # whatever the usual time


class Costly(Struct):
    hand: int  # its place among the race's hands
    usual_ms: int
    cost_ms: int  # beyond the usual time, so it may be negative. An unsolved hand cost all of its time.
    trick: AnyTrick  # of its easiest way
    spells: list[Spell]  # the longest first; none for a hand from before these were kept


class Review(Struct):
    costliest: list[Costly]
    time_spent: dict[Use, int]  # over the whole race; empty unless it is known for every hand
    is_own_usual: bool  # otherwise the usual times are the predicted ones


def review_of(hands: Sequence[Attempt], trails: Mapping[int, Trail], pace: float | None) -> Review:
    spells = [
        trails[at].spells if at in trails and trails[at].cards == hand.cards else []
        for at, hand in enumerate(hands)
    ]
    costs = filter(None, (_cost_of(at, hand, spells[at], pace or 1) for at, hand in enumerate(hands)))
    spent = {use: sum(each.ms for own in spells for each in own if each.use == use) for use in get_args(Use)}
    costliest = sorted(costs, key=lambda costly: -costly.cost_ms)[:HANDS_REVIEWED]
    return Review(costliest, spent if all(spells) else {}, pace is not None)


def _cost_of(at: int, hand: Attempt, spells: list[Spell], pace: float) -> Costly | None:
    usual = round(1000 * pace * (predicted_seconds(hand.cards, hand.rules) or 0))
    if not hand.solution or (hand.ending == "too_late" and hand.ms <= min(usual, STALL_MS)):
        return None  # the end of the race cut it short, which is nobody's stall
    penalty = sum(spell.ms for spell in spells if spell.use == "skip")
    cost = hand.ms - usual if hand.is_solved else hand.ms + penalty
    return Costly(at, usual, cost, trick_in(hand.solution), sorted(spells, key=lambda spell: -spell.ms))
