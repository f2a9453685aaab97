"""Points, places, and how each hand went."""

from collections.abc import Iterable
from statistics import median
from typing import Literal

from msgspec import Struct

from solver.rules import Hand
from webapp.game.match.match import Match
from webapp.game.match.seat import Result, Seat
from webapp.game.people.names import sort_key

Outcome = Literal["solved", "passed", "missed", "absent"]


class Standing(Struct):
    seat: Seat
    results: list[Result | None]  # one a round
    points: int
    rank: int = 0  # equal points share one: speed breaks no tie

    @property
    def attempts(self) -> list[Result]:
        return [result for result in self.results if result]

    def present_for(self, rounds: list[int]) -> int:
        """How many of those, which are numbered from 0."""
        return sum(self.results[at] is not None for at in rounds)

    @property
    def times(self) -> list[int]:
        return [result.ms for result in self.attempts if result.is_solved]

    @property
    def hints(self) -> int:
        return sum(result.hints for result in self.attempts)

    @property
    def outcomes(self) -> list[Outcome]:
        return list(map(outcome_of, self.results))

    @property
    def wrong_answers(self) -> int:
        return sum(len(result.mistakes) for result in self.attempts)


class HandSummary(Struct):
    number: int
    cards: Hand
    target: int
    solution: str
    solved: int
    present: int
    median_ms: float | None


def outcome_of(result: Result | None) -> Outcome:
    if result is None:
        return "absent"
    return "solved" if result.is_solved else "passed" if result.ending == "gave_up" else "missed"


def _was_playable(results: Iterable[Result | None]) -> bool:
    """False for a round with nobody there, or one whose answer was shown before anybody could begin."""
    return any(not each.was_glanced_at or each.mistakes or each.hints for each in results if each)


def counted_rounds(table: Iterable[Standing]) -> list[int]:
    """Those, numbered from 0, that somebody had the chance to play."""
    rounds = zip(*(standing.results for standing in table), strict=True)
    return [at for at, results in enumerate(rounds) if _was_playable(results)]


def standings(match: Match) -> list[Standing]:
    """Best first, over the rounds that have been revealed."""
    results, earned = list(map(match.results_in, match.played)), list(map(match.points_in, match.played))
    table = [
        Standing(seat, [each.get(seat.id) for each in results], sum(each.get(seat.id, 0) for each in earned))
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
        by_hand: dict[tuple[Hand, int], list[Result]] = {}
        for result in match.results_in(deal).values():
            cards = deal.cards if deal.is_of(result.cards) else result.cards
            by_hand.setdefault((cards, result.rules.target), []).append(result)
        if not by_hand:
            summaries.append(HandSummary(number, deal.cards, deal.rules.target, deal.best_way, 0, 0, None))
        for hand, there in by_hand.items():
            times = [result.ms for result in there if result.is_solved]
            middle = median(times) if times else None
            summaries.append(HandSummary(number, *hand, there[0].solution, len(times), len(there), middle))
    return sorted(summaries, key=lambda hand: (hand.solved / (hand.present or 1), -(hand.median_ms or 0)))
