"""A teacher's own hands in the worksheet's form."""

import re
from zlib import crc32

from solver.hands import as_typed
from webapp.sheets.pasted_list import Choice
from webapp.sheets.worksheet import Version

_CHOICE = re.compile(r"([2-5]?):((?:\d{1,3},?){0,5}):(\d+)", re.ASCII)


def _digest(text: str) -> str:
    return str(crc32("\n".join(text.splitlines()).strip().encode(errors="replace")))


def choice_field(choice: Choice, text: str) -> str:
    """It names its text, so that a choice made for one list is not applied to the next."""
    return f"{choice.count or ''}:{','.join(map(str, choice.columns or ()))}:{_digest(text)}"


def read_choice(field: str, text: str, usual_count: int | None) -> Choice:
    parts = _CHOICE.fullmatch(field)
    if not parts or parts[3] != _digest(text):
        return Choice(usual_count)
    columns = tuple(map(int, re.findall(r"\d+", parts[2])))
    return Choice(int(parts[1]) if parts[1] else None, columns or None)


def as_lines(hands: Version) -> str:
    return "\n".join(as_typed(cards) + (f" = {target}" if target else "") for cards, target in hands)


def exact_choice(hands: Version) -> Choice:
    """Reads a link's hands back as they are, whatever their numbers look like."""
    size, *others = {len(hand.cards) for hand in hands}
    return Choice(None) if others else Choice(size, tuple(range(size)))
