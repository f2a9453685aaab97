"""What the presets, levels, tricks and games are called."""

from flask_babel import gettext as translate
from flask_babel import lazy_gettext as _

from webapp.game.modes import MODES

PRESET_NAMES = {
    "add": _("Add and subtract"),
    "whole": _("Whole numbers only"),
    "classic": _("Classic 1–9"),
    "full": _("Full deck"),
    "fractions": _("Fractions needed"),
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
    "fractions": _("Fractions"),
}


def mode_names() -> dict[str, str]:
    return {mode: translate(kind.title) for mode, kind in MODES.items()}
