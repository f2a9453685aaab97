"""A player's history, summed up for the progress page and listed for download."""

from collections.abc import Iterator
from datetime import date, timedelta
from statistics import median
from typing import Any

import msgspec

from solver.effort import LEVELS
from webapp.game.setup import Setup
from webapp.game.world import View
from webapp.store.database import Database
from webapp.store.history import History

RECENT_SPRINTS, RECENT_HANDS, MISSED_SHOWN, PAGE = 200, 500, 24, 200
LATEST = "WHERE player = ? ORDER BY id DESC LIMIT"


def summary(db: Database, player: str, today: date) -> View:
    def rows(query: str) -> list[Any]:
        return db.sql.execute(query, (player,)).fetchall()

    history = History(db, player)
    recent = rows(f"SELECT level, ms, answer FROM hands {LATEST} {RECENT_HANDS}")
    times = {name: [ms for level, ms, answer in recent if level == name and answer] for name in LEVELS}
    sprints = rows(f"SELECT at, seconds, setup, score FROM sprints {LATEST} {RECENT_SPRINTS}")
    return {
        "collected": rows("SELECT count(DISTINCT cards) FROM marks WHERE player = ? AND collected")[0][0],
        # Today's five may be still to come.
        "streak": history.streak(today) or history.streak(today - timedelta(days=1)),
        "levels": {name: {"solved": len(ms), "median_ms": median(ms)} for name, ms in times.items() if ms},
        "sprints": [
            {"at": at, "seconds": seconds, "setup": msgspec.json.decode(setup, type=Setup), "score": score}
            for at, seconds, setup, score in reversed(sprints)
        ],
        "missed": [{"cards": cards, "rules": rules} for cards, rules in history.missed(MISSED_SHOWN)],
        "missed_count": rows("SELECT count(*) FROM marks WHERE player = ? AND missed IS NOT NULL")[0][0],
    }


def pages(db: Database, player: str, table: str) -> Iterator[list[dict[str, Any]]]:
    """All of a player's rows in `hands`, `sprints` or `dailies`, with no cursor left open in between."""
    last = 0
    while True:
        cursor = db.sql.execute(
            f"SELECT * FROM {table} WHERE player = ? AND id > ? ORDER BY id LIMIT {PAGE}", (player, last)
        )
        names = [column[0] for column in cursor.description]
        page = [dict(zip(names, row, strict=True)) for row in cursor]
        if not page:
            return
        last = page[-1]["id"]
        yield page
