"""Wrong answers, as they are kept for a teacher."""

from typing import cast

from solver import Verdict
from solver.expression import Expression, value, written
from webapp.game.people.attempts import Mistake
from webapp.game.refusal import AnswerReason

MISTAKES_KEPT = 6
LONGEST_TEXT = 60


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
    if expression is not None and reason == "wrong_cards":
        return Mistake(reason, written(expression)[:LONGEST_TEXT], None)
    part = text[slice(*verdict.span)] if verdict.span and reason == "wrong_step" else text
    printable = "".join(filter(str.isprintable, " ".join(part.split())))
    return Mistake(reason, printable[:LONGEST_TEXT], None)


def note(mistakes: list[Mistake], mistake: Mistake | None) -> bool:
    """False when it adds nothing. Slips of the keyboard leave room for the rest."""
    if mistake is None or mistake in mistakes or len(mistakes) >= MISTAKES_KEPT:
        return False
    if not (mistake.is_arithmetic or all(each.is_arithmetic for each in mistakes)):
        return False
    mistakes.append(mistake)
    return True
