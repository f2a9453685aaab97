"""The ways of giving points for a round. Points are always derived from the results, and never saved."""

from collections.abc import Mapping
from typing import Literal

from webapp.game.match.seat import Result

ScoringName = Literal["equal", "first", "ways"]
Solves = Mapping[int, Result]  # by seat, of those who solved the round's hand


class Scoring:
    ends_when_all_have_finished = True

    def points(self, solves: Solves) -> dict[int, int]:
        """By seat."""
        raise NotImplementedError


class EverySolveCounts(Scoring):
    def points(self, solves: Solves) -> dict[int, int]:
        return dict.fromkeys(solves, 1)


class FirstSolveWins(Scoring):
    def points(self, solves: Solves) -> dict[int, int]:
        fastest = min((result.ms or 0 for result in solves.values()), default=0)
        return {seat: 1 for seat, result in solves.items() if result.ms == fastest}


class MostWays(Scoring):
    ends_when_all_have_finished = False  # there may be more to find

    def points(self, solves: Solves) -> dict[int, int]:
        return {seat: len(result.found) for seat, result in solves.items()}


SCORINGS: dict[ScoringName, Scoring] = {
    "equal": EverySolveCounts(),
    "first": FirstSolveWins(),
    "ways": MostWays(),
}
