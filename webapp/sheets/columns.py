"""Which numbers on each line are not cards, judged by the whole list."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from solver.cards import cards_of
from solver.rules import FACES
from webapp.sheets.fields import Fields
from webapp.sheets.hand_finding import Live, cards_at

LONGEST_CHANCE_SHUFFLE = 5  # hands whose first cards happen to be 1, 2, 3 and so on in some order


@dataclass
class Entry:
    """A line that may hold a hand."""

    row: Fields
    live: Live
    follows_heading: bool = False
    is_settled: bool = False  # by a heading
    is_set_off: bool = False  # from what stands before the hand, which then has the row's number

    @property
    def has_cells(self) -> bool:
        return any(field.joint == "\t" for field in self.row.fields)

    @property
    def cards(self) -> list[int]:
        """Their places."""
        return [at for at, field in self.live.items() if field.card is not None]

    @property
    def values(self) -> list[Fraction]:
        return [card.value for card in cards_of(cards_at(self.live, self.cards))]

    def number(self, end: int) -> tuple[int, int] | None:
        """The place and value of the first whole number, or for -1 the last."""
        texts = ((at, each.text) for at, each in self.live.items())
        numbers = [(at, int(text)) for at, text in texts if text.isdecimal() and len(text) < 9]
        return numbers[end] if numbers else None


def rule_out(entries: Sequence[Entry], count: int, target: int) -> bool:
    """Take out row numbers, the target, and columns of other things. True if what is left is in doubt."""
    _drop_target(entries, count, target)
    entries = [entry for entry in entries if not entry.is_set_off]
    if not _drop_row_numbers(entries, count, end=0):
        _drop_row_numbers(entries, count, end=-1)
    _drop_other_columns(entries, count)
    return _is_one_short(entries, count, target)


def _surplus(entries: Sequence[Entry], count: int) -> list[Entry]:
    return [entry for entry in entries if len(entry.cards) > count]


def _drop_target(entries: Sequence[Entry], count: int, target: int) -> None:
    for end in (-1, 0):
        surplus = _surplus(entries, count)
        having = [entry for entry in surplus if entry.live[entry.cards[end]].card == target]
        is_clear = (
            len(having) == len(surplus) > 2 if target <= FACES["K"] else 2 * len(having) >= len(surplus)
        )
        if having and is_clear:
            # In a list where most lines have it, it is no card on a short line either.
            for entry in entries if 2 * len(having) >= len(entries) else having:
                if entry.cards and entry.live[entry.cards[end]].card == target:
                    del entry.live[entry.cards[end]]


def counts_up(numbers: Sequence[int | Fraction], may_restart: Sequence[bool] = ()) -> bool:
    """Rows may have been deleted, and the numbering may start again."""
    ones = gaps = others = 0
    for at, (earlier, later) in enumerate(pairwise(numbers), 1):
        if later == earlier + 1:
            ones += 1
        elif later > earlier or later <= 1 < earlier:
            gaps += not (may_restart and may_restart[at])
        else:
            others += not (may_restart and may_restart[at])
    is_shuffled = len(numbers) > LONGEST_CHANCE_SHUFFLE and sorted(numbers) == [*range(1, len(numbers) + 1)]
    return is_shuffled or (bool(ones) and ones >= gaps + others + (numbers[0] > 1) and 4 * others <= ones)


def _all_count_up(entries: Sequence[Entry]) -> bool:
    """Like 1 2 3 4 5, 2 3 4 5 6, where no column stands out."""
    columns = zip(*(entry.values for entry in entries), strict=False)
    return len(entries) > 1 and all(map(counts_up, columns))


def _drop_row_numbers(entries: Sequence[Entry], count: int, end: int) -> bool:
    unmarked = [entry for entry in entries if end or not entry.row.mark.strip("(#.)-").isdecimal()]
    numbered = [(entry, number) for entry in unmarked if (number := entry.number(end))]
    surplus = _surplus(entries, count)
    # A line of just a hand's length tells nothing, unless its number fits in.
    long = [(entry, value) for entry, (_, value) in numbered if len(entry.cards) != count or value > 100]
    for sample in ([(entry, value) for entry, (_, value) in numbered], long):
        restarts = [entry.follows_heading for entry, _ in sample]
        is_enough = 2 * len(surplus) >= sum(value <= 100 for _, value in sample) and len(sample) > (1, 3)[end]
        if surplus and is_enough and counts_up([value for _, value in sample], restarts):
            break
    else:
        return False
    if _all_count_up(surplus):
        return False
    has_columns = all(entry.has_cells for entry in surplus)
    values = [value for _, (_, value) in numbered]
    for at, (entry, (place, value)) in enumerate(numbered):
        fits = value - 1 in values[max(0, at - 1) : at] or value + 1 in values[at + 1 : at + 2]
        is_in_column = has_columns and entry.has_cells
        if (len(entry.cards) != count or fits or is_in_column) and not (end and len(entry.cards) < count):
            del entry.live[place]
    return True


def _drop_other_columns(entries: Sequence[Entry], count: int) -> None:
    """Times, names or groups, of which a few look like cards."""
    for at in {at for entry in _surplus(entries, count) for at in entry.cards}:
        column = [entry.live for entry in entries if at in entry.live and entry.live[at].text]
        for live in column if 2 * sum(live[at].card is None for live in column) >= len(column) else []:
            live[at] = live[at]._replace(card=None)


def _is_one_short(entries: Sequence[Entry], count: int, target: int) -> bool:
    """Whether the lines only come to a hand's length with their row numbers, or with the target."""
    rows = [entry.values for entry in entries if len(entry.cards) == count]
    if len(rows) < 2 or count < 3:
        return False
    firsts = [row[0] for row in rows]
    is_numbered = counts_up(firsts) and max(firsts) > FACES["K"] >= max(max(row[1:]) for row in rows)
    is_rising = len(rows) >= LONGEST_CHANCE_SHUFFLE and all(a < b for a, b in pairwise(firsts))
    is_in_columns = all(entry.has_cells for entry in entries)  # typed hands may rise by chance
    is_numbered |= is_rising and is_in_columns and counts_up(firsts) and not _all_count_up(entries)
    return is_numbered or (target > FACES["K"] and all(row[-1] == target for row in rows))
