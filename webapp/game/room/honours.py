"""Who is named on a wall, and what the class has done together."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from webapp.game.match.match import Match
from webapp.game.match.seat import Seat
from webapp.game.match.standings import Standing
from webapp.game.people.faces import Face

MOST_NAMED = 5
LARGEST_PARTY = 4  # any more are a class
GOAL_SHARE = 0.6  # of all the answers that the class could give


class Place(Struct):
    rank: int
    points: int
    count: int
    names: list[str]  # none where naming them would point at the rest
    faces: list[Face]


class SharedGoal(Struct):
    solved: int
    goal: int


def most_named(players: int) -> int:
    return players if players <= LARGEST_PARTY else min(MOST_NAMED, players // 2)


def place(rank: int, points: int, seats: Sequence[Seat], may_name: int) -> Place:
    named = seats if len(seats) <= may_name else []
    return Place(rank, points, len(seats), [seat.name for seat in named], [seat.face for seat in named])


def top_places(standings: Iterable[Standing], players: int) -> list[Place]:
    """Never someone without a point. A tie that is too large to name is counted, and ends the list."""
    top, may_name = [], most_named(players)
    for (rank, points), group in groupby(standings, lambda each: (each.rank, each.points)):
        if not points or may_name <= 0:
            break
        top.append(place(rank, points, [each.seat for each in group], may_name))
        may_name -= top[-1].count
    return top


def without_singling_out(top: list[Place], players: int) -> list[Place]:
    """Where all play together, naming everyone but one would point at that one."""
    if sum(len(each.names) for each in top) != players - 1:
        return top
    return [replace(each, names=[], faces=[]) for each in top]


def first_solvers(match: Match) -> list[Face]:
    solves = sorted(match.solves(match.rounds[-1]).items(), key=lambda each: each[1].ended_ms)
    return [match.seat(seat).face for seat, _ in solves[: most_named(len(match.counted_seats))]]


def round_winner(match: Match) -> Place | None:
    winners = list(map(match.seat, match.points_in(match.rounds[-1])))
    return place(1, 1, winners, most_named(len(match.counted_seats))) if winners else None


def shared_goal(match: Match, total_rounds: int) -> SharedGoal:
    """It counts those who were there, and for the rounds to come those who are seated."""
    to_come = 0 if match.phase == "over" else total_rounds - len(match.played)
    chances = sum(len(match.results_in(deal)) for deal in match.played if deal.ways)
    chances += to_come * sum(seat.holder is not None for seat in match.counted_seats)
    return SharedGoal(sum(len(match.solves(deal)) for deal in match.played), ceil(GOAL_SHARE * chances))
