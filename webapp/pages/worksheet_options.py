"""A worksheet's options, read from a link and written back into one."""

import re
import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import TypeVar, cast
from urllib.parse import urlencode

from flask_babel import gettext as _
from msgspec import structs

from solver import Rules
from solver.effort import LEVELS
from solver.rules import FEWEST_CARDS, HIGHEST_TARGET, OPERATORS
from solver.tricks import TRICKS
from webapp.game.dealing.hand_list import MOST_HANDS, as_link, from_link, targets_in
from webapp.game.dealing.packs import PACKS, is_infants_pack
from webapp.game.dealing.setup import MOST_CARDS, PRESETS, Setup
from webapp.game.refusal import Refused
from webapp.sheets.worksheet import Question, Version
from webapp.wording.refusals import explain_refusal

HANDS_ON_A_PAGE, HANDS_ON_AN_INFANTS_PAGE = 12, 6
MOST_VERSIONS = 40
HIGHEST_SEED = 999_999_999_999_999
LONGEST_LINK = 7000  # the server's request line holds 8,192
MOST_CARDS_IN_ALL = 2400  # as many of a deck's cards as such a link can name
BETWEEN_VERSIONS = "~"

Fields = Mapping[str, str]
Name = TypeVar("Name", bound=str)


class BadOption(Exception):
    """Its argument is a sentence for the teacher."""


@dataclass(frozen=True)
class SheetOptions:
    setup: Setup
    size: int
    versions: int
    layout: str
    seed: int | None


def is_for_infants(setup: Setup) -> bool:
    return is_infants_pack(setup.dealing.pack)


def page_size(setup: Setup) -> int:
    return HANDS_ON_AN_INFANTS_PAGE if is_for_infants(setup) else HANDS_ON_A_PAGE


def read_options(fields: Fields) -> SheetOptions:
    setup = read_setup(fields)
    return SheetOptions(
        setup,
        size=_number(fields, "n", page_size(setup), 1, MOST_HANDS),
        versions=_number(fields, "versions", 1, 1, MOST_VERSIONS),
        layout=_choice(fields, "layout", "sheet", ("sheet", "cards")),
        seed=_number(fields, "seed", 0, 0, HIGHEST_SEED) if "seed" in fields else None,
    )


def read_setup(fields: Fields) -> Setup:
    """A pack, or an older link's preset, with any rule that is named beside it changed."""
    if "pack" in fields:
        preset = PACKS[_choice(fields, "pack", "full", PACKS)].setup
    else:
        preset = PRESETS[_choice(fields, "preset", "full", PRESETS)]
    if preset.dealing.pack:  # which deals under its own rules, and has no tricks
        kept = ("level", *(asdict(preset.rules) if "hands" in fields else ()))
        fields = {name: fields[name] for name in kept if name in fields}
    operators = fields.get("operators", preset.rules.operators).replace(" ", "+")  # + arrives as a space
    if not operators or set(operators) - set(OPERATORS):
        raise BadOption(_("“operators” takes one or more of + - * /, not “%(given)s”.", given=operators[:20]))
    rules = Rules(
        _number(fields, "target", preset.rules.target, 1, HIGHEST_TARGET),
        operators,
        _switch(fields, "fractions", preset.rules.fractions),
        _switch(fields, "negatives", preset.rules.negatives),
    )
    level = "ramp" if fields.get("level") == "auto" else _choice(fields, "level", "ramp", ("ramp", *LEVELS))
    dealing = structs.replace(
        preset.dealing,
        deck=int(_choice(fields, "deck", str(preset.dealing.deck), ("9", "10", "13"))),
        count=_number(fields, "count", preset.dealing.count, FEWEST_CARDS, MOST_CARDS),
        level="auto" if level == "ramp" else level,
        need_fractions=_switch(fields, "need_fractions", preset.dealing.need_fractions),
        trick=_choice(fields, "trick", "", TRICKS) if fields.get("trick") else None,
    )
    return Setup(rules, dealing)


def read_versions(fields: Fields) -> list[Version]:
    """The hands that a link names."""
    parts = fields["hands"].split(BETWEEN_VERSIONS)
    if len(parts) > MOST_VERSIONS:
        raise BadOption(_("A worksheet has %(most)s versions at most.", most=MOST_VERSIONS))
    if len(parts) > 1 and int(fields.get("versions", len(parts))) != len(parts):
        raise BadOption(_("The link names %(count)s versions, so leave “versions” out.", count=len(parts)))
    versions: list[Version] = []
    for part in parts:
        if part.count("_") >= MOST_HANDS:
            raise BadOption(_("A sheet has %(most)s hands at most.", most=MOST_HANDS))
        versions.append([_linked_hand(number, text) for number, text in enumerate(part.split("_"), 1)])
        time.sleep(0.001)  # lets the clocks tick while forty versions are read
    return versions


def _linked_hand(number: int, text: str) -> Question:
    try:
        if len(hands := from_link(text)) != 1:
            raise Refused("card_count")
        return Question(hands[0], *targets_in(text))
    except Refused as refusal:
        values = {"number": number, "cause": explain_refusal(refusal)}
        raise BadOption(_("Hand %(number)s in the link cannot be read. %(cause)s", **values)) from None


def setup_fields(setup: Setup) -> dict[str, str]:
    """Its pack, and what differs from that or from the standard game, under the names that links use."""
    base = PACKS[setup.dealing.pack or "full"].setup.with_dealing(pack=None)
    standard, chosen = ({**asdict(s.rules), **structs.asdict(s.dealing)} for s in (base, setup))
    return {
        name: str(int(value) if isinstance(value, bool) else value)
        for name, value in chosen.items()
        if value != standard[name]
    }


def linked(hands: Version) -> str:
    return as_link([hand.cards for hand in hands], [hand.target for hand in hands])


def address(path: str, fields: Fields) -> str:
    return f"{path}?{urlencode(fields, safe=',@=')}"


def naming(path: str, versions: Sequence[Version], setup: Setup, layout: str = "sheet") -> str:
    """A link that names these hands, so that it holds whatever the dealer does later."""
    fields = {"hands": BETWEEN_VERSIONS.join(map(linked, versions)), **setup_fields(setup)}
    if layout != "sheet":
        fields["layout"] = layout
    return address(path, fields)


def _number(fields: Fields, name: str, usual: int, lowest: int, highest: int) -> int:
    text = fields.get(name, str(usual)).strip()
    if re.fullmatch(r"[0-9]{1,18}", text) and lowest <= int(text) <= highest:
        return int(text)
    limits = {"lowest": lowest, "highest": highest, "given": text[:20]}
    if name == "n":
        raise BadOption(_("A sheet has %(lowest)s to %(highest)s hands, not “%(given)s”.", **limits))
    if name == "versions":
        raise BadOption(_("A worksheet has %(lowest)s to %(highest)s versions, not “%(given)s”.", **limits))
    raise BadOption(
        _(
            "“%(name)s” is a whole number from %(lowest)s to %(highest)s, not “%(given)s”.",
            name=name,
            **limits,
        )
    )


def _choice(fields: Fields, name: str, usual: str, choices: Collection[Name]) -> Name:
    text = fields.get(name, usual)
    if text not in choices:
        values = {"name": name, "choices": ", ".join(choices), "given": text[:20]}
        raise BadOption(_("“%(name)s” is one of %(choices)s, not “%(given)s”.", **values))
    return cast(Name, text)


def _switch(fields: Fields, name: str, usual: bool) -> bool:
    return _choice(fields, name, str(int(usual)), ("0", "1", "false", "true")) in ("1", "true")
