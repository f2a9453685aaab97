"""The packs, in the order that they are offered. A pack is a named choice of cards, rules and targets."""

from typing import NamedTuple

from solver import Rules
from solver.rules import Hand
from webapp.game.dealing.setup import Dealing, PackName, Setup


class Pack(NamedTuple):
    setup: Setup
    ages: tuple[int, int | None]  # about; None for "and up"
    sample: Hand  # its picture
    below: PackName | None  # to offer after a run of misses
    above: PackName | None  # and after a run of quick wins
    changes_target: bool = False
    is_for_infants: bool = False  # dots on the cards, and no clock or typing


def _own(name: PackName, count: int = 4, rules: Rules | None = None) -> Setup:
    return Setup(rules or Rules(), Dealing(count=count, pack=name))


_WHOLE = Rules(fractions=False, negatives=False)

PACKS: dict[PackName, Pack] = {
    "make-10": Pack(
        _own("make-10", 3, Rules(10, "+-", negatives=False)),
        (5, 6),
        (4, 6),
        None,
        "to-20",
        is_for_infants=True,
    ),
    "to-20": Pack(
        _own("to-20", 3, Rules(20, "+-", negatives=False)),
        *((6, 7), (8, 5, 2), "make-10", "tables"),
        changes_target=True,
        is_for_infants=True,
    ),
    "tables": Pack(_own("tables", 3, _WHOLE), (7, 9), (7, 2, 4), "to-20", "classic", changes_target=True),
    "classic": Pack(Setup(dealing=Dealing(deck=9)), (8, 10), (3, 5, 7, 9), "tables", "full"),
    "full": Pack(Setup(), (9, None), (1, 11, 12, 13), "classic", "fractions"),
    "fractions": Pack(_own("fractions"), (10, None), (6, 8, "3/4", "1/2"), "full", "decimals"),
    "decimals": Pack(_own("decimals"), (10, None), (4, 6, "1.5", "0.5"), "full", "negatives"),
    "negatives": Pack(_own("negatives"), (11, None), (2, 5, -8, -3), "full", "powers"),
    "powers": Pack(_own("powers"), (11, None), (5, "√16", "2³", "3²"), "full", "letters"),
    "letters": Pack(_own("letters"), (12, None), (3, "n²@4", "n+3@4", "2n@4"), "powers", "big"),
    "big": Pack(_own("big", 5, _WHOLE), (11, None), (3, 7, 8, 25, 75), "full", None, changes_target=True),
}


def pack_of(setup: Setup) -> PackName | None:
    """At any level. None for custom rules."""
    if setup.dealing.pack:
        return setup.dealing.pack
    plain = setup.with_dealing(level="auto", impossible=False, trick=None)
    return next((name for name, pack in PACKS.items() if pack.setup == plain), None)
