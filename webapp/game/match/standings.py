"""Points, places, and how each hand went."""

from statistics import median
from typing import Literal

from msgspec import Struct

from webapp.game.match.match import Match
from webapp.game.match.names import sort_key
from webapp.game.match.seat import Result, Seat
from webapp.game.table.deal import Deal

Outcome = Literal["solved", "passed", "missed", "absent"]


class Standing(Struct):
    seat: Seat
    results: list[Result | None]  # one a round
    points: int
    notes_absence: bool
    rank: int = 0  # equal points share one: speed breaks no tie

    @property
    def times(self) -> list[int]:
        return [result.ms for result in self.results if result and result.ms is not None]

    @property
    def names(self) -> list[str]:
        """With everyone who has shared the seat for a round."""
        partners = (partner.name for result in self.results if result for partner in result.partners)
        return list(dict.fromkeys([self.seat.name, *partners]))

    @property
    def hints(self) -> int:
        return sum(result.hints for result in self.results if result)

    @property
    def outcomes(self) -> list[Outcome]:
        return [
            ("solved" if result.found else "passed" if result.passed else "missed")
            if result
            else ("absent" if self.notes_absence else "missed")
            for result in self.results
        ]

    @property
    def present(self) -> int:
        return len(self.results) - self.outcomes.count("absent")

    @property
    def passes(self) -> int:
        return self.outcomes.count("passed")

    @property
    def wrong_answers(self) -> int:
        return sum(len(result.mistakes) for result in self.results if result)


class HandSummary(Struct):
    number: int
    deal: Deal
    solved: int
    present: int
    median_ms: float | None


def standings(match: Match) -> list[Standing]:
    """Best first, over the rounds that have been revealed."""
    played = match.played
    earned = [match.points_in(deal) for deal in played]
    table = [
        Standing(
            seat,
            [seat.results.get(deal.name) for deal in played],
            sum(points.get(seat.id, 0) for points in earned),
            match.notes_absence,
        )
        for seat in match.counted_seats
    ]
    table.sort(key=lambda standing: (-standing.points, sort_key(standing.seat.name)))
    for at, standing in enumerate(table):
        standing.rank = table[at - 1].rank if at and table[at - 1].points == standing.points else at + 1
    return table


def hand_summaries(match: Match) -> list[HandSummary]:
    """The hardest first: solved by the smallest share, and then the slowest."""
    summaries = []
    for number, deal in enumerate(match.played, 1):
        there = match.were_there(deal)
        for hand in dict.fromkeys(match.hand_for(seat, deal) for seat in there) or [deal]:
            seats = [seat for seat in there if match.hand_for(seat, deal) == hand]
            times = [seat.results[deal.name].ms or 0 for seat in seats if seat.has_solved(deal)]
            summaries.append(
                HandSummary(number, hand, len(times), len(seats), median(times) if times else None)
            )
    return sorted(summaries, key=lambda hand: (hand.solved / (hand.present or 1), -(hand.median_ms or 0)))
