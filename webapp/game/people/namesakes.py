"""The names that a register's children get in a class: as short as tells them apart, and no child twice."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, takewhile
from operator import eq
from typing import NamedTuple

from webapp.game.people.names import all_unique, look


class Name(NamedTuple):
    first: str
    last: str = ""
    is_split_sure: bool = True  # otherwise `last` may begin with more of the first name

    @property
    def whole(self) -> str:
        return f"{self.first} {self.last}".strip()

    @property
    def other_firsts(self) -> list[str]:
        """What else a child with three or more words to her name may be called."""
        words = [] if self.is_split_sure else self.whole.split()
        return [" ".join(words[:2]), words[1], " ".join(words[-2:]), words[-1]] if words else []


class Recognised(NamedTuple):
    pupil: str
    is_sure: bool  # otherwise another child on the list fits that name as well


def already_there(listed: Sequence[Name], present: Sequence[str]) -> dict[int, Recognised]:
    """By place in the list. The fullest names are matched first."""
    found: dict[int, Recognised] = {}
    looks = [(look(name.whole), look(name.first)) for name in listed]
    for pupil in sorted(present, key=len, reverse=True):
        own = look(pupil)
        likeness = {at: _likeness(own, *each) for at, each in enumerate(looks) if at not in found}
        if best := max(likeness.values(), default=0):
            places = [at for at in likeness if likeness[at] == best]
            found[places[0]] = Recognised(pupil, is_sure=len({looks[at] for at in places}) == 1)
    return found


def _likeness(pupil: str, whole: str, first: str) -> int:
    bare = re.sub(r" \d+$", "", pupil)
    if whole in (pupil, bare):
        return 3
    if f"{whole} ".startswith(bare[:-1] if bare.endswith(".") else f"{bare} "):
        return 2
    # She was listed without her surname this time, or goes by the second of three names.
    return int(bare.startswith(f"{first} ") if whole == first else f" {bare} " in whole)


def told_apart(listed: Sequence[Name], present: Sequence[str], first_names: bool) -> list[str]:
    """With `first_names`, namesakes get as much of the surname as they need: Oliver Sm. and Oliver St."""
    surnames = defaultdict(list)
    for name in listed:
        surnames[look(name.first)].append(look(name.last))
    for pupil in map(look, present):
        for first in [first for first in surnames if f"{pupil} ".startswith(f"{first} ")]:
            surnames[first].append(pupil[len(first) :].strip(" ."))
    letters: dict[tuple[str, str], int] = defaultdict(int)
    for first, lasts in surnames.items():
        for pair in pairwise(sorted(lasts)):
            for last in pair:
                shared = 0 if pair[0] == pair[1] else len([*takewhile(bool, map(eq, *pair))])
                letters[first, last] = max(letters[first, last], shared + 1)
    wishes = (
        _shortened(name, letters[look(name.first), look(name.last)]) if first_names else name.whole
        for name in listed
    )
    return all_unique(wishes, present)


def _shortened(name: Name, letters: int) -> str:
    if letters >= len(name.last):
        return name.whole
    part = name.last[:letters].rstrip()
    return f"{name.first} {part.capitalize() if name.last.isupper() else part}." if part else name.first
