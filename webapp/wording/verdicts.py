"""What was wrong with an answer or a step."""

import re

from flask_babel import gettext as _

from solver import Verdict
from solver.cards import Card
from solver.checking import LONGEST_ANSWER
from solver.expression import Expression, Step, leaves, steps, value
from solver.slips import Slip
from solver.tokens import in_ascii
from webapp.wording.notation import listed, pretty, pretty_card, pretty_number

__all__ = ["explain_objection", "explain_verdict", "pretty", "working"]


def _sum(step: Expression, in_decimals: bool) -> str:
    if isinstance(step, Card):
        return pretty_card(step.written)
    left, right = (_operand(part, in_decimals) for part in (step.left, step.right))
    if ("/" in left and step.op == "/") or re.search(".[+−]", left):
        left = f"({left})"
    if re.search("[+−]", right) or (step.op == "/" and re.search(r"/|\dn", right)):
        right = f"({right})"
    return f"{left} {pretty(step.op)} {right}"


def _operand(part: Expression, in_decimals: bool) -> str:
    return pretty_card(part.written) if isinstance(part, Card) else pretty_number(value(part), in_decimals)


def _equation(step: Expression, in_decimals: bool) -> str:
    return f"{_sum(step, in_decimals)} = {pretty_number(value(step), in_decimals)}"


def _has_decimals(expression: Expression) -> bool:
    return any(card.is_decimal for card in leaves(expression))


def working(expression: Expression) -> list[str]:
    """One line a step, like `3 − 8/3 = 1/3`."""
    return [_equation(step, _has_decimals(expression)) for step in steps(expression)]


def explain_objection(cause: str, step: Step) -> str:
    if cause == "operator":
        return str(_("These rules leave out %(sign)s.", sign=pretty(step.op)))
    said = _sum(step, _has_decimals(step))
    if cause == "fraction":
        return str(_("%(sum)s is not a whole number, and these rules allow no fractions.", sum=said))
    return str(_("%(sum)s is below zero, and these rules allow no negative numbers.", sum=said))


def explain_verdict(verdict: Verdict, text: str, target: int) -> str:
    sentence = _explain(verdict, text, target)
    if verdict.slip:
        advice = _advice(verdict.slip, verdict.in_decimals)
        if verdict.reason == "wrong_cards" and _takes_away_instead(verdict.slip, text):
            number = pretty_number(value(verdict.slip.part), verdict.in_decimals)
            advice += " " + _("Here − means take away. Write (%(number)s) after + − × or ÷.", number=number)
        # To a child who wrote 6 for 3², a list of missing cards says nothing.
        says_all = verdict.reason == "wrong_cards" or isinstance(verdict.expression, Card)
        sentence = advice if says_all else f"{sentence} {advice}"
    return str(_("Step %(n)s: %(fault)s", n=verdict.step, fault=sentence)) if verdict.step else sentence


def _explain(verdict: Verdict, text: str, target: int) -> str:
    match verdict:
        case Verdict(reason="wrong_step", expression=Step() | Card() as made):
            return _wrong_step(_equation(made, verdict.in_decimals), runs_on=verdict.cause == "run_on")
        case Verdict(reason="wrong_cards", cause=str(cause)):
            return _unused(cause, listed(pretty_number(each, verdict.in_decimals) for each in verdict.left))
        case Verdict(reason="ambiguous", cause="loose_card", span=(start, end)):
            return str(
                _(
                    "Without brackets, “%(part)s” is not one number here. Write (%(part)s).",
                    part=text[start:end],
                )
            )
        case Verdict(reason="syntax", cause=str(cause)):
            return _syntax(cause, text[slice(*verdict.span or (0, 0))], target)
        case Verdict(reason="wrong_cards"):
            return _wrong_cards(verdict)
        case Verdict(reason="not_allowed", cause=str(cause), expression=Step() as step):
            return explain_objection(cause, step)
        case Verdict(reason="wrong_value", expression=Step() as whole):
            total = pretty_number(value(whole), verdict.in_decimals)
            said = _("That makes %(value)s, not %(target)s.", value=total, target=target)
            return f"{said} {_order_of_signs(whole)}" if verdict.slipped else str(said)
    sentences: dict[str, str] = {
        "too_long": _("An answer can be %(most)s characters long at most.", most=LONGEST_ANSWER),
        "unary_minus": _("A minus sign needs a number on both sides: a card cannot be made negative."),
        "ambiguous": _("This can be read in two ways. Add × or brackets to show what you divide by."),
        "divide_by_zero": _("Nothing can be divided by zero."),
    }
    return sentences[verdict.reason]


def _takes_away_instead(slip: Slip, text: str) -> bool:
    """To a child who wrote 28−4 with the card −4, her minus sign is there."""
    subtraction = rf"[\d)] *- *{slip.taken_as}(?![\d/.])"
    return slip.kind == "lost_minus" and bool(re.search(subtraction, in_ascii(text)))


def _advice(slip: Slip, in_decimals: bool) -> str:
    """A fact that is true whether or not she made that slip."""
    part = slip.part
    right, wrong = (pretty_number(number, in_decimals) for number in (value(part), slip.taken_as))
    if slip.kind == "lost_minus":
        return str(_("Mind the minus sign: %(right)s is not %(wrong)s.", right=right, wrong=wrong))
    if isinstance(part, Step):
        divisor = _operand(part.right, in_decimals)
        if value(part.right) * 2 == 1:
            return str(_("Dividing by %(half)s doubles a number: each whole has two halves.", half=divisor))
        inverse = pretty_number(1 / value(part.right), in_decimals)
        return str(_("Dividing by %(part)s is multiplying by %(inverse)s.", part=divisor, inverse=inverse))
    face = pretty_card(part.written)
    if slip.kind == "root_as_division":
        product = " × ".join([right] * (2 if face[0] == "√" else 3))
        values = {"face": face, "right": right, "wrong": wrong, "sum": f"{product} = {face[1:]}"}
        return str(_("%(face)s is %(right)s, not %(wrong)s, because %(sum)s.", **values))
    values = {"face": face, "sum": _spelled_out(face, part.letter_value), "right": right, "wrong": wrong}
    return str(_("%(face)s means %(sum)s, which is %(right)s, not %(wrong)s.", **values))


def _spelled_out(face: str, n: int | None) -> str:
    """3² as 3 × 3, and 2n+1 as 2 × 4 + 1."""
    text = re.sub(r"(?<=\d)n", "×n", face).replace("n", str(n)).replace("/", "÷")
    text = re.sub(r"(\d+)³", r"\1×\1²", text)
    return re.sub("([+−×÷])", r" \1 ", re.sub(r"(\d+)²", r"\1×\1", text))


def _wrong_step(true: str, runs_on: bool) -> str:
    if not runs_on:
        return str(_("Check this sum: %(true)s.", true=true))
    return str(
        _(
            "= means that both sides are worth the same, and not “and then”. "
            "Finish with %(true)s, and start the next step after a comma.",
            true=true,
        )
    )


def _unused(cause: str, numbers: str) -> str:
    sentences: dict[str, str] = {
        "not_there": _("Use only the numbers that are left, each once: %(numbers)s.", numbers=numbers),
        "left_over": _("Use every card and every result once. Left over: %(numbers)s.", numbers=numbers),
        "unfinished": _("Right so far. Go on with %(numbers)s, after a comma.", numbers=numbers),
    }
    return sentences[cause]


def _order_of_signs(whole: Step) -> str:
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
        sentences.append(_("Missing: %(cards)s.", cards=listed(map(pretty_card, verdict.missing))))
    if verdict.extra:
        sentences.append(_("No card for: %(cards)s.", cards=listed(map(pretty_card, verdict.extra))))
    return " ".join(sentences)


def _syntax(cause: str, part: str, target: int) -> str:
    sentences: dict[str, str] = {
        "empty": _("Type an answer that uses every card."),
        "character": _("“%(part)s” is not a card, a bracket or one of + − × ÷.", part=part),
        "other_operation": _("“%(part)s” is not in this game: only + − × ÷ are.", part=part),
        "undealt": _("“%(part)s” is not a card here. Write each card as it is, or as its value.", part=part),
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
