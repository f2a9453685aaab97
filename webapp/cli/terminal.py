"""What the terminal commands share: reading a hand, and writing to any console."""

import re
import sys
import unicodedata

import click
from wcwidth import wcswidth

from solver import Verdict
from solver.hands import BadHand, read_hand
from solver.rules import HIGHEST_TARGET, STANDARD, Hand
from solver.tokens import Span

_IN_ASCII = str.maketrans("−×÷“”’", '-*/""\'')
_SPELLED_OUT = str.maketrans({"²": "^2", "³": "^3", "√": "sqrt", "∛": "cbrt"})

target_option = click.option(
    "--target",
    type=click.IntRange(1, HIGHEST_TARGET),
    default=STANDARD.target,
    show_default=True,
    metavar="N",
    help="The number to make.",
)


class TakesCards(click.Command):
    """-3 and -1/2 are cards, wherever they stand, and no options."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        names = {
            name for it in self.params if isinstance(it, click.Option) and not it.is_flag for name in it.opts
        }
        # The true minus sign reads the same, and click lets it by.
        signed = [
            arg if before in names else re.sub(r"^-(?=[^-a-zA-Z])", "−", arg)
            for before, arg in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, signed)


def hand_argument(text: str) -> Hand:
    try:
        return read_hand(text)
    except BadHand as fault:
        advice = ". Put spaces or commas between the cards." if fault.cause == "too_high" else ""
        raise click.BadParameter(f"{fault}{advice}".replace("−", "-"), param_hint="CARDS") from None


def say(line: str, err: bool = False) -> None:
    click.echo(_showable(line), err=err)


def spelled_out(text: str) -> str:
    """Powers and roots as they are typed, on a console that may lack their signs."""
    return text if _encoding().startswith("utf") else text.translate(_SPELLED_OUT)


def _encoding() -> str:
    return (getattr(sys.stdout, "encoding", None) or "ascii").lower()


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
    encoding = _encoding()
    # Only Unicode has the minus sign, and ASCII reads better than a mixture.
    if not encoding.startswith("utf"):
        text = text.translate(_IN_ASCII)
    text = "".join(" " if unicodedata.category(mark) == "Cc" else mark for mark in text)
    return text.encode(encoding, "replace").decode(encoding)
