"""`twentyfour check`."""

import sys

import click

import solver
from webapp.cli.terminal import hand_argument, say, say_fault, target_option


# An answer that starts with a minus sign is to be judged, not taken for an option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("cards")
@click.argument("answer")
@target_option
def check(cards: str, answer: str, target: int) -> None:
    """Judge an answer.

    Put each argument in quotes: twentyfour check "3 3 8 8" "8/(3-8/3)".
    The answer may be working, like "8-4=4, 7-1=6, 4x6=24".
    Exits with 1 when the answer is not right.
    """
    verdict = solver.check(hand_argument(cards), answer, solver.Rules(target), steps=True)
    if not verdict.ok:
        say_fault(verdict, answer, target)
        sys.exit(1)
    say(f"Right: that makes {target}.")
