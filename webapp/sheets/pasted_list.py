"""A teacher's own hands, as typed or as copied from a spreadsheet.

The rules say how many cards a hand has, and the reader finds them in each line. Where it cannot be sure, it
leaves the line out and offers choices.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import charset_normalizer
from msgspec import Struct, field

from solver.rules import STANDARD, Hand
from webapp.game.dealing.hand_list import MOST_HANDS
from webapp.sheets.columns import Entry, rule_out
from webapp.sheets.hand_finding import NoHand, Problem, find_hand, fits, whole_hands
from webapp.sheets.headings import Header, header_of, is_counting_header, is_row_of_sums, is_wordy
from webapp.sheets.rows import Field, Row, split_row, visible

MOST_LINES = 500
LONGEST_LINE = 300
MOST_CHOICES = 3
_LONGEST_TEXT, _LONGEST_PART = 80, 20
_LINK = re.compile(r"[\d,]+(?:_[\d,]+)+")
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "gb18030"]  # what spreadsheets write in our three languages


class Choice(Struct, frozen=True):
    """How to read a list."""

    count: int | None = 4  # None takes each line as it is, with 2 to 5 cards
    columns: tuple[int, ...] | None = None  # places in `Line.fields`; None leaves that to the reader


class Line(Struct):
    """Has either `cards` or a `problem`."""

    number: int
    text: str
    fields: list[str] = field(default_factory=list)
    cards: Hand | None = None
    used: list[int] = field(default_factory=list)  # the fields that the cards came from
    problem: Problem | None = None
    part: str = ""  # the text at fault
    found: int = 0  # how many cards it seems to have, when that is the problem

    @property
    def left_out(self) -> list[str]:
        return (
            [text for at, text in enumerate(self.fields) if text and at not in self.used]
            if self.cards
            else []
        )


class ListReading(Struct):
    choice: Choice
    lines: list[Line]  # all that are not blank
    choices: list[Choice]  # other ways to read it, when lines were left out for want of one

    @property
    def hands(self) -> list[Hand]:
        return [line.cards for line in self.lines if line.cards]


def text_of_file(data: bytes) -> str | None:
    """None for a file that is not text."""
    match = charset_normalizer.from_bytes(data, threshold=1, cp_isolation=_ENCODINGS).best()
    return None if match is None else str(match)


def read_list(
    text: str, choice: Choice, target: int = STANDARD.target, is_bounded: bool = True
) -> ListReading:
    count = choice.count
    lines, rows = _split(text, count, MOST_LINES if is_bounded else None)
    entries = dict(_entries(lines, rows, choice, target))
    open_entries = [entry for entry in entries.values() if not entry.is_settled]
    is_in_doubt = rule_out(open_entries, count, target) if count else False
    # Where most lines have too many numbers, one with a slip in it must not pass for a hand.
    widths = [len(entry.row.fields) for entry in open_entries if count and len(entry.cards) > count]
    doubtful_width = min(widths) if 2 * len(widths) >= len(open_entries) > 1 else LONGEST_LINE
    for at, entry in entries.items():
        _read_line(lines[at], entry, count, target)
        is_doubtful = is_in_doubt or len(entry.row.fields) >= doubtful_width > len(lines[at].used) == len(
            entry.cards
        )
        if lines[at].cards and is_doubtful and not entry.is_settled:
            lines[at].cards, lines[at].used, lines[at].problem = None, [], "unsure"
    _name_unfilled_rows(lines, rows)
    for line in [line for line in lines if line.cards][MOST_HANDS:] if is_bounded else []:
        line.cards, line.used, line.problem = None, [], "too_many_hands"
    return ListReading(choice, lines, list(_choices(lines, entries, choice, target)))


def _shortened(text: str, most: int) -> str:
    text = " ".join(text.encode(errors="replace").decode().split())  # a lone surrogate cannot be sent
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _split(text: str, count: int | None, most: int | None) -> tuple[list[Line], dict[int, Row]]:
    """The lines, and by their places the rows of those that can be read."""
    lines: list[Line] = []
    rows = {}
    raw_lines = text.strip().split("_") if _LINK.fullmatch(text.strip()) else text.splitlines()
    for number, raw in enumerate(raw_lines, 1):
        shown = visible(raw)
        if not re.search(r"[^\s\"'`,;|:=_*#~–-]", shown):
            continue  # blank, or a ruled line
        line = Line(number, _shortened(shown, _LONGEST_TEXT))
        lines.append(line)
        if most and len(lines) > most:
            line.problem = "too_many_lines"
            break
        if len(shown) > LONGEST_LINE:
            line.problem = "too_long"
        else:
            row = rows[len(lines) - 1] = split_row(shown, count)
            line.fields = [_shortened(each.text, _LONGEST_PART) for each in row.fields]
    return lines, rows


def _entries(
    lines: list[Line], rows: dict[int, Row], choice: Choice, target: int
) -> Iterator[tuple[int, Entry]]:
    """Marks the headings, and gives the other lines with what their headings rule out."""
    count, header, follows_heading = choice.count, None, False
    # "Easy 3,3,8,8" has four cards, unless other lines are like "Week 2,3,3,8,8".
    has_labels = any(
        any(each.is_beside_words for each in row.fields)
        and sum(map(_is_plain_card, row.fields)) >= (count or 2)
        for row in rows.values()
    )
    for at, row in rows.items():
        if is_wordy(row, count or 2) or (at + 1 in rows and is_counting_header(row, rows[at + 1])):
            lines[at].problem, header, follows_heading = "heading", header_of(row, count) or header, True
            continue
        if is_row_of_sums(row):
            lines[at].problem = "heading"
            continue
        is_text = has_labels or row.delimiter != ","
        fields = [
            each._replace(card=None) if each.is_beside_words and is_text else each for each in row.fields
        ]
        entry = Entry(row, dict(enumerate(fields)), follows_heading)
        follows_heading = False
        if choice.columns is not None:
            entry.live = {place: each for place, each in entry.live.items() if place in choice.columns}
            entry.is_settled = True
        elif header and len(row.cells) > 1 and (other := _apply_header(entry, header, count, target)):
            lines[at].problem, lines[at].part = "other_target", other
            continue
        entry.is_settled |= bool(row.delimiter and whole_hands(entry, count))
        yield at, entry


def _is_plain_card(each: Field) -> bool:
    return each.card is not None and not each.is_beside_words


def _apply_header(entry: Entry, header: Header, count: int | None, target: int) -> str | None:
    """Returns the line's own target, if it has another."""
    live, row = entry.live, entry.row
    targets = [each.text for each in live.values() if each.cell in header.targets and each.text.isdecimal()]
    hands = [live[hand.places[0]].cell for hand in whole_hands(entry, count)]
    hands += [each.cell for each in live.values() if each.packed and each.cell in header.hands]
    if len(header.cards) == count and set(header.cards) <= {live[at].cell for at in entry.cards}:
        hands = [cell for cell in hands if cell in header.cards]  # numbers in a note are no hand
    if named := [cell for cell in hands if cell in header.hands] or (not hands and header.cards):
        entry.live, entry.is_settled = {at: each for at, each in live.items() if each.cell in named}, True
    elif not hands and not row.mark and (len(row.cells) <= header.width or header.hands):
        ruled_out = [*header.targets, *header.others]
        entry.live = {at: each for at, each in live.items() if each.cell not in ruled_out}
    return next((text for text in targets if text != str(target)), None)


def _read_line(line: Line, entry: Entry, count: int | None, target: int) -> None:
    try:
        found = find_hand(entry, count, target)
        if entry.row.ending not in ("", str(target)):
            raise NoHand("other_target", entry.row.ending)
    except NoHand as fault:
        line.problem, line.part, line.found = (
            fault.problem,
            _shortened(fault.part, _LONGEST_PART),
            fault.cards,
        )
    else:
        line.cards, line.used = found


def _name_unfilled_rows(lines: list[Line], rows: dict[int, Row]) -> None:
    """ "3. TBD" is no heading where the hands are numbered like that."""

    def label(at: int) -> str:
        return re.sub(r"\d+", "0", rows[at].mark or next(iter(lines[at].fields), ""))

    labels = {label(at) for at in rows if lines[at].cards and (rows[at].mark or 0 not in lines[at].used)}
    for at, row in rows.items():
        is_title = at == 0 and not (row.delimiter or row.mark)
        if lines[at].problem == "heading" and "0" in label(at) and label(at) in labels and not is_title:
            words = [text for text in lines[at].fields[0 if row.mark else 1 :] if text]
            lines[at].problem, lines[at].part = "not_a_card" if words else "too_few", "".join(words[:1])


def _choices(
    lines: Sequence[Line], entries: dict[int, Entry], choice: Choice, target: int
) -> Iterator[Choice]:
    asking = [at for at in entries if lines[at].problem in ("too_few", "too_many", "unsure", "several")]
    count = choice.count
    if not asking or not count:
        return
    ((places, _),) = Counter(tuple(entries[at].cards) for at in asking).most_common(1)
    ((size, _),) = Counter(lines[at].found or len(entries[at].cards) for at in asking).most_common(1)
    windows = [places[first : first + count] for first in range(len(places) - count + 1)]
    if 2 * len(asking) > len(entries):
        yield from (Choice(count, window) for window in windows[::-1][:MOST_CHOICES])
        if size == count:  # and yet in doubt, so they may be a card shorter
            ends_in_target = entries[asking[0]].live[places[-1]].card == target
            yield Choice(count - 1, places[:-1] if ends_in_target else places[1:])
        elif fits(size, None):
            yield Choice(size)
    is_mixed = len({lines[at].found for at in asking}) > 1 or any(line.cards for line in lines)
    if is_mixed and any(fits(lines[at].found, None) for at in asking):
        yield Choice(None)
