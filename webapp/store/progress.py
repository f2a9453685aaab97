"""A profile's history, summed up for the progress page and listed for download."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

import msgspec
from msgspec import Struct

from solver.rules import Hand
from solver.tricks import TRICKS, Trick
from webapp.game.dealing.setup import Setup
from webapp.game.people.attempts import Figures
from webapp.game.people.ranks import Rank, rank_at
from webapp.store import album, sums
from webapp.store.database import Database
from webapp.store.history import LATEST_AT_EACH_HAND
from webapp.store.setup_keys import setup_from
from webapp.store.sums import QUARTER_SECONDS

RECENT_SPRINTS, RECENT_HANDS, PAGE = 200, 500, 200
LATEST = "WHERE profile = ? ORDER BY id DESC LIMIT"
TRIES_OF_A_TRICK = 10
FEWEST_COMPARED = 5  # players of a daily; with fewer, a standing would point at someone
QUARTERS_A_DAY = 96
_EPOCH = date(1970, 1, 1)


class SprintRun(Struct):
    at: int
    seconds: int
    setup: Setup
    score: int


class DailyStanding(Struct):
    players: int
    ahead_of: int  # by hands solved, and then by time


class Strength(Struct):
    trick: Trick
    tried: int  # of the latest ten
    unaided: int


@dataclass(frozen=True)
class Calendar:
    """Somebody's days, in the quarters of an hour that play is summed by."""

    today: date
    utc_offset_minutes: int

    def start_of(self, day: date) -> int:
        return (day - _EPOCH).days * QUARTERS_A_DAY - self.utc_offset_minutes * 60 // QUARTER_SECONDS

    def ago(self, days: int) -> date:
        return self.today - timedelta(days=days)

    def day_at(self, unix_time: int) -> date:
        return _EPOCH + timedelta(seconds=unix_time, minutes=self.utc_offset_minutes)


def collected(db: Database, profile: str) -> list[Hand]:
    """The standard game's hands that it has made 24 with."""
    query = f"""{LATEST_AT_EACH_HAND} WHERE {album.MAKES_24} AND EXISTS (SELECT 1 FROM history
        WHERE (profile, cards, rules) = (?1, latest.cards, latest.rules) AND answer NOT NULL)"""
    rows = dict(db.sql.execute(query, (profile,)))
    hands = msgspec.json.decode(f"[{','.join(reversed(rows))}]", type=list[Hand])
    return [hand for hand in hands if album.page_of(hand)]


def best_sprint(db: Database, profile: str) -> int | None:
    query = "SELECT max(score) FROM sprints WHERE profile = ?"
    best: int | None = db.sql.execute(query, (profile,)).fetchone()[0]
    return best


def daily_standing(db: Database, profile: str, mode: str, day: date, hands: int) -> DailyStanding | None:
    """Once this profile and enough others have played all the day's hands."""
    query = """SELECT count(*), total((other.score, own.ms) < (own.score, other.ms))
        FROM dailies AS own JOIN dailies AS other USING (mode, day, played)
        WHERE own.profile = ? AND mode = ? AND day = ? AND played = ?"""
    players, behind = db.sql.execute(query, (profile, mode, str(day), hands)).fetchone()
    return DailyStanding(players, int(behind)) if players >= FEWEST_COMPARED else None


def rank(db: Database, profile: str) -> Rank:
    (points,) = db.sql.execute("SELECT total(points) FROM quarters WHERE profile = ?", (profile,)).fetchone()
    return rank_at(int(points))


def of_days(db: Database, profile: str, calendar: Calendar, first: date, days: int) -> Figures:
    start = calendar.start_of(first)
    return sums.figures(db.sql, profile, start, start + days * QUARTERS_A_DAY)


def days_in_a_row(db: Database, profile: str, calendar: Calendar) -> int:
    """With any play. Today's may be still to come."""
    query = "SELECT 1 FROM quarters WHERE profile = ? AND quarter >= ? AND quarter < ? LIMIT 1"

    def has_played(days_ago: int) -> bool:
        start = calendar.start_of(calendar.ago(days_ago))
        return bool(db.sql.execute(query, (profile, start, start + QUARTERS_A_DAY)).fetchone())

    days_ago = 1
    while has_played(days_ago):
        days_ago += 1
    return days_ago - 1 + has_played(0)


def strengths(db: Database, profile: str) -> list[Strength]:
    query = f"""SELECT count(*), count(CASE ending WHEN 'unaided' THEN 1 END) FROM (SELECT ending FROM history
        WHERE profile = ? AND trick = ? AND {sums.IS_OWN_TRY}
        ORDER BY id DESC LIMIT {TRIES_OF_A_TRICK})"""
    return [Strength(trick, *db.sql.execute(query, (profile, trick)).fetchone()) for trick in TRICKS]


def weakest(tricks: list[Strength]) -> Trick:
    """By the share solved unaided, with one not yet tried as a half. Of equals, the one taught first."""
    return min(tricks, key=lambda each: (each.unaided + 1) / (each.tried + 2)).trick


def sprint_runs(db: Database, profile: str) -> list[SprintRun]:
    query = f"SELECT at, seconds, setup, score FROM sprints {LATEST} {RECENT_SPRINTS}"
    runs = reversed(db.sql.execute(query, (profile,)).fetchall())
    return [SprintRun(at, seconds, setup_from(setup), score) for at, seconds, setup, score in runs]


def pages(db: Database, profile: str, table: str) -> Iterator[list[dict[str, Any]]]:
    """All of a profile's rows in `history`, `sprints` or `dailies`, with no cursor left open in between."""
    query, last = f"SELECT * FROM {table} WHERE profile = ? AND id > ? ORDER BY id LIMIT {PAGE}", 0
    while True:
        cursor = db.sql.execute(query, (profile, last))
        names = [column[0] for column in cursor.description]
        page = [dict(zip(names, row, strict=True)) for row in cursor]
        if not page:
            return
        last = page[-1]["id"]
        yield page
