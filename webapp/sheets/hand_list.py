"""A teacher's own hands, one a line, as typed or as copied from a spreadsheet."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from solver import Rules, solutions
from solver.effort import level
from solver.hands import BadHand
from solver.rules import STANDARD, Hand
from webapp.game.dealing.hand_list import MOST_HANDS
from webapp.game.dealing.setup import Level
from webapp.sheets.hand_cells import USUAL_CARDS, Row, cards_in, split_row, visible, words
from webapp.sheets.hand_columns import card_columns, first_column, is_wordy

MOST_LINES = 500
LONGEST_LINE = 300
_LONGEST_TEXT, _LONGEST_PART = 80, 20
_LINK = re.compile(r"[\d,]+(?:_[\d,]+)+")


class Line(Struct, frozen=True):
    """Has either `cards` or a `problem`. `part` is the piece at fault, or a row number that was dropped."""

    number: int
    text: str
    cards: Hand | None = None
    problem: str | None = None
    part: str = ""
    level: Level | None = None
    ways: int = 0


def read_link(text: str) -> list[Line]:
    """Hands as `as_link` writes them. A link has no headings or row numbers, so none are looked for."""
    lines = []
    for number, part in enumerate(text.split("_"), 1):
        line = Line(number, _shortened(part, _LONGEST_TEXT))
        try:
            lines.append(replace(line, cards=cards_in([part], commas_part=True)))
        except BadHand as fault:
            lines.append(_faulted(line, fault))
    return lines


def read_hand_list(text: str, target: int = STANDARD.target) -> list[Line]:
    """Every line that is not blank. A hand may end in "= target"."""
    lines = read_link(text) if _LINK.fullmatch(text) else list(_read_pasted(text, target))
    if len(lines) > MOST_LINES:
        lines[MOST_LINES:] = [
            Line(lines[MOST_LINES].number, lines[MOST_LINES].text, problem="too_many_lines")
        ]
    for at in [at for at, line in enumerate(lines) if line.cards][MOST_HANDS:]:
        lines[at] = replace(lines[at], cards=None, problem="too_many_hands", part="")
    return lines


def preview(text: str, rules: Rules) -> list[Line]:
    """The list with each hand's level and number of ways. Can take seconds."""
    return [
        replace(line, level=level(line.cards, rules), ways=len(solutions(line.cards, rules)))
        if line.cards
        else line
        for line in read_hand_list(text, rules.target)
    ]


def _shortened(text: str, most: int) -> str:
    text = " ".join(text.encode(errors="replace").decode().split())  # a lone surrogate cannot be sent
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _faulted(line: Line, fault: BadHand) -> Line:
    is_count = fault.cause in ("too_few", "too_many")
    return replace(line, problem=fault.cause, part="" if is_count else _shortened(fault.part, _LONGEST_PART))


def _rows(text: str) -> list[tuple[Line, Row]]:
    rows = []
    for number, raw in enumerate(text.splitlines(), 1):
        shown = visible(raw)
        row = split_row(shown[:LONGEST_LINE])
        if words(row.cells) or row.ending or len(shown) > LONGEST_LINE:
            problem = "too_long" if len(shown) > LONGEST_LINE else None
            rows.append((Line(number, _shortened(shown, _LONGEST_TEXT), problem=problem), row))
        if len(rows) > MOST_LINES:
            break
    return rows


def _read_pasted(text: str, target: int) -> Iterator[Line]:
    rows = _rows(text)
    header: Row | None = None
    if len(rows) > 1 and _is_numbered_header(rows[0][1], rows[1][1]):
        line, header = rows.pop(0)
        yield replace(line, problem="heading")
    first = first_column([row for _line, row in rows])
    is_indented = 2 * sum(not row.cells[0] for _line, row in rows) > len(rows)
    has_begun = False
    for line, row in rows:
        try:
            read = line if line.problem else _read_row(line, row, header, first, target)
            if read.cards and len(read.cards) < USUAL_CARDS and not (row.cells[0] or is_indented):
                raise BadHand("gap", "")
        except BadHand as fault:
            is_heading = not has_begun or row == header or line.text[0] == "#" or line.text[-1] == ":"
            if is_heading and is_wordy(row):
                read, header = replace(line, problem="heading"), row
            else:
                read = _faulted(line, fault)
        has_begun = has_begun or read.cards is not None
        yield read


def _is_numbered_header(row: Row, below: Row) -> bool:
    """1, 2, 3, 4 is a hand, unless it has an empty corner cell above a column of row numbers."""
    corner, *names = row.cells
    counting = [[str(start + at) for at in range(len(names))] for start in (0, 1)]
    return not corner and names in counting and len(below.cells) == len(row.cells) and bool(below.cells[0])


def _read_row(line: Line, row: Row, header: Row | None, first: str, target: int) -> Line:
    cells, dropped = row.cells, ""
    found = words(cells)
    columns = card_columns(header, row) if header else None
    if columns is not None:
        cells = [cells[at] for at in columns]
    elif first != "cards" and not row.is_marked and len(found) > 2 and found[0].isdecimal():
        dropped = found[0]
        at = next(at for at, cell in enumerate(cells) if dropped in cell)
        if first == "unsure" and len(words(cells[at + 1 : at + 2])) < len(found) - 1:
            raise BadHand("row_number", dropped)
        cells = [cells[at].replace(dropped, "", 1).strip(" ,"), *cells[at + 1 :]]
    cards = cards_in(cells, row.commas_part)
    if row.ending and row.ending != str(target):
        raise BadHand("other_target", row.ending)
    return replace(line, cards=cards, part=_shortened(dropped, _LONGEST_PART))
