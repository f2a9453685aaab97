"""Wrong answers, as they are kept for a teacher."""

import re
from typing import cast

from solver import Rules, Verdict, check
from solver.expression import Expression, value, written
from solver.rules import Hand
from solver.slips import SlipKind
from webapp.game.people.attempts import Mistake
from webapp.game.refusal import AnswerReason

MISTAKES_KEPT = 6
LONGEST_TEXT = 60
_ROUND = str.maketrans("{}", "()")  # in what is kept, braces mark a card


def wrong_value(answer: Expression) -> Mistake:
    return Mistake("wrong_value", written(answer), str(value(answer)))


def is_unfinished(verdict: Verdict) -> bool:
    """Working that is right so far."""
    return (verdict.reason, verdict.cause) == ("wrong_cards", "unfinished")


def mistake_in(verdict: Verdict, text: str) -> Mistake | None:
    """None for an empty box, and for working that is right so far."""
    if (verdict.reason, verdict.cause) == ("syntax", "empty") or is_unfinished(verdict):
        return None
    reason, expression = cast(AnswerReason, verdict.reason), verdict.expression
    if expression is not None and reason == "wrong_value":
        return wrong_value(expression)
    # A slip is kept with all that led up to it, so that `slip_in` finds it again.
    longest = None if verdict.slip else LONGEST_TEXT
    if expression is not None and reason == "wrong_cards":
        return Mistake(reason, re.sub(r"\{[^}]*$", "", written(expression)[:longest]), None)
    if verdict.slip and verdict.span:
        part = "; ".join(text[: verdict.span[1] if reason == "wrong_step" else None].splitlines())
    else:
        part = text[slice(*verdict.span)] if verdict.span and reason == "wrong_step" else text
    printable = "".join(filter(str.isprintable, " ".join(part.split())))
    return Mistake(reason, printable[:longest].translate(_ROUND), None)


def slip_in(mistake: Mistake, cards: Hand, rules: Rules) -> SlipKind | None:
    """The kind of slip that would explain a mistake with these cards, whether it was typed or played."""
    slip = check(cards, mistake.text, rules, steps=True).slip
    return slip.kind if slip else None


def note(mistakes: list[Mistake], mistake: Mistake | None) -> bool:
    """False when it adds nothing. Slips of the keyboard leave room for the rest."""
    if mistake is None or mistake in mistakes or len(mistakes) >= MISTAKES_KEPT:
        return False
    if not (mistake.is_arithmetic or all(each.is_arithmetic for each in mistakes)):
        return False
    mistakes.append(mistake)
    return True
