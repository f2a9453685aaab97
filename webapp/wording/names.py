"""What the presets, levels and games are called."""

from flask_babel import lazy_gettext as _

PRESET_NAMES = {
    "add": _("Add and subtract"),
    "whole": _("Whole numbers only"),
    "classic": _("Classic 1–9"),
    "full": _("Full deck"),
    "fractions": _("Fractions needed"),
}
LEVEL_NAMES = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard"), "expert": _("Expert")}
MODE_NAMES = {"practice": _("Practice"), "sprint": _("Sprint"), "daily": _("Daily five")}
