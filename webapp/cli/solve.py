"""`twentyfour solve`."""

import json
import random
import re
import sys

import click

from solver import Rules, solutions
from solver.effort import level
from solver.hands import face
from webapp.cli.terminal import faces, hand_argument, say, target_option

DECK = list(range(1, 14)) * 4


@click.command()
@click.argument("typed", metavar="[CARDS]...", nargs=-1)
@target_option
@click.option("--faces", "with_faces", is_flag=True, help="Write A J Q K in the solutions too.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def solve(typed: tuple[str, ...], target: int, with_faces: bool, as_json: bool) -> None:
    """List a hand's distinct solutions, easiest first.

    CARDS are like 3 3 8 8 or A,5,5,5. With none, four are dealt from a deck.
    Exits with 1 when there is no solution.
    """
    cards = hand_argument(" ".join(typed)) if typed else random.sample(DECK, 4)
    rules = Rules(target)
    ways = [str(solution) for solution in solutions(cards, rules)]
    if with_faces:
        ways = [re.sub(r"\d+", lambda number: face(int(number[0])), way) for way in ways]
    if as_json:
        say(json.dumps({"cards": cards, "target": target, "solutions": ways}))
    else:
        grade = level(cards, rules)
        say(f"Cards: {faces(cards)}" + (f" ({grade})" if grade else ""))
        for way in ways:
            say(way)
        say("1 solution" if len(ways) == 1 else f"{len(ways)} solutions")
    sys.exit(0 if ways else 1)
