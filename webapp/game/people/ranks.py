"""Ranks come from points, which harder hands earn faster and nothing takes away."""

from bisect import bisect_right
from typing import Literal

from msgspec import Struct

from webapp.game.dealing.setup import Level

RankName = Literal[
    "newcomer", "shuffler", "counter", "dealer", "sharp", "strategist", "magician", "master", "grandmaster"
]
RANKS: dict[RankName, int] = {
    "newcomer": 0,
    "shuffler": 10,
    "counter": 40,
    "dealer": 100,
    "sharp": 220,
    "strategist": 450,
    "magician": 900,
    "master": 1800,
    "grandmaster": 4000,
}
_UNAIDED: dict[Level | None, int] = {"easy": 2, "medium": 3, "hard": 4, "expert": 5, None: 4}


class Rank(Struct):
    name: RankName
    number: int  # from 0
    points: int
    began_at: int
    next: RankName | None
    next_at: int | None


def points_for_solving(level: Level | None, is_unaided: bool) -> int:
    """Five cards have no level."""
    return _UNAIDED[level] if is_unaided else 1


def rank_at(points: int) -> Rank:
    names = list(RANKS)
    number = bisect_right(list(RANKS.values()), points) - 1
    name, following = names[number], names[number + 1] if number + 1 < len(names) else None
    return Rank(name, number, points, RANKS[name], following, following and RANKS[following])
