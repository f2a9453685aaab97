"""What was wrong with an answer or a step."""

from fractions import Fraction

from flask_babel import gettext as _

from solver import Verdict
from solver.checking import LONGEST_ANSWER
from solver.expression import Expression, Step, steps, value

_SIGNS = str.maketrans({"-": "−", "*": "×", "/": "÷"})


def pretty(text: str) -> str:
    """A printed expression with the signs used in school."""
    return text.translate(_SIGNS)


def _number(expression: Expression) -> str:
    return str(value(expression)).replace("-", "−")


def _sum(step: Step) -> str:
    left, right = _number(step.left), _number(step.right)
    if "/" in left and step.op == "/":
        left = f"({left})"
    if "−" in right or ("/" in right and step.op == "/"):
        right = f"({right})"
    return f"{left} {pretty(step.op)} {right}"


def working(expression: Expression) -> list[str]:
    """One line a step, like `3 − 8/3 = 1/3`."""
    return [f"{_sum(step)} = {_number(step)}" for step in steps(expression)]


def explain_objection(cause: str, step: Step) -> str:
    if cause == "operator":
        return str(_("These rules leave out %(sign)s.", sign=pretty(step.op)))
    if cause == "fraction":
        return str(_("%(sum)s is not a whole number, and these rules allow no fractions.", sum=_sum(step)))
    return str(_("%(sum)s is below zero, and these rules allow no negative numbers.", sum=_sum(step)))


def explain_verdict(verdict: Verdict, text: str, target: int) -> str:
    sentence = _explain(verdict, text, target)
    return str(_("Step %(n)s: %(fault)s", n=verdict.step, fault=sentence)) if verdict.step else sentence


def _explain(verdict: Verdict, text: str, target: int) -> str:
    match verdict:
        case Verdict(reason="wrong_step", expression=Step() as made):
            return _wrong_step(made, runs_on=verdict.cause == "run_on")
        case Verdict(reason="wrong_cards", cause=str(cause)):
            return _unused(cause, verdict.left)
        case Verdict(reason="syntax", cause=str(cause)):
            return _syntax(cause, text[slice(*verdict.span or (0, 0))], target)
        case Verdict(reason="wrong_cards"):
            return _wrong_cards(verdict)
        case Verdict(reason="not_allowed", cause=str(cause), expression=Step() as step):
            return explain_objection(cause, step)
        case Verdict(reason="wrong_value", expression=Step() as whole):
            said = _("That makes %(value)s, not %(target)s.", value=_number(whole), target=target)
            return f"{said} {_slip(whole)}" if verdict.slipped else str(said)
    sentences: dict[str, str] = {
        "too_long": _("An answer can be %(most)s characters long at most.", most=LONGEST_ANSWER),
        "unary_minus": _("A minus sign needs a number on both sides: a card cannot be made negative."),
        "ambiguous": _("This can be read in two ways. Add × or brackets to show what you divide by."),
        "divide_by_zero": _("Nothing can be divided by zero."),
    }
    return sentences[verdict.reason]


def _wrong_step(made: Step, runs_on: bool) -> str:
    true = f"{_sum(made)} = {_number(made)}"
    if not runs_on:
        return str(_("Check this sum: %(true)s.", true=true))
    return str(
        _(
            "= means that both sides are worth the same, and not “and then”. "
            "Finish with %(true)s, and start the next step after a comma.",
            true=true,
        )
    )


def _unused(cause: str, left: tuple[Fraction, ...]) -> str:
    numbers = ", ".join(map(str, left)).replace("-", "−")
    sentences: dict[str, str] = {
        "not_there": _("Use only the numbers that are left, each once: %(numbers)s.", numbers=numbers),
        "left_over": _("Use every card and every result once. Left over: %(numbers)s.", numbers=numbers),
        "unfinished": _("Right so far. Go on with %(numbers)s, after a comma.", numbers=numbers),
    }
    return sentences[cause]


def _slip(whole: Step) -> str:
    first, later = next(
        (step.right.op, step.op)
        for step in steps(whole)
        if step.op in "+-" and isinstance(step.right, Step) and step.right.op in "*/"
    )
    return str(
        _(
            "%(first)s comes before %(later)s; did you mean brackets?",
            first=pretty(first),
            later=pretty(later),
        )
    )


def _wrong_cards(verdict: Verdict) -> str:
    sentences = [_("Use each card exactly once.")]
    if verdict.missing:
        sentences.append(_("Missing: %(cards)s.", cards=", ".join(map(str, verdict.missing))))
    if verdict.extra:
        sentences.append(_("No card for: %(cards)s.", cards=", ".join(map(str, verdict.extra))))
    return " ".join(sentences)


def _syntax(cause: str, part: str, target: int) -> str:
    sentences: dict[str, str] = {
        "empty": _("Type an answer that uses every card."),
        "character": _("“%(part)s” is not a card, a bracket or one of + − × ÷.", part=part),
        "other_operation": _("“%(part)s” is not in this game: only + − × ÷ are.", part=part),
        "decimal": _("“%(part)s” has no place here: cards are whole numbers, joined by + − × ÷.", part=part),
        "missing_operator": _("“%(part)s” needs + − × or ÷ between the numbers.", part=part),
        "missing_number": _("A number is missing before “%(part)s”.", part=part),
        "unfinished": _("A number is missing after “%(part)s”.", part=part),
        "unclosed": _("The bracket “%(part)s” is never closed.", part=part),
        "unopened": _("The bracket “%(part)s” was never opened.", part=part),
        "mismatched": _("The bracket “%(part)s” does not match the one that it closes.", part=part),
        "equals": _("Write one expression, with only %(target)s on the other side of =.", target=target),
    }
    return sentences[cause]
