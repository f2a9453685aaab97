"""`twentyfour solve`."""

import json
import random
import re
import sys
from collections.abc import Sequence
from typing import BinaryIO

import click

from solver import Rules, solutions
from solver.effort import level
from solver.hands import face
from solver.rules import FEWEST_CARDS, MOST_CARDS
from webapp.cli.terminal import faces, hand_argument, say, target_option

DECK = list(range(1, 14)) * 4


@click.command()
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

    CARDS are like 3 3 8 8 or A,5,5,5. With none, four are dealt from a deck.
    Exits with 1 when there is no solution. With --list, exits with 2 when a
    line cannot be read or there is no hand, and otherwise with 0.
    """
    if file is None:
        if count:
            raise click.UsageError("--cards goes with --list.")
        cards = hand_argument(" ".join(typed)) if typed else random.sample(DECK, 4)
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


def _print_solutions(cards: Sequence[int], rules: Rules, with_faces: bool, as_json: bool) -> bool:
    """Whether there are any."""
    ways = [str(solution) for solution in solutions(cards, rules)]
    if with_faces:
        ways = [re.sub(r"\d+", lambda number: face(int(number[0])), way) for way in ways]
    if as_json:
        say(json.dumps({"cards": cards, "target": rules.target, "solutions": ways}))
    else:
        grade = level(cards, rules)
        say(f"Cards: {faces(cards)}" + (f" ({grade})" if grade else ""))
        for way in ways:
            say(way)
        say("1 solution" if len(ways) == 1 else f"{len(ways)} solutions")
    return bool(ways)
