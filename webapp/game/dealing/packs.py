"""The packs, in the order that they are offered. A pack is a named choice of cards, rules and targets."""

from collections.abc import Sequence
from typing import NamedTuple

from solver import Rules
from solver.rules import Hand
from webapp.game.dealing.setup import Dealing, PackName, Setup


class Recipe(NamedTuple):
    """What tools/choose_hands.py makes a pack's hands from, and what their easiest way keeps to."""

    plain: Sequence[int] = range(1, 11)
    special: Sequence[Hand] = ()  # one or two cards of a hand come from one of these
    targets: Sequence[int] = ()  # where it changes with each hand
    fewest_cards: int | None = None  # where some hands are smaller
    largest_step: int = 100
    denominators: Sequence[int] = (1,)
    largest_factor: int | None = None  # where every hand has a times-table fact


class Pack(NamedTuple):
    setup: Setup
    ages: tuple[int, int | None]  # about; None for "and up"
    sample: Hand  # its picture
    below: PackName | None  # to offer after a run of misses
    above: PackName | None  # and after a run of quick wins
    recipe: Recipe | None = None  # None where it deals from the deck
    is_for_infants: bool = False  # dots on the cards, and no clock or typing
    is_junior: bool = False  # it plays the daily three

    @property
    def changes_target(self) -> bool:
        return bool(self.recipe and self.recipe.targets)


def _own(name: PackName, count: int = 4, rules: Rules | None = None) -> Setup:
    return Setup(rules or Rules(), Dealing(count=count, pack=name))


_WHOLE = Rules(fractions=False, negatives=False)
# With no 10 in the one and no 24 in the other, a hand and its rules tell which pack it is from.
_UP_TO_20 = [target for target in range(3, 21) if target != 10]
_PRODUCTS = sorted({a * b for a in range(2, 11) for b in range(3, 11)} - {24})
_FRACTIONS = ("1/2", "1/3", "2/3", "1/4", "3/4", "1/5", "2/5", "1/6", "5/6", "1/8", "3/8", "3/2")
_DECIMALS = ("0.1", "0.2", "0.25", "0.4", "0.5", "0.6", "0.75", "0.8", "1.2", "1.5", "2.5", "3.5", "4.5")
_POWERS = (
    *(f"{base}²" for base in (2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8)),  # some twice, or roots would crowd them out
    *(f"{base}³" for base in range(2, 5)),
    *(f"√{root**2}" for root in range(2, 13)),
    *(f"∛{root**3}" for root in range(2, 5)),
)
_TERMS = ("2n", "3n", "4n", "n+1", "n+3", "n+5", "n-1", "n-2", "n²", "10-n", "2n+1", "2n-1", "3n-2")


def _terms(n: int) -> Hand:
    return tuple(f"{term}@{n}" for term in (_TERMS if n % 2 else (*_TERMS, "n/2")))


PACKS: dict[PackName, Pack] = {
    "make-10": Pack(
        _own("make-10", 3, Rules(10, "+-", negatives=False)),
        ages=(5, 6),
        sample=(4, 6),
        below=None,
        above="to-20",
        recipe=Recipe(range(1, 10), fewest_cards=2, largest_step=20),
        is_for_infants=True,
        is_junior=True,
    ),
    "to-20": Pack(
        _own("to-20", 3, Rules(20, "+-", negatives=False)),
        ages=(6, 7),
        sample=(8, 5, 2),
        below="make-10",
        above="tables",
        recipe=Recipe(targets=_UP_TO_20, largest_step=20),
        is_for_infants=True,
        is_junior=True,
    ),
    "tables": Pack(
        _own("tables", 3, _WHOLE),
        ages=(7, 9),
        sample=(7, 2, 4),
        below="to-20",
        above="classic",
        recipe=Recipe(targets=_PRODUCTS, largest_factor=10),
        is_junior=True,
    ),
    "classic": Pack(
        Setup(dealing=Dealing(deck=9)), ages=(8, 10), sample=(3, 5, 7, 9), below="tables", above="full"
    ),
    "full": Pack(Setup(), ages=(9, None), sample=(1, 11, 12, 13), below="classic", above="fractions"),
    "fractions": Pack(
        _own("fractions"),
        ages=(10, None),
        sample=(6, 8, "3/4", "1/2"),
        below="full",
        above="decimals",
        recipe=Recipe(special=[_FRACTIONS], largest_step=72, denominators=(1, 2, 3, 4, 5, 6, 8, 10, 12)),
    ),
    "decimals": Pack(
        _own("decimals"),
        ages=(10, None),
        sample=(4, 6, "1.5", "0.5"),
        below="full",
        above="negatives",
        recipe=Recipe(special=[_DECIMALS], largest_step=72, denominators=(1, 2, 4, 5, 10)),
    ),
    "negatives": Pack(
        _own("negatives"),
        ages=(11, None),
        sample=(2, -8, 5, -3),
        below="full",
        above="powers",
        recipe=Recipe(special=[tuple(range(-10, 0))], largest_step=72),
    ),
    "powers": Pack(
        _own("powers"),
        ages=(11, None),
        sample=(5, "√16", "2³", "3²"),
        below="full",
        above="letters",
        recipe=Recipe(special=[_POWERS]),
    ),
    "letters": Pack(
        _own("letters"),
        ages=(12, None),
        sample=(3, "n²@4", "n+3@4", "2n@4"),
        below="powers",
        above="big",
        recipe=Recipe(special=[_terms(n) for n in range(3, 7)]),
    ),
    "big": Pack(
        _own("big", 5, _WHOLE),
        ages=(11, None),
        sample=(3, 7, 8, 25, 75),
        below="full",
        above=None,
        recipe=Recipe(special=[(25, 50, 75, 100)], targets=range(100, 1000), largest_step=1000),
    ),
}


def pack_of(setup: Setup) -> PackName | None:
    """At any level. None for custom rules."""
    if setup.dealing.pack:
        return setup.dealing.pack
    plain = setup.with_dealing(level="auto", impossible=False, trick=None)
    return next((name for name, pack in PACKS.items() if pack.setup == plain), None)


def as_dealt(setup: Setup, pack: PackName | None = None) -> Setup:
    """Without whatever its pack, or this one in its place, overrules. Only the deck has tricks and
    impossible hands, and every pack has levels."""
    dealing = setup.dealing
    name = pack or dealing.pack
    if not name:
        return setup
    own = PACKS[name].setup.with_dealing(level=dealing.level)
    return own if PACKS[name].recipe else own.with_dealing(impossible=dealing.impossible, trick=dealing.trick)


def is_infants_pack(pack: PackName | None) -> bool:
    return pack is not None and PACKS[pack].is_for_infants
