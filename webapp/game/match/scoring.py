"""The ways of giving points for a round. Points are always worked out from the attempts, and never saved."""

from collections.abc import Mapping
from typing import Literal

from webapp.game.match.seat import Result

Scoring = Literal["equal", "first", "ways"]


def points_for(scoring: Scoring, solves: Mapping[int, Result]) -> dict[int, int]:
    """By seat."""
    if scoring == "first":
        fastest = min((result.ended_ms for result in solves.values()), default=0)
        return {seat: 1 for seat, result in solves.items() if result.ended_ms == fastest}
    return {seat: len(result.ways) if scoring == "ways" else 1 for seat, result in solves.items()}
