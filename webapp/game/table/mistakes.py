"""Wrong answers, as they are kept for a teacher."""

import re
from collections.abc import Iterator
from typing import cast

from solver import Rules, Verdict, check
from solver.cards import Card
from solver.expression import Expression, Step, leaves, value, written
from solver.judging import bad_step
from solver.rules import Hand
from solver.slips import Slip, SlipKind, slip_behind
from webapp.game.people.attempts import Mistake, MistakeKind
from webapp.game.refusal import AnswerReason

MISTAKES_KEPT = 6
LONGEST_TEXT = 60
_ROUND = str.maketrans("{}", "()")  # in what is kept, braces mark a card


def wrong_value(answer: Expression, target: int) -> Mistake:
    """A total that was reached by moving the cards, which need no brackets."""
    slip = slip_behind(answer, target)
    return Mistake("wrong_value", written(answer), str(value(answer)), slip.kind if slip else "wrong_total")


def is_unfinished(verdict: Verdict) -> bool:
    """Working that is right so far."""
    return (verdict.reason, verdict.cause) == ("wrong_cards", "unfinished")


def mistake_in(verdict: Verdict, text: str, rules: Rules) -> Mistake | None:
    """None for an empty box, and for working that is right so far."""
    if (verdict.reason, verdict.cause) == ("syntax", "empty") or is_unfinished(verdict):
        return None
    reason, expression = cast(AnswerReason, verdict.reason), verdict.expression
    kind = _kind_behind(verdict, text, rules)
    if expression is not None and reason == "wrong_value":
        return Mistake(reason, written(expression), str(value(expression)), kind)
    # A slip is kept with all that led up to it, so that `slip_in` finds it again.
    longest = None if verdict.slip else LONGEST_TEXT
    if expression is not None and reason == "wrong_cards":
        return Mistake(reason, re.sub(r"\{[^}]*$", "", written(expression)[:longest]), None, kind)
    if verdict.slip and verdict.span:
        part = "; ".join(text[: verdict.span[1] if reason == "wrong_step" else None].splitlines())
    else:
        part = text[slice(*verdict.span)] if verdict.span and reason == "wrong_step" else text
    printable = "".join(filter(str.isprintable, " ".join(part.split())))
    return Mistake(reason, printable[:longest].translate(_ROUND), None, kind)


def kind_of(mistake: Mistake, cards: Hand, rules: Rules) -> MistakeKind:
    """What a teacher would call it."""
    return mistake.kind or _kind_behind(check(cards, mistake.text, rules, steps=True), mistake.text, rules)


def _kind_behind(verdict: Verdict, text: str, rules: Rules) -> MistakeKind:
    match verdict:
        case Verdict(slip=Slip(kind=kind)):
            return kind
        case Verdict(reason="wrong_value", expression=Step() as whole):
            is_working = re.search("[=,;\n].*[-+*/×÷−x]", text)  # its steps leave no doubt of their order
            return "brackets" if not is_working and _lacks_brackets(whole, rules) else "wrong_total"
        case Verdict(reason="wrong_cards"):
            return "card_not_there" if verdict.extra or verdict.cause == "not_there" else "card_left_out"
        case Verdict(reason="wrong_step"):
            return "run_on" if verdict.cause == "run_on" else "wrong_step"
        case Verdict(reason="ambiguous"):
            return "brackets"
        case Verdict(reason="not_allowed" | "divide_by_zero" | "unary_minus"):
            return "not_allowed"
    return "unreadable"


def _lacks_brackets(answer: Step, rules: Rules) -> bool:
    """Whether it would be right with more of them, and nothing else changed."""
    count = written(answer).count("(")
    return any(
        not bad_step(other, rules) and value(other) == rules.target and written(other).count("(") > count
        for other in _groupings(list(leaves(answer)), _signs(answer))
    )


def _signs(part: Expression) -> str:
    return _signs(part.left) + part.op + _signs(part.right) if isinstance(part, Step) else ""


def _groupings(cards: list[Card], signs: str) -> Iterator[Expression]:
    if not signs:
        yield cards[0]
    for at, sign in enumerate(signs):
        for left in _groupings(cards[: at + 1], signs[:at]):
            yield from (Step(left, sign, right) for right in _groupings(cards[at + 1 :], signs[at + 1 :]))


def slip_in(mistake: Mistake, cards: Hand, rules: Rules) -> SlipKind | None:
    """The kind of slip that would explain a mistake with these cards, whether it was typed or played."""
    slip = check(cards, mistake.text, rules, steps=True).slip
    return slip.kind if slip else None


def note(mistakes: list[Mistake], mistake: Mistake | None) -> bool:
    """False when it adds nothing. Slips of the keyboard leave room for the rest."""
    if mistake is None or len(mistakes) >= MISTAKES_KEPT:
        return False
    if any((each.reason, each.text) == (mistake.reason, mistake.text) for each in mistakes):
        return False
    if not (mistake.is_arithmetic or all(each.is_arithmetic for each in mistakes)):
        return False
    mistakes.append(mistake)
    return True
