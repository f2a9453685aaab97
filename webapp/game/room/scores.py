"""Points, places and the report."""

from collections import Counter
from statistics import median

from msgspec import Struct

from webapp.game.deal import Deal
from webapp.game.room.room import Room
from webapp.game.room.seat import Result, Seat
from webapp.game.world import View

MISTAKES_SHOWN = 4


class Standing(Struct):
    seat: Seat
    results: list[Result | None]  # one a round
    earned: list[int]
    rank: int = 0  # equal points share one: speed breaks no tie

    @property
    def points(self) -> int:
        return sum(self.earned)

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


def standings(room: Room) -> list[Standing]:
    """Best first, over the rounds that have been revealed."""
    scoring, played = room.options.scoring, room.played
    fastest = [room.fastest.get(deal.name) for deal in played]

    def points(result: Result | None, fastest_ms: int | None) -> int:
        if result is None or not result.found:
            return 0
        return len(result.found) if scoring == "ways" else int(scoring == "equal" or result.ms == fastest_ms)

    table = []
    for seat in room.seats.values():
        results = [seat.results.get(deal.name) for deal in played]
        table.append(Standing(seat, results, list(map(points, results, fastest))))
    table.sort(key=lambda standing: (-standing.points, standing.seat.name.casefold()))
    for at, standing in enumerate(table):
        standing.rank = table[at - 1].rank if at and table[at - 1].points == standing.points else at + 1
    return table


def hand_summaries(room: Room) -> list[HandSummary]:
    """The hardest first: solved by the fewest, and then the slowest."""
    summaries = []
    for number, deal in enumerate(room.played, 1):
        times = room.times(deal)
        summaries.append(HandSummary(number, deal, len(times), median(times) if times else None))
    return sorted(summaries, key=lambda hand: (hand.solved, -(hand.median_ms or 0)))


def common_mistakes(room: Room) -> list[View]:
    """The latest round's wrong answers, grouped by what they came to."""
    texts: dict[str, list[str]] = {}
    for seat in room.seats.values():
        for value, text in seat.results.get(room.rounds[-1].name, Result()).mistakes.items():
            texts.setdefault(value, []).append(text)
    commonest = sorted(texts, key=lambda value: -len(texts[value]))[:MISTAKES_SHOWN]
    return [
        {"value": value, "text": Counter(texts[value]).most_common(1)[0][0], "count": len(texts[value])}
        for value in commonest
    ]
