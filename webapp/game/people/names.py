"""Typed names: any script, nothing invisible, and no two alike."""

import re
import unicodedata
from collections.abc import Iterable

from webapp.game.refusal import Refused

LONGEST_NAME = 24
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


def _look(name: str) -> str:
    """Names with the same look cannot be told apart."""
    return "".join(c for c in unicodedata.normalize("NFKC", name).casefold() if c not in _JOINERS)


def sort_key(name: str) -> tuple[list[str], str]:
    """Álvaro goes with the As, and Sam 2 before Sam 10."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if not unicodedata.combining(c))
    return [part.zfill(LONGEST_NAME) if part.isdecimal() else part for part in re.split(r"(\d+)", bare)], name


def unique(wishes: Iterable[str], taken: Iterable[str]) -> str:
    """The first wish that is free, or else the last with a number."""
    looks = set(map(_look, taken))
    name = ""
    for name in wishes:
        if _look(name) not in looks:
            return name
    number = 2
    while _look(f"{name} {number}") in looks:
        number += 1
    return f"{name} {number}"
