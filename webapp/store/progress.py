"""A profile's history, summed up for the progress page and listed for download."""

from collections.abc import Iterator
from datetime import date, timedelta
from statistics import median
from typing import Any, get_args

from msgspec import Struct

from solver import Rules
from solver.rules import Hand
from webapp.game.dealing.setup import Level, Setup
from webapp.game.reply import Reply
from webapp.store.database import Database
from webapp.store.history import History
from webapp.store.setup_keys import setup_from

RECENT_SPRINTS, RECENT_HANDS, MISSED_SHOWN, PAGE = 200, 500, 24, 200
LATEST = "WHERE profile = ? ORDER BY id DESC LIMIT"


class LevelTimes(Struct):
    solved: int
    median_ms: float


class SprintRun(Struct):
    at: int
    seconds: int
    setup: Setup
    score: int


class MissedHand(Struct):
    cards: Hand
    rules: Rules


class ProgressView(Reply, tag="progress"):
    hands: int  # how many there are to collect
    collected: int
    has_solved: bool  # any hand, also outside the collection
    daily_left: int  # hands of a try that is still open
    streak: int
    levels: dict[Level, LevelTimes]
    sprints: list[SprintRun]
    missed: list[MissedHand]
    missed_count: int


def collected(db: Database, profile: str) -> int:
    query = "SELECT count(DISTINCT cards) FROM marks WHERE profile = ? AND collected"
    return int(db.sql.execute(query, (profile,)).fetchone()[0])


def missed_count(db: Database, profile: str) -> int:
    query = "SELECT count(*) FROM marks WHERE profile = ? AND missed IS NOT NULL"
    return int(db.sql.execute(query, (profile,)).fetchone()[0])


def best_sprint(db: Database, profile: str) -> int | None:
    best: int | None = db.sql.execute(
        "SELECT max(score) FROM sprints WHERE profile = ?", (profile,)
    ).fetchone()[0]
    return best


def summary(db: Database, profile: str, today: date, hands: int, daily_left: int) -> ProgressView:
    def rows(query: str) -> list[Any]:
        return db.sql.execute(query, (profile,)).fetchall()

    history = History(db.sql, profile)
    recent = rows(f"SELECT level, ms, answer FROM attempts {LATEST} {RECENT_HANDS}")
    times = {
        name: [ms for level, ms, answer in recent if level == name and answer] for name in get_args(Level)
    }
    runs = reversed(rows(f"SELECT at, seconds, setup, score FROM sprints {LATEST} {RECENT_SPRINTS}"))
    return ProgressView(
        hands=hands,
        daily_left=daily_left,
        has_solved=bool(rows("SELECT 1 FROM attempts WHERE profile = ? AND answer IS NOT NULL LIMIT 1")),
        collected=collected(db, profile),
        # Today's five may be still to come.
        streak=history.streak(today) or history.streak(today - timedelta(days=1)),
        levels={name: LevelTimes(len(ms), median(ms)) for name, ms in times.items() if ms},
        sprints=[SprintRun(at, seconds, setup_from(setup), score) for at, seconds, setup, score in runs],
        missed=[MissedHand(*hand) for hand in history.missed(MISSED_SHOWN)],
        missed_count=missed_count(db, profile),
    )


def pages(db: Database, profile: str, table: str) -> Iterator[list[dict[str, Any]]]:
    """All of a profile's rows in `attempts`, `sprints` or `dailies`, with no cursor left open in between."""
    last = 0
    while True:
        cursor = db.sql.execute(
            f"SELECT * FROM {table} WHERE profile = ? AND id > ? ORDER BY id LIMIT {PAGE}", (profile, last)
        )
        names = [column[0] for column in cursor.description]
        page = [dict(zip(names, row, strict=True)) for row in cursor]
        if not page:
            return
        last = page[-1]["id"]
        yield page
