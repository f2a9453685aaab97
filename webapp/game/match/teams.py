"""Dealing seats into teams, and what a team earns in a round."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import median

from webapp.game.match.seat import Result

FULL_MARKS = 100  # for a round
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


def points_for(results: Sequence[Result], ways: int | None) -> int:
    """From the members who were there. A share, so that size does not matter, and neither does speed.

    Where the hand's `ways` are pooled, they make half of it.
    """
    if not results:
        return 0
    share = sum(bool(result.found) for result in results) / len(results)
    if ways:
        pooled = {way for result in results for way in result.found}
        share = (share + min(1, len(pooled) / min(ways, WAYS_EACH * len(results)))) / 2
    return round(FULL_MARKS * share)
