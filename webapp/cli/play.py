"""`twentyfour play`."""

import io
import random
import sys
from contextlib import suppress

import click

from solver import check, solvable
from solver.rules import STANDARD
from solver.tokens import is_blank, narrow
from webapp.cli.terminal import say, say_fault

DIGITS = range(1, 10)


@click.command()
def play() -> None:
    """Play in the terminal, with four digits from 1 to 9."""
    _prepare_input()
    say(f"Make {STANDARD.target} with + - * / and brackets, using each digit once.")
    say("Type ! for another hand, or q to quit.")
    say("Write one expression, or your working a step at a time.")
    cards, so_far = deal([]), ""
    while True:
        if not so_far:
            say(f"Your digits: {' '.join(map(str, cards))}")
        answer = _ask()
        command = "".join(narrow(mark) for mark in answer if not is_blank(mark)).lower()
        if command in ("q", "quit", "exit"):
            say("Goodbye.")
            return
        if command == "!":
            cards, so_far = deal(cards), ""
            continue
        # A line goes on from the steps before it, unless it is a whole answer by itself.
        if not check(cards, answer, steps=True).ok:
            answer = so_far + answer
        verdict = check(cards, answer, steps=True)
        if verdict.ok:
            say(f"Right: that makes {STANDARD.target}. Congratulations!")
            return
        if verdict.cause == "unfinished" and verdict.left:
            so_far = f"{answer}, "
            say(f"Right so far. You have: {' '.join(map(str, verdict.left))}")
        else:
            so_far = ""
            say_fault(verdict, answer, STANDARD.target)


def deal(last: list[int]) -> list[int]:
    """A solvable hand other than the last."""
    while True:
        cards = random.choices(DIGITS, k=4)
        if sorted(cards) != sorted(last) and solvable(cards):
            return cards


def _prepare_input() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Bytes of another encoding make a wrong answer, not a crash. Any line ending ends a line.
        sys.stdin.reconfigure(errors="replace", newline=None)
    if sys.stdin.isatty() and sys.stdout.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (gives input() the arrow keys)


def _ask() -> str:
    """The next line. The end of input and Ctrl-C both quit."""
    try:
        answer = input("> ")
    except (EOFError, KeyboardInterrupt):
        say("")
        return "q"
    if not sys.stdin.isatty():
        say("")  # a terminal would have echoed the line's end
    return answer
