"""The attempts of one game, by round and seat. Points are worked out from them, and never saved."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec.structs import replace

from webapp.game.match.seat import Result
from webapp.game.people.attempts import SHARED
from webapp.game.table.deal import Deal

Scoring = Literal["equal", "first", "ways"]


class Results:
    def __init__(self) -> None:
        self.by_round: dict[str, dict[int, Result]] = {}  # by the deal's name, and then by seat

    def of(self, deal: Deal) -> dict[int, Result]:
        return self.by_round.setdefault(deal.name, {})

    def of_seat(self, seat: int) -> list[Result]:
        return [results[seat] for results in self.by_round.values() if seat in results]

    def partners(self, deal: Deal, seat: int) -> list[int]:
        return [each for each, result in self.of(deal).items() if result.shared_with == seat]

    def put(self, deal: Deal, seat: int, result: Result, partners: Iterable[int] = ()) -> None:
        """Each partner has it too, and for all of them a solve is a helped one."""
        results = self.of(deal)
        for partner in partners:
            result = replace(result, mode=SHARED, ending="helped" if result.is_solved else result.ending)
            results[partner] = replace(result, shared_with=seat)
        results[seat] = result

    def take(self, deal: Deal, seat: int) -> None:
        for each in (seat, *self.partners(deal, seat)):
            self.of(deal).pop(each, None)

    def move(self, deal: Deal, seat: int, to: int | None) -> None:
        """To a seat that has one already, the two become one."""
        results = self.of(deal)
        if to is None:
            return self.take(deal, seat)
        for partner in self.partners(deal, seat):
            results[partner] = replace(results[partner], shared_with=to)
        moved = results.pop(seat)
        results[to] = moved.merged(results[to]) if to in results else moved
        return None


def points_for(scoring: Scoring, solves: Mapping[int, Result]) -> dict[int, int]:
    """By seat."""
    if scoring == "first":
        fastest = min((result.ended_ms for result in solves.values()), default=0)
        return {seat: 1 for seat, result in solves.items() if result.ended_ms == fastest}
    return {seat: len(result.ways) if scoring == "ways" else 1 for seat, result in solves.items()}
