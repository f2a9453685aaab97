"""What a teacher calls each kind of wrong answer. static/js/ui/slips.js has the same for the page."""

from flask_babel import gettext as _

from webapp.game.people.attempts import MistakeKind


def describe_slip(kind: MistakeKind) -> str:
    names: dict[MistakeKind, str] = {
        "brackets": _("Brackets left out"),
        "card_left_out": _("A card left out"),
        "card_not_there": _("A card used twice, or not dealt"),
        "wrong_step": _("A wrong step"),
        "run_on": _("= used for “and then”"),
        "not_allowed": _("Against the rules"),
        "lost_minus": _("A lost minus sign"),
        "divided_as_times": _("÷ a fraction taken as ×"),
        "power_as_times": _("A power taken as ×"),
        "root_as_division": _("A root taken as ÷"),
        "joined_digits": _("2n read as two digits"),
        "wrong_total": _("A wrong total"),
        "unreadable": _("Could not be read"),
    }
    return names[kind]
