"""Dealing seats into teams, and what a team earns in a round."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import median

from webapp.game.people.attempts import percent

WAYS_EACH = 2  # the most that full marks ask of each member


def dealt(paces: Mapping[int, float | None], count: int, random: Random) -> dict[int, int]:
    """Each seat's team. Every run of seats of like skill is spread over the teams, slowest team first."""
    known = [pace for pace in paces.values() if pace is not None]
    middle = median(known) if known else 0
    # A little noise, so that a shuffle gives other teams.
    gaps = {
        seat: (0 if pace is None else pace - middle) + random.gauss(0, 0.05) for seat, pace in paces.items()
    }
    quickest_first, slowness, teams = sorted(gaps, key=gaps.__getitem__), [0.0] * count, {}
    for first in range(0, len(quickest_first), count):
        needy = sorted(range(count), key=lambda team: -slowness[team])
        for seat, team in zip(quickest_first[first : first + count], needy, strict=False):
            teams[seat] = team
            slowness[team] += gaps[seat]
    return teams


def points_for(found: Sequence[set[int]], ways: int | None) -> int:
    """Out of 100, from the ways that each member found. It is a share, so neither size nor speed matters.

    Where the hand's `ways` are pooled, they make half of it.
    """
    if not found:
        return 0
    solved, members = sum(map(bool, found)), len(found)
    if not ways:
        return percent(solved, members)
    wanted = min(ways, WAYS_EACH * members)
    pooled = min(len(set().union(*found)), wanted)
    return percent(solved * wanted + pooled * members, 2 * members * wanted)
