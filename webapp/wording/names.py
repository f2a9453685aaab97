"""What the presets are called."""

from flask_babel import lazy_gettext as _

PRESET_NAMES = {
    "add": _("Add and subtract"),
    "whole": _("Whole numbers only"),
    "classic": _("Classic 1–9"),
    "full": _("Full deck"),
    "fractions": _("Fractions needed"),
}
