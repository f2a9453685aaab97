"""Points, places, and how each hand went."""

from statistics import median

from msgspec import Struct

from webapp.game.match.match import Match
from webapp.game.match.seat import Result, Seat
from webapp.game.table.deal import Deal


class Standing(Struct):
    seat: Seat
    results: list[Result | None]  # one a round
    points: int
    rank: int = 0  # equal points share one: speed breaks no tie

    @property
    def times(self) -> list[int]:
        return [result.ms for result in self.results if result and result.ms is not None]

    @property
    def hints(self) -> int:
        return sum(result.hints for result in self.results if result)


class HandSummary(Struct):
    number: int
    deal: Deal
    solved: int
    median_ms: float | None


def standings(match: Match) -> list[Standing]:
    """Best first, over the rounds that have been revealed."""
    played = match.played
    earned = [match.scoring.points(match.solves(deal)) for deal in played]
    table = [
        Standing(
            seat,
            [seat.results.get(deal.name) for deal in played],
            sum(points.get(seat.id, 0) for points in earned),
        )
        for seat in match.seats.values()
    ]
    table.sort(key=lambda standing: (-standing.points, standing.seat.name.casefold()))
    for at, standing in enumerate(table):
        standing.rank = table[at - 1].rank if at and table[at - 1].points == standing.points else at + 1
    return table


def hand_summaries(match: Match) -> list[HandSummary]:
    """The hardest first: solved by the fewest, and then the slowest."""
    summaries = []
    for number, deal in enumerate(match.played, 1):
        times = [result.ms or 0 for result in match.solves(deal).values()]
        summaries.append(HandSummary(number, deal, len(times), median(times) if times else None))
    return sorted(summaries, key=lambda hand: (hand.solved, -(hand.median_ms or 0)))
