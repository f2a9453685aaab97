"""What the terminal commands share: reading a hand, and writing to any console."""

import sys
import unicodedata
from collections.abc import Iterable

import click
from wcwidth import wcswidth

from solver import Verdict
from solver.hands import BadHand, face, read_hand
from solver.rules import HIGHEST_TARGET, STANDARD
from solver.tokens import Span

_IN_ASCII = str.maketrans("−×÷“”’", '-*/""\'')

target_option = click.option(
    "--target",
    type=click.IntRange(1, HIGHEST_TARGET),
    default=STANDARD.target,
    show_default=True,
    metavar="N",
    help="The number to make.",
)


def hand_argument(text: str) -> tuple[int, ...]:
    try:
        return read_hand(text)
    except BadHand as fault:
        advice = ". Put spaces or commas between the cards." if fault.cause == "too_high" else ""
        raise click.BadParameter(f"{fault}{advice}", param_hint="CARDS") from None


def faces(cards: Iterable[int]) -> str:
    return " ".join(map(face, cards))


def say(line: str, err: bool = False) -> None:
    click.echo(_showable(line), err=err)


def say_fault(verdict: Verdict, answer: str, target: int) -> None:
    """Why the answer was refused, with its place or its working."""
    # Not at the top: this brings in Flask, and `serve` must monkey-patch before that.
    from webapp.wording.verdicts import explain_verdict, working

    if verdict.span and verdict.reason != "too_long" and answer.strip():
        say(f"  {answer}")
        say(f"  {_carets(answer, verdict.span)}")
    say(explain_verdict(verdict, answer, target))
    if verdict.reason == "wrong_value" and verdict.expression is not None:
        for line in working(verdict.expression):
            say(f"  {line}")


def _carets(answer: str, span: Span) -> str:
    shown = _showable(answer)
    return " " * wcswidth(shown[: span[0]]) + "^" * max(1, wcswidth(shown[slice(*span)]))


def _showable(text: str) -> str:
    """The text as this console can show it, one character for each so that spans still fit."""
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    # Only Unicode has the minus sign, and ASCII reads better than a mixture.
    if not encoding.lower().startswith("utf"):
        text = text.translate(_IN_ASCII)
    text = "".join(" " if unicodedata.category(mark) == "Cc" else mark for mark in text)
    return text.encode(encoding, "replace").decode(encoding)
