"""Hands, rules and mistakes in a few words, for reports and spreadsheets."""

from collections.abc import Iterable
from fractions import Fraction

from flask_babel import gettext as _

from solver import Rules
from solver.cards import cards_of
from solver.rules import OPERATORS, Written
from solver.slips import SlipKind
from webapp.game.dealing.packs import pack_of
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.people.attempts import Mistake
from webapp.wording.names import PACK_NAMES, TRICK_NAMES
from webapp.wording.notation import pretty, pretty_card, pretty_number
from webapp.wording.slips import describe_slip


def describe_hand(cards: Iterable[Written]) -> str:
    """With dots, which no spreadsheet takes for a number or a date."""
    hand = cards_of(cards)
    faces = " · ".join(pretty_card(card.written) for card in hand)
    n = next((card.letter_value for card in hand if card.letter_value), None)
    return f"{faces} (n = {n})" if n else faces


def describe_rules(rules: Rules, dealing: Dealing | None = None) -> str:
    if dealing and (pack := pack_of(Setup(rules, dealing))):
        # A pack's own target and number of cards may be untrue of its hands.
        names = [PACK_NAMES[pack], *([TRICK_NAMES[dealing.trick]] if dealing.trick else [])]
        return " · ".join(map(str, names))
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


def describe_mistake(mistake: Mistake, slip: SlipKind | None = None) -> tuple[str, str]:
    """What was written, and what was wrong with it."""
    if slip:
        return pretty(mistake.text), describe_slip(slip)
    if mistake.value is not None:
        total = pretty_number(Fraction(mistake.value), in_decimals="." in mistake.text)
        return pretty(mistake.text), _("makes %(value)s", value=total)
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
