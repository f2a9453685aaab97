"""Typed names: any script, nothing invisible, and no two alike."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable

from webapp.game.refusal import Refused

LONGEST_NAME, LONGEST_TITLE = 24, 60
_JOINERS = "\u200c\u200d"  # Persian and emoji need them
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_MOST_MARKS = 4  # on one letter; more only make towers


def _is_kept(character: str) -> bool:
    is_hidden = unicodedata.category(character) in ("Cc", "Cf", "Co", "Cs") or character in _BLANK_LETTERS
    return character in _JOINERS or not is_hidden


def clean(typed: str, longest: int = LONGEST_NAME) -> str:
    kept = "".join(filter(_is_kept, unicodedata.normalize("NFC", " ".join(typed.split()))))
    name = " ".join(kept.split())
    kinds = "".join(unicodedata.category(character)[0] for character in name)
    if len(name) > longest or not re.search("[LNS]", kinds) or "M" * (_MOST_MARKS + 1) in kinds:
        raise Refused("bad_name", most=longest)
    return name


def look(name: str) -> str:
    """Names with the same look cannot be told apart."""
    return "".join(c for c in unicodedata.normalize("NFKC", name).casefold() if c not in _JOINERS)


def sort_key(name: str) -> tuple[list[str], str]:
    """Álvaro goes with the As, and Sam 2 before Sam 10."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if not unicodedata.combining(c))
    return [part.zfill(LONGEST_NAME) if part.isdecimal() else part for part in re.split(r"(\d+)", bare)], name


def unique(wishes: Iterable[str], taken: Collection[str]) -> str:
    """The first wish that is free, or else the last with a number."""
    looks, name = set(map(look, taken)), ""
    for name in wishes:
        if look(name) not in looks:
            return name
    return all_unique([name], taken)[0]


def all_unique(wishes: Iterable[str], taken: Iterable[str]) -> list[str]:
    """Each wish, with a number if it needs one."""
    looks, numbers, made = set(map(look, taken)), Counter[str](), []
    for wish in wishes:
        name = wish
        while look(name) in looks:
            numbers[look(wish)] += 1
            name = f"{wish} {numbers[look(wish)] + 1}"
        looks.add(look(name))
        made.append(name)
    return made
