"""`twentyfour solve`."""

import json
import random
import sys
from typing import BinaryIO

import click

from solver import Rules, solutions
from solver.cards import Card
from solver.effort import level
from solver.expression import plain, written
from solver.hands import as_typed, face
from solver.rules import FEWEST_CARDS, MOST_CARDS, Hand
from webapp.cli.terminal import TakesCards, hand_argument, say, spelled_out, target_option

DECK = list(range(1, 14)) * 4


@click.command(cls=TakesCards)
@click.argument("typed", metavar="[CARDS]...", nargs=-1)
@target_option
@click.option(
    "--list",
    "file",
    type=click.File("rb"),
    metavar="FILE",
    help="Solve each hand of a list, as text or a workbook; - reads standard input.",
)
@click.option(
    "--cards",
    "count",
    type=click.IntRange(FEWEST_CARDS, MOST_CARDS),
    metavar="N",
    help="With --list: the cards in a hand.  [default: 4]",
)
@click.option("--faces", "with_faces", is_flag=True, help="Write A J Q K in the solutions too.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each hand.")
def solve(
    typed: tuple[str, ...],
    target: int,
    file: BinaryIO | None,
    count: int | None,
    with_faces: bool,
    as_json: bool,
) -> None:
    """List a hand's distinct solutions, easiest first.

    CARDS are like 3 3 8 8, A,5,5,5, -3 1/2 0.5 8 or 2n n+3 5 6 n=4.
    With none, four are dealt from a deck.
    Exits with 1 when there is no solution. With --list, exits with 2 when a
    line cannot be read or there is no hand, and otherwise with 0.
    """
    if file is None:
        if count:
            raise click.UsageError("--cards goes with --list.")
        cards = hand_argument(" ".join(typed)) if typed else tuple(random.sample(DECK, 4))
        sys.exit(0 if _print_solutions(cards, Rules(target), with_faces, as_json) else 1)
    if typed:
        raise click.UsageError("Give either CARDS or --list.")
    # Not at the top: this brings in Flask, and `serve` must monkey-patch before that.
    from webapp.cli.list_file import read_file, say_left_out

    reading = read_file(file, count or 4, target)
    for at, cards in enumerate(reading.hands):
        if at and not as_json:
            say("")
        _print_solutions(cards, Rules(target), with_faces, as_json)
    sys.exit(2 if say_left_out(reading) else 0)


def _faced(card: Card) -> str:
    text = face(card.written)
    if text.isalpha():
        return text
    if card.face is None or "." in text:
        return plain(card)
    return f"({text})" if card.letter_value else text


def _print_solutions(cards: Hand, rules: Rules, with_faces: bool, as_json: bool) -> bool:
    """Whether there are any."""
    ways = [written(way.expression, _faced) if with_faces else str(way) for way in solutions(cards, rules)]
    if as_json:
        say(json.dumps({"cards": cards, "target": rules.target, "solutions": ways}))
    else:
        grade = level(cards, rules)
        say(f"Cards: {spelled_out(as_typed(cards, face))}" + (f" ({grade})" if grade else ""))
        for way in ways:
            say(spelled_out(way))
        say("1 solution" if len(ways) == 1 else f"{len(ways)} solutions")
    return bool(ways)
