"""A hand is a run of cards. Find the one of the right length in a row, or say why there is none."""

import re
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from solver.cards import in_order
from solver.rules import FEWEST_CARDS, Hand
from webapp.game.dealing.setup import MOST_CARDS
from webapp.sheets.fields import DATE, Field

LineProblem = Literal["heading", "not_a_card", "too_high", "too_few", "too_many", "gap", "several", "unsure"]
Problem = Literal[
    LineProblem, "date", "letter_value", "other_target", "too_long", "too_many_hands", "too_many_lines"
]
Live = dict[int, Field]  # by place: the fields that have not been ruled out
_LISTING = {" ", "\t", ",", ";", "、"}


class Found(NamedTuple):
    cards: Hand
    places: list[int]


class NoHand(Exception):
    """`part` is the text at fault. `cards` is how many the line seems to have, where that is the fault."""

    def __init__(self, problem: Problem, part: str = "", cards: int = 0) -> None:
        super().__init__(problem)
        self.problem, self.part, self.cards = problem, part, cards


def fits(cards: int, count: int | None) -> bool:
    return cards == count if count else FEWEST_CARDS <= cards <= MOST_CARDS


def cards_at(live: Live, places: Iterable[int]) -> Hand:
    return tuple(live[at].card or 0 for at in places)


def runs_in(live: Live) -> list[list[int]]:
    """The places of cards that follow one another, parted all in one way. Two runs can share an end."""
    joints = (
        (live[right].joint if None not in (live[left].card, live[right].card) else "", left, right)
        for left, right in pairwise(live)
    )
    runs = (list(run) for joint, run in groupby(joints, lambda each: each[0]) if joint in {*_LISTING, *"-/□"})
    return [[run[0][1], *(right for *_, right in run)] for run in runs]


def hands_in(live: Live, count: int | None) -> list[Found]:
    """The different ones: an answer may name the same cards again."""
    runs, cards = runs_in(live), [at for at in live if live[at].card is not None]
    joints = [live[at].joint for at in cards[1:]]
    # Commas may be careless, but one odd joint at an end sets off a row's number or its target.
    is_set_off = len(set(joints[1:])) == 1 or len(set(joints[:-1])) == 1
    if {*joints} <= _LISTING and not is_set_off and {at for run in runs for at in run} == {*cards}:
        runs = [cards] if fits(len(cards), count) and sum(map(len, runs)) - len(runs) == len(joints) else runs
    in_one_cell = {at for run in runs if fits(len(run), count) and live[run[-1]].joint != "\t" for at in run}
    runs = [[at for at in run if at not in in_one_cell or live[run[-1]].joint != "\t"] for run in runs]
    hands = [Found(cards_at(live, run), run) for run in runs if fits(len(run), count)]
    packed = [Found(each.packed, [at]) for at, each in live.items() if fits(len(each.packed), count)]
    hands += [
        each
        for each in packed
        if max(len(cards) + 2, len(live)) <= 4 or not live[each.places[0]].text.isalnum()
    ]
    return list({in_order(hand.cards): hand for hand in reversed(hands)}.values())[::-1]


def find_hand(live: Live, count: int | None) -> Found:
    """Raises NoHand rather than guess."""
    hands, cards = hands_in(live, count), [at for at in live if live[at].card is not None]
    is_gap = any(not live[at].text for at in live if cards and cards[0] < at < cards[-1])
    like = [run for run in runs_in(live) if hands and live[run[-1]].joint == live[hands[0].places[-1]].joint]
    if hands[1:] or any(
        run[2:] and in_order(cards_at(live, run)) != in_order(hands[0].cards) for run in like
    ):
        raise NoHand("several")
    if hands and not (is_gap and live[hands[0].places[-1]].joint == "\t"):
        return hands[0]
    texts = {at: each for at, each in live.items() if each.text and each.card is None}
    longest = max(map(len, runs_in(live)), default=len(cards))
    # A label before the cards, or an answer after them, is not what is wrong.
    beside = [texts[at] for at in texts if {at - 1, at + 1} & {*cards} and texts[at].joint in {"", *_LISTING}]
    slips = [each for each in beside if len(each.text) <= 2 or not each.text.isalpha()]
    slip, fewest = next(iter(slips if cards else texts.values()), None), count or FEWEST_CARDS
    if slip and longest < fewest:
        if DATE.fullmatch(slip.text) and cards:
            raise NoHand("date", slip.text)
        if not slip.packed or slip.text.isalnum():
            raise NoHand("too_high" if re.fullmatch(r"[1-9]\d+", slip.text) else "not_a_card", slip.text)
        longest = len(slip.packed)
    raise NoHand("gap" if is_gap else "too_few" if longest < fewest else "too_many", cards=longest)
