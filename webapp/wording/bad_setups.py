"""What is wrong with rules that could not be decoded. Mostly they come from an edited link."""

import re

from flask_babel import gettext as _

from solver.tricks import TRICKS
from webapp.game.dealing.packs import PACKS

_PLACE = re.compile(r"`\$(?:\.options|\.task)?\.(?:setup|rules|(?=pack`))[.\w]*?(\w*)`$")
_NAMED_BY_RULES = re.compile(r"the (target|operators) ")  # `Rules` checks these itself


def explain_bad_setup(fault: str) -> str | None:
    """None when the decoder's fault lies elsewhere in the message."""
    place = _PLACE.search(fault)
    named = _NAMED_BY_RULES.match(fault) or place
    if not named:
        return None
    if named[1] == "pack":
        return str(_("There is no such pack. The packs are %(names)s.", names=", ".join(PACKS)))
    switch = _("“%(name)s” is 1 for yes or 0 for no.", name=named[1])
    causes = {
        "target": _("The target is a whole number from 1 to 999."),
        "operators": _("The signs are one or more of + - * /."),
        "level": _("The level is easy, medium, hard, expert or auto."),
        "trick": _("The trick is one of %(names)s.", names=", ".join(TRICKS)),
        "deck": _("The cards go up to 9, 10 or 13."),
        "count": _("A hand has 2 to 5 cards."),
        **dict.fromkeys(("fractions", "negatives", "need_fractions", "impossible"), switch),
    }
    cause = causes.get(named[1])
    return cause and _("Those rules cannot be used. %(cause)s", cause=cause)
