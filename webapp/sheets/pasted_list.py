"""A teacher's own hands. Where it cannot be sure of a line, it leaves the line out and offers choices."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct, field

from solver.hands import LETTER_VALUE, BadHand, letter_value
from solver.rules import HIGHEST_TARGET, STANDARD, Hand
from webapp.game.dealing.hand_list import MOST_HANDS
from webapp.sheets.columns import Entry, counts_up, rule_out
from webapp.sheets.fields import RICH_CARD, Fields, fields_of, parts_of
from webapp.sheets.grid import grid_of
from webapp.sheets.hand_finding import Live, NoHand, Problem, cards_at, find_hand, fits, hands_in, runs_in
from webapp.sheets.headings import Header, header_of, is_counting_header, is_heading

MOST_LINES, LONGEST_LINE, MOST_CHOICES = 500, 300, 3
_LONGEST_TEXT, _LONGEST_PART = 80, 20
_LINK = re.compile(r"[-+\d,./=n@²³√∛]+(?:_[-+\d,./=n@²³√∛]+)+")
_SURELY_RICH = re.compile(r"[√∛]\d|\d\^\d|\bn ?= ?\d|n[-+/\d²³]*@\d")
_TIGHT_MARK = re.compile(r"(?m)^[^\w\n]{0,3}(\d{1,3})[.．](?=[1-9１-９AJQK])")
_SURE_DECIMAL = re.compile(r"(?m)(?:^0|[-−]\d+|\d[ \t,;]+\d+)\.\d")
_IN_COLUMNS = re.compile(
    r"(?im)(hand|mano) 1[\t,; ]+\1 2\b|^(card|carta) 1\b.*\n\2 2\b"
)  # a hand to a column
_MAY_LEAD = re.compile(r"(?i)(hand|puzzle|mano|set|make) ")
_DOUBTS = ("too_few", "too_many", "unsure", "several")


class Choice(Struct, frozen=True):
    """How to read a list."""

    count: int | None = 4  # None takes each line as it is, with 2 to 5 cards
    columns: tuple[int, ...] | None = None  # the fields that are the cards, in each line that is in doubt
    own_targets: bool = False  # a line may name its own, as in 3 4 5 = 12


class Line(Struct):
    """Has either `cards` or a `problem`."""

    number: int
    text: str
    cards: Hand | None = None
    left_out: list[str] = field(default_factory=list)  # numbers beside the cards
    problem: Problem | None = None
    part: str = ""  # the text at fault
    found: int = 0  # how many cards it seems to have, when that is the problem
    target: int | None = None  # its own


class ListReading(Struct):
    choice: Choice
    lines: list[Line]  # all that are not blank
    choices: dict[Choice, Hand]  # other ways to read lines in doubt, with what each makes of the first

    @property
    def hands(self) -> list[Hand]:
        return [line.cards for line in self.lines if line.cards]

    @property
    def targets(self) -> list[int | None]:
        return [line.target for line in self.lines if line.cards]


def read_list(
    text: str, choice: Choice, target: int = STANDARD.target, is_bounded: bool = True
) -> ListReading:
    """-3, 1/2 and 0.5 may be a dash, a date and a time: they are cards only if no hand is lost by it."""
    plain, rich = (_read(text, choice, target, is_bounded, is_rich) for is_rich in (False, True))
    has_rich = any(isinstance(card, str) or card < 0 for hand in rich.hands for card in hand)
    is_rich = len(rich.hands) >= len(plain.hands) and (has_rich or not plain.hands)
    reading = rich if is_rich or _SURELY_RICH.search(text) else plain
    if choice.count and not choice.columns and _may_begin_with_decimals(reading):
        exact = Choice(choice.count, tuple(range(choice.count)), choice.own_targets)
        if hands := _read(text, exact, target, is_bounded, is_rich=True).hands:
            reading.choices[Choice(exact.count, exact.columns)] = hands[0]
    return reading


def _may_begin_with_decimals(reading: ListReading) -> bool:
    """Every line was taken as numbered, but begins like 1.5 or 2.25."""
    lines = [line for line in reading.lines if line.cards]
    return bool(lines) and all(any(part.endswith(".") for part in line.left_out) for line in lines)


def _read(text: str, choice: Choice, target: int, is_bounded: bool, is_rich: bool) -> ListReading:
    count = choice.count
    lines, rows = _split(text, choice, MOST_LINES if is_bounded else None, is_rich)
    entries = dict(_entries(lines, rows, count, target))
    for at, entry in entries.items() if choice.own_targets else ():
        if (own := entry.row.target).isdecimal() and 0 < int(own) <= HIGHEST_TARGET:
            lines[at].target = int(own)
    open_entries = [entry for entry in entries.values() if not entry.is_settled]
    is_in_doubt = rule_out(open_entries, count, target) if count else False
    # Where most lines have too many numbers, one with a slip in it must not pass for a hand.
    long = (each for each in open_entries if count and each.cards[count:] and not hands_in(each.live, count))
    is_mostly_long = 2 * len([*long]) > len(open_entries)
    is_sideways = bool(_IN_COLUMNS.search(text))
    for at, entry in entries.items():
        is_doubtful = not entry.is_settled and (is_mostly_long or (is_in_doubt and not entry.is_set_off))
        _read_line(lines[at], entry.row, entry.live, count, target, is_doubtful or is_sideways)
        if choice.columns and lines[at].problem in _DOUBTS and entry.row.fields[max(choice.columns) :]:
            fields = enumerate(entry.row.fields)
            chosen = {place: each._replace(joint=" ") for place, each in fields if place in choice.columns}
            _read_line(lines[at], entry.row, chosen, count, target, in_doubt=False)
    for line in [line for line in lines if line.cards][MOST_HANDS:] if is_bounded else []:
        line.cards, line.problem = None, "too_many_hands"
    return ListReading(choice, lines, dict(_choices(lines, entries, count, target)))


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _has_tight_marks(text: str, is_rich: bool) -> bool:
    """1.3 3 8 8 is no decimal if the next line begins with 2, unless the list has sure decimals."""
    marks = [int(mark) for mark in _TIGHT_MARK.findall(text)]
    are_cells = len(re.findall(r"(?m)^\d+\.[27]?5\t", text)) == len(marks)
    if is_rich and (are_cells or _SURE_DECIMAL.search(text) or not counts_up(marks)):
        return False
    return any(later == earlier + 1 for earlier, later in pairwise(marks))


def _split(
    text: str, choice: Choice, most: int | None, is_rich: bool
) -> tuple[list[Line], dict[int, Fields]]:
    """The lines, and by their places the fields of those that can be read."""
    count, n = choice.count, "" if is_rich else None
    is_exact = is_rich and choice.columns == tuple(range(count or 0))  # as a link's hands are read
    halves = set(re.findall(r"(?m)^\d+\.(?=[27]?5\b)", text))
    if _TIGHT_MARK.search(text) and not is_exact and ("．" in text or _has_tight_marks(text, is_rich)):
        text = _TIGHT_MARK.sub(r"\1. ", text)
    grid = grid_of(text.replace("_", "\n") if _LINK.fullmatch(text.strip()) else text)
    lines: list[Line] = []
    rows: dict[int, Fields] = {}
    filled = {at for row in grid.rows for at, cell in enumerate(row.cells) if cell}
    spacers = Counter(at for row in grid.rows for at in range(len(row.cells)) if at not in filled)
    for number, cells in grid.rows:
        for part in parts_of([cell for at, cell in enumerate(cells) if spacers[at] < 2]):
            shown = part.replace("\t", f"{grid.delimiter.strip()} ").strip()
            lines.append(Line(number, _shortened(shown, _LONGEST_TEXT)))
            if most and len(lines) > most:
                lines[-1].problem = "too_many_lines"
                return lines, rows
            if len(part) > LONGEST_LINE:
                lines[-1].problem = "too_long"
            else:
                said = set(LETTER_VALUE.findall(part)) if is_rich else set()
                n = "/".join(said) or n  # it holds until another line says otherwise
                row = rows[len(lines) - 1] = fields_of(part, count, grid.delimiter != ",", n)
                lines[-1].left_out = [row.mark] if row.mark in halves else []  # it may have meant 1.5
                if said and not row.fields:
                    lines[-1].problem = "heading"
                    del rows[len(lines) - 1]
    return lines, rows


def _without_labels(row: Fields, has_packed: bool) -> Live:
    """The 2 of "Week 2" is no card, and "Autumn 1214" is a hand only in a list of such hands."""
    kept = ((at, each) for at, each in enumerate(row.fields) if not each.is_label)
    return {at: it for at, it in kept if has_packed or not (it.packed and it.after and it.text.isdecimal())}


def _entries(
    lines: list[Line], rows: dict[int, Fields], count: int | None, target: int
) -> Iterator[tuple[int, Entry]]:
    """Marks the headings, and gives the other lines with what their headings rule out."""
    has_packed = 2 * sum(any(each.packed for each in row.fields) for row in rows.values()) > len(rows) > 1
    header, follows_heading, fields = None, False, {at: _without_labels(rows[at], has_packed) for at in rows}
    labels = [each for row in rows.values() for each in row.fields if each.is_label]
    numbers = [each.card for each in labels if isinstance(each.card, int)]
    is_rising = numbers[1:] and all(a + 1 == b for a, b in pairwise(numbers))
    if not (is_rising or any(hands_in(live, count) for live in fields.values())):  # like "Hand 3 3 8 8"
        fields |= {
            at: dict(enumerate(row.fields))
            for at, row in rows.items()
            if _MAY_LEAD.match(" ".join(row.cells))
        }
    # "3. TBD" is no heading where the hands are numbered like that.
    marks = {re.sub(r"\d+", "0", rows[at].mark) for at in rows if hands_in(fields[at], count)}
    for at, row in rows.items():
        is_numbered = re.sub(r"\d+", "0", row.mark) in marks and any(map(str.isdecimal, row.mark))
        is_counting = at + 1 in rows and is_counting_header(row, rows[at + 1])
        if row.fields and not is_numbered and (is_counting or is_heading(row, fields[at], count)):
            lines[at].problem, header, follows_heading = "heading", header_of(row, count) or header, True
            continue
        entry, follows_heading = Entry(row, fields[at], follows_heading), False
        if header and len(row.cells) > 1 and (other := _apply_header(entry, header, count, target)):
            entry.row = row._replace(target=other)
        for _, places in hands_in(entry.live, count):
            before, *between = (row.fields[place].joint for place in places)
            entry.is_set_off = bool(row.mark or places[0]) and before not in between
        yield at, entry


def _apply_header(entry: Entry, header: Header, count: int | None, target: int) -> str | None:
    """Returns the line's own target, if it has another."""
    live, row = entry.live, entry.row
    targets = [each.text for each in live.values() if each.cell in header.targets and each.text.isdecimal()]
    cells = [{live[at].cell for at in hand.places} for hand in hands_in(live, count)]
    hands = [each.pop() for each in cells if len(each) == 1]
    if len(header.cards) == count and set(header.cards) <= {live[at].cell for at in entry.cards}:
        hands = [cell for cell in hands if cell in header.cards]  # numbers in a note are no hand
    if named := [cell for cell in hands if cell in header.hands] or (not hands and header.cards):
        entry.live, entry.is_settled = {at: each for at, each in live.items() if each.cell in named}, True
    elif not hands and not row.mark and (len(row.cells) <= header.width or header.hands):
        ruled_out = [*header.targets, *header.others]
        entry.live = {at: each for at, each in live.items() if each.cell not in ruled_out}
    return next((text for text in targets if text != str(target)), None)


def _read_line(line: Line, row: Fields, live: Live, count: int | None, target: int, in_doubt: bool) -> None:
    try:
        if row.target not in ("", str(line.target or target)):
            raise NoHand("other_target", row.target)
        cards, used = find_hand(live, count)
        if in_doubt:
            raise NoHand("unsure", cards=len(cards))
        if letter_value(cards) and row.has_no_n:
            raise NoHand("letter_value")
    except BadHand:
        line.problem = "letter_value"
    except NoHand as fault:
        line.problem, line.found = fault.problem, fault.cards
        line.part = _shortened(fault.part, _LONGEST_PART)
    else:
        line.cards, line.problem = cards, None
        others = (each.text for at, each in enumerate(row.fields) if at not in used)
        line.left_out += [text for text in others if text.isdecimal() or RICH_CARD.fullmatch(text)]
        if str(line.target) in line.left_out:
            line.left_out.remove(str(line.target))


def _choices(
    lines: Sequence[Line], entries: dict[int, Entry], count: int | None, target: int
) -> Iterator[tuple[Choice, Hand]]:
    asking = [at for at in entries if lines[at].problem in _DOUBTS]
    if not asking or not count:
        return
    ((size, _),) = Counter(lines[at].found for at in asking).most_common(1)
    entry = entries[next(at for at in asking if lines[at].found == size)]
    fields = dict(enumerate(entry.row.fields))
    runs = sorted(runs_in(entry.live) + runs_in(fields), key=len)
    windows = [run[first : first + count] for run in runs for first in reversed(range(len(run) - count + 1))]
    if size == count:  # and yet in doubt, so they may be a card shorter
        windows += [run[:-1] if fields[run[-1]].card == target else run[1:] for run in windows[:1]]
    for window in list(dict.fromkeys(map(tuple, windows)))[:MOST_CHOICES]:
        yield Choice(len(window), window), cards_at(fields, window)
    if size != count and fits(size, None) and 2 * len(asking) > len(entries):
        yield Choice(size), ()
    is_mixed = len({lines[at].found for at in asking}) > 1 or any(line.cards for line in lines)
    if is_mixed and any(fits(lines[at].found, None) for at in asking):
        yield Choice(None), ()
