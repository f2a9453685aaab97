"""A list of hands in a file, and what to say about the parts that were not used."""

from typing import BinaryIO

import click
from babel import default_locale

from webapp.cli.terminal import say
from webapp.game.refusal import Refused
from webapp.languages import first_known
from webapp.sheets.grid import text_of_file
from webapp.sheets.pasted_list import Choice, ListReading, read_list
from webapp.wording.pasted_list import explain_line
from webapp.wording.refusals import explain_refusal

PARTS_NAMED = 12


def read_file(file: BinaryIO, count: int, target: int) -> ListReading:
    try:
        text = text_of_file(file.read(), first_known([default_locale() or ""]))
        return read_list(text, Choice(count), target, is_bounded=False)
    except Refused as refusal:
        raise click.BadParameter(explain_refusal(refusal), param_hint="--list") from None


def say_left_out(reading: ListReading) -> bool:
    """On standard error. True if a line could not be read, or there is no hand."""
    headings = [line for line in reading.lines if line.problem == "heading"]
    unread = [line for line in reading.lines if line.problem not in (None, "heading")]
    _name("Skipped as headings", [line.text for line in headings])
    _name("Left out beside the cards", [part for line in reading.lines for part in line.left_out])
    counts = [choice.count for choice in reading.choices if choice.count and not choice.columns]
    for line in unread:
        advice = ""
        if line.found in counts:
            advice = f" If that is meant, use --cards {line.found}."
        if line.problem in ("too_many", "unsure") and reading.choices:
            advice += " To say which columns are cards, head them Card 1, Card 2 and so on."
        say(f"Line {line.number} ({line.text}): {explain_line(line, reading.choice)}{advice}", err=True)
    if not (reading.hands or unread):
        say("The list has no hands.", err=True)
    return bool(unread) or not reading.hands


def _name(what: str, parts: list[str]) -> None:
    if different := list(dict.fromkeys(parts)):
        more = len(different) - PARTS_NAMED
        named = ", ".join(f"“{part}”" for part in different[:PARTS_NAMED])
        say(f"{what}: {named}" + (f" and {more} more" if more > 0 else ""), err=True)
