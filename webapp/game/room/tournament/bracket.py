"""The shape of a tournament: its stages, who sits with whom, and who goes through."""

from collections.abc import Mapping, Sequence
from math import ceil

from msgspec import Struct, field

from webapp.game.room.state import StageKind

FEWEST_PLAYERS = TABLE_SIZE = 4
LARGEST_SHOWN_TIE = 8  # players are not sent a larger one, or the traffic would grow with its square
MOST_DECIDERS = 3  # at one stage; a tie that outlasts them goes by the whole record, so that it always ends
Merit = tuple[float, ...]  # lower is better


class Tie(Struct):
    seats: list[int]
    places: int  # how many of them can go through


class Stage(Struct):
    kind: StageKind
    first: int  # its first round
    tables: list[list[int]]  # of seats
    contested: int  # how many of them, from the first, play for the title
    ties: list[Tie] = field(default_factory=list)  # that its latest decider was dealt for

    @property
    def contenders(self) -> list[int]:
        return [seat for table in self.tables[: self.contested] for seat in table]

    def table_of(self, seat: int) -> int | None:
        return next((at for at, table in enumerate(self.tables) if seat in table), None)


def merge_places(groups: list[list[int]], gone: int, stays: int) -> None:
    """Of the two seats' places, the one that stays gets the first."""
    places = [group for group in groups if gone in group or stays in group]
    for group in places:
        group[:] = [each for each in group if each not in (gone, stays)]
    for group in places[:1]:
        group.append(stays)


def semi_finalists(players: int) -> int:
    return 0 if players <= 12 else 8 if players < 32 else 16


def stages_for(players: int) -> list[StageKind]:
    if semi_finalists(players):
        return ["qualifier", "qualifier", "semi", "final"]
    return ["qualifier", "qualifier", "final"]


def table_count(players: int) -> int:
    """Tables of three or four. Five make one."""
    return 1 if players == 5 else ceil(players / TABLE_SIZE)


def spread(seats: Sequence[int]) -> list[list[int]]:
    """Neighbours in the list go to different tables."""
    count = table_count(len(seats))
    return [list(seats[at::count]) for at in range(count)]


def seeded(best_first: Sequence[int]) -> list[list[int]]:
    """There and back, so that the tables are equally strong."""
    count = table_count(len(best_first))
    tables: list[list[int]] = [[] for _ in range(count)]
    for at, seat in enumerate(best_first):
        lap, step = divmod(at, count)
        tables[-1 - step if lap % 2 else step].append(seat)
    return tables


def by_level(best_first: Sequence[int]) -> list[list[int]]:
    """Neighbours in the list sit together. One or two make no table, and solve alongside."""
    rest = iter(best_first)
    return [[next(rest) for _ in table] for table in spread(best_first) if len(table) > 2]


def tie_at_the_cut(merits: Mapping[int, Merit], places: int) -> Tie | None:
    order = sorted(merits.values())
    if len(order) <= places or order[places - 1] != order[places]:
        return None
    level = order[places]
    return Tie([seat for seat, merit in merits.items() if merit == level], places - order.index(level))
