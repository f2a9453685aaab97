"""Hands, rules and mistakes in a few words, for reports and spreadsheets."""

from collections.abc import Iterable

from flask_babel import gettext as _

from solver import Rules
from solver.rules import OPERATORS
from webapp.game.dealing.setup import Dealing
from webapp.game.people.attempts import Mistake
from webapp.wording.names import TRICK_NAMES
from webapp.wording.verdicts import pretty


def describe_hand(cards: Iterable[int]) -> str:
    """With dots, which no spreadsheet takes for a number or a date."""
    return " · ".join(map(str, cards))


def describe_rules(rules: Rules, dealing: Dealing | None = None) -> str:
    parts = [
        _("Make %(target)s", target=rules.target),
        rules.operators != OPERATORS and " ".join(pretty(rules.operators)),
        not rules.fractions and _("no fractions"),
        not rules.negatives and _("no negatives"),
    ]
    if dealing:
        parts += [
            dealing.deck < 13 and f"1–{dealing.deck}",
            dealing.count != 4 and _("%(count)s cards", count=dealing.count),
            dealing.need_fractions and _("fractions needed"),
            dealing.trick is not None and str(TRICK_NAMES[dealing.trick]),
        ]
    return " · ".join(part for part in parts if part)


def describe_mistake(mistake: Mistake) -> tuple[str, str]:
    """What was written, and what was wrong with it."""
    if mistake.value is not None:
        return pretty(mistake.text), _("makes %(value)s", value=mistake.value.replace("-", "−"))
    faults: dict[str, str] = {
        "wrong_value": _("A wrong total"),  # of which older data has only the text
        "wrong_cards": _("Not each card once"),
        "wrong_step": _("A wrong step"),
        "divide_by_zero": _("Divided by zero"),
        "not_allowed": _("Against the rules"),
        "unary_minus": _("A card made negative"),
        "ambiguous": _("Needs brackets"),
    }
    text = pretty(mistake.text) if mistake.is_arithmetic else mistake.text
    return text, faults.get(mistake.reason, _("Could not be read"))
