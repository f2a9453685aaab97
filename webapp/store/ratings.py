"""A profile's rating in each pack, and its line over time, read from the pace that attempts keep."""

import sqlite3
from typing import NamedTuple

from msgspec import Struct

from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.setup import PackName
from webapp.game.people.rating import rating_at
from webapp.store.progress import Calendar
from webapp.store.sums import END, IS_RATED, QUARTER_SECONDS

MOST_POINTS = 60
FEWEST_DAYS = 4  # with fewer, the line goes hand by hand
_RATED = f"""SELECT id, at, pace FROM history WHERE profile = ? AND pack IS ? AND id <= ?
    AND {IS_RATED} ORDER BY id DESC LIMIT ?"""
_LAST_BEFORE = "SELECT id FROM history WHERE profile = ? AND at < ? ORDER BY at DESC, id DESC LIMIT 1"


class RatingPoint(Struct):
    at: int
    rating: int


class Rating(Struct):
    pack: PackName | None  # None for the deck, which Classic and Full deck share
    line: list[RatingPoint]  # the oldest first, and the last is the rating now
    by_day: bool  # a point for each day played; otherwise for each hand


class _Hand(NamedTuple):
    id: int
    at: int
    pace: float


def _latest_hands(
    sql: sqlite3.Connection, profile: str, pack: PackName | None, most: int, up_to: int = END
) -> list[_Hand]:
    """Those that moved the rating, the latest first."""
    return [_Hand(*row) for row in sql.execute(_RATED, (profile, pack, up_to, most))]


def _last_of_each_day(
    sql: sqlite3.Connection, profile: str, pack: PackName | None, calendar: Calendar
) -> list[_Hand]:
    """It leaps from midnight to midnight through the indexes, so as to read no whole history."""
    hands: list[_Hand] = []
    up_to = END
    while len(hands) < MOST_POINTS and (found := _latest_hands(sql, profile, pack, 1, up_to)):
        hands += found
        midnight = calendar.start_of(calendar.day_at(found[0].at)) * QUARTER_SECONDS
        (earlier,) = sql.execute(_LAST_BEFORE, (profile, midnight)).fetchone() or (0,)
        up_to = min(earlier, found[0].id - 1)  # the system clock may have been set back
    return hands


def of_profile(sql: sqlite3.Connection, profile: str, calendar: Calendar) -> list[Rating]:
    """For each pack that has been played, the latest played first."""
    ratings = {}
    for pack in (None, *(name for name, each in PACKS.items() if each.recipe)):
        if days := _last_of_each_day(sql, profile, pack, calendar):
            by_day = len(days) >= FEWEST_DAYS
            hands = days if by_day else _latest_hands(sql, profile, pack, MOST_POINTS)
            line = [RatingPoint(hand.at, rating_at(hand.pace)) for hand in reversed(hands)]
            ratings[days[0].id] = Rating(pack, line, by_day)
    return [ratings[latest] for latest in sorted(ratings, reverse=True)]
