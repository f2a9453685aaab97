"""Find the one hand among a line's fields, or say why there is none."""

from itertools import groupby
from typing import Literal, NamedTuple

from solver.rules import FEWEST_CARDS, Hand
from webapp.game.dealing.setup import MOST_CARDS
from webapp.sheets.columns import Entry

Problem = Literal[
    "heading",
    "not_a_card",
    "too_high",
    "too_few",
    "too_many",
    "gap",
    "several",
    "unsure",
    "other_target",
    "too_long",
    "too_many_hands",
    "too_many_lines",
]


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


def _miscounted(cards: int, count: int | None) -> NoHand:
    return NoHand("too_few" if cards < (count or FEWEST_CARDS) else "too_many", cards=cards)


def _found(entry: Entry, places: list[int]) -> Found:
    return Found(tuple(entry.live[at].card or 0 for at in places), places)


def _cells(entry: Entry) -> list[list[int]]:
    """The places of the cards, cell by cell."""
    return [list(cell) for _, cell in groupby(entry.cards, lambda at: entry.live[at].cell)]


def whole_hands(entry: Entry, count: int | None) -> list[Found]:
    """Those that have a cell to themselves."""
    return [_found(entry, cell) for cell in _cells(entry) if len(cell) > 1 and fits(len(cell), count)]


def _only(hands: list[Found]) -> Found:
    """An answer may name the same cards again."""
    if len({tuple(sorted(hand.cards)) for hand in hands}) > 1:
        raise NoHand("several")
    return hands[0]


def find_hand(entry: Entry, count: int | None, target: int) -> Found:
    """Raises NoHand rather than guess."""
    if hands := whole_hands(entry, count):
        return _only(hands)
    live, cells = entry.live, _cells(entry)
    by_kind = groupby(live, lambda at: live[at].card is not None)
    runs = [list(run) for is_card, run in by_kind if is_card]
    if len(cells) > 1 and (longest := max(map(len, cells))) > 1 and _is_label_and_hand(entry, cells, target):
        raise _miscounted(longest, count)
    whole_runs = [run for run in runs if fits(len(run), count)]
    is_gap = any(not live[at].text for at in live if runs and runs[0][0] < at < runs[-1][-1])
    if whole_runs and not is_gap and (count or len(runs) == 1):
        return _only([_found(entry, run) for run in whole_runs])
    packed = [Found(field.packed, [at]) for at, field in live.items() if field.packed]
    if len(entry.cards) <= 2 and (hands := [hand for hand in packed if fits(len(hand.cards), count)]):
        return _only(hands)
    raise _fault(entry, count, is_gap)


def _is_label_and_hand(entry: Entry, cells: list[list[int]], target: int) -> bool:
    """A cell of several cards takes no more from its neighbours, unless commas were just careless."""
    is_labelled = len(cells) == 2 and len(cells[0]) == 1
    return entry.row.delimiter in "\t|" or is_labelled or entry.live[cells[-1][-1]].card == target


def _fault(entry: Entry, count: int | None, is_gap: bool) -> NoHand:
    cards, live = entry.cards, entry.live
    texts = [(at, field) for at, field in live.items() if field.text and field.card is None]
    # A label before the cards, or an answer after them, is not what is wrong.
    inside = [field for at, field in texts if cards and cards[0] < at < cards[-1]]
    short = [field for _, field in texts if len(field.text) <= 3 or not any(map(str.isalpha, field.text))]
    mistyped = [field for _, field in texts if sum(map(str.isdecimal, field.text.split())) > 1]
    slips = inside or (short + mistyped if len(cards) < (count or FEWEST_CARDS) else [])
    slips = [field for field in slips if not field.text.startswith(("=", ":", "("))]
    if slip := next(iter(slips or [field for _, field in texts if not cards]), None):
        if slip.packed and not slip.text.isalnum():
            return _miscounted(len(slip.packed), count)
        return NoHand(
            "too_high" if slip.text.isdecimal() and slip.text[0] != "0" else "not_a_card", slip.text
        )
    return NoHand("gap") if is_gap else _miscounted(len(cards), count)
