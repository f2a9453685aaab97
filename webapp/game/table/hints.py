"""Hints from where the player stands."""

from collections.abc import Collection, Iterator, Sequence
from itertools import permutations
from typing import Literal

from msgspec import Struct

from solver.cards import card_worth, cards_of
from solver.completion import completion
from solver.expression import value
from solver.reading import read
from webapp.game.table.deal import Deal
from webapp.game.table.ideas import Aim, Idea, idea_of
from webapp.game.table.position import Play, piles_after, plays_of

Rung = Literal["aim", "move", "solution"]
LADDER: tuple[Rung, ...] = ("aim", "move", "solution")


class Hint(Struct, frozen=True):
    kind: Rung | Literal["undo", "impossible"]
    aim: Aim | None = None
    plays: tuple[Play, ...] = ()
    undo: int = 0
    idea: Idea | None = None


def hint_for(deal: Deal, plays: Sequence[Play], found: Collection[int], rung: int) -> Hint:
    """A hint towards a way that is not yet found. Higher rungs give more away."""
    for undo in range(len(plays) + 1):
        if plan := _plan(deal, plays[: len(plays) - undo], found):
            break
    else:
        return Hint("impossible")
    if undo:
        return Hint("undo", undo=undo)
    idea, aim = idea_of(piles_after(deal.cards, plays), plan)
    return Hint(LADDER[rung], aim, tuple(([], plan[:1], plan)[rung]), idea=idea)


def is_for_infants(deal: Deal) -> bool:
    """They cannot read an idea, so their first hint is a move."""
    rules = deal.rules
    return len(deal.cards) <= 3 and set(rules.operators) <= set("+-") and not rules.negatives


def opening_hint(deal: Deal) -> Hint:
    """It needs no search."""
    return hint_for(deal, (), (), 0)


def _plan(deal: Deal, plays: Sequence[Play], found: Collection[int]) -> list[Play] | None:
    for plan in _endings(deal, plays, found):
        (whole,) = piles_after(deal.cards, [*plays, *plan]).values()
        if not found or deal.way_taken(whole) not in found:
            return plan
    return None


def _endings(deal: Deal, plays: Sequence[Play], found: Collection[int]) -> Iterator[list[Play]]:
    """Plays that win from here: by the deal's trick, the easiest, and then by each unfound way."""
    here = {place: value(pile) for place, pile in piles_after(deal.cards, plays).items()}
    if len(here) == 1:
        return

    def by_way(text: str) -> Iterator[list[Play]]:
        way = plays_of(read(text), dict(enumerate(cards_of(deal.cards))))
        there = piles_after(deal.cards, way[: len(plays)])
        values = [value(pile) for pile in there.values()]
        for places in permutations(here):
            if [here[place] for place in places] == values:
                ours = dict(zip(there, places, strict=True))
                yield [Play(ours[play.left], play.op, ours[play.right]) for play in way[len(plays) :]]

    if deal.trick and deal.ways:
        yield from by_way(deal.best_way)
    if plays:
        easiest = completion(list(here.values()), deal.rules, deal.cards)
        if easiest is None:
            return
        yield plays_of(easiest, {place: card_worth(here[place].as_integer_ratio()) for place in here})
    for at, text in enumerate(deal.ways):
        if at not in found:
            yield from by_way(text)
