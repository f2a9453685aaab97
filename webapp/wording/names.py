"""What the packs, levels, tricks and games are called."""

from flask_babel import gettext as translate
from flask_babel import lazy_gettext as _

from webapp.game.modes import TITLES
from webapp.game.people.attempts import SHARED

PACK_NAMES = {
    "make-10": _("Make 10"),
    "to-20": _("Up to 20"),
    "tables": _("Times tables"),
    "classic": _("Classic"),
    "full": _("Full deck"),
    "fractions": _("Fractions"),
    "decimals": _("Decimals"),
    "negatives": _("Negatives"),
    "powers": _("Powers"),
    "letters": _("Letters"),
    "big": _("Big numbers"),
}
LEVEL_NAMES = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard"), "expert": _("Expert")}
TRICK_NAMES = {
    "3x8": "3 × 8",
    "4x6": "4 × 6",
    "2x12": "2 × 12",
    "ones-and-zeros": _("Ones and zeros"),
    "add-up": _("Add up"),
    "overshoot": _("Overshoot"),
    "divide": _("Divide"),
    "fractions": _("Hidden fraction"),
}
TRICK_ADVICE = {
    "3x8": _("Look for a 3 or an 8, and make the other from the rest: 3 × (5 + 7 − 4)."),
    "4x6": _("Look for a 4 or a 6, and make the other from the rest: 4 × (9 − 5 + 2)."),
    "2x12": _("Look for a 2 or a 12, and make the other from the rest: 2 × (9 + 8 − 5)."),
    "ones-and-zeros": _("When two cards make 24, turn the others into a 1 or a 0: 4 × 6 × (8 − 7)."),
    "add-up": _("Pick a card, and make what is missing from the rest: (4 + 1) × 3 + 9."),
    "overshoot": _("Go past 24, and take a card away: (7 + 3) × 3 − 6."),
    "divide": _("Make a big number, and divide it by a card: (5 × 8 + 8) ÷ 2."),
    "fractions": _("A few hands need a fraction on the way: 6 ÷ (1 − 3 ÷ 4)."),
}
TEAM_NAMES = [_("Flames"), _("Bolts"), _("Stars"), _("Ghosts"), _("Golden Keys"), _("Flags")]
GROUP_NAMES = {"support": _("Support"), "core": _("Core"), "stretch": _("Stretch")}


def mode_names() -> dict[str, str]:
    return {SHARED: str(_("Shared")), **{mode: translate(title) for mode, title in TITLES.items()}}
