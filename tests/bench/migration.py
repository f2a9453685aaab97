"""How long a large database of the first format takes to open: python -m tests.bench.migration"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from webapp.store.database import DATABASE, Database

HANDS, PLAYERS, MARKS_EACH = 1_000_000, 2000, 300
FIRST_FORMAT = Path(__file__).parents[1] / "store" / "first-format.sqlite3"


def fill(path):
    """Every player has the sample's three games, and the players' hands are interleaved."""
    players = [f"{number * 2_654_435_761 % 2**96:024x}" for number in range(PLAYERS)]
    cards = [f"[{n % 13 + 1},{n // 13 % 13 + 1},{n // 169 + 1},12]" for n in range(MARKS_EACH)]
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.executemany(
            "INSERT INTO hands VALUES (NULL, ?, 1798184231, 'practice', ?, '{}', 'easy', 9000, 0, '4*6*1*1')",
            ((players[n % PLAYERS], cards[n % MARKS_EACH]) for n in range(HANDS)),
        )
        marks = ((player, hand) for player in players for hand in cards)
        sql.executemany("INSERT INTO marks VALUES (?, ?, '{}', 1, NULL)", marks)
        copy = "INSERT INTO games SELECT ?, mode, state, saved_at FROM games WHERE player = 'ann'"
        sql.executemany(copy, ((player,) for player in players))


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        path = Path(shutil.copy(FIRST_FORMAT, Path(name) / DATABASE))
        fill(path)
        megabytes, began = path.stat().st_size / 1e6, perf_counter()
        with closing(Database(path.parent, say=print)) as db:
            (attempts,) = db.sql.execute("SELECT count(*) FROM attempts").fetchone()
        print(f"{attempts:,} hands, {megabytes:.0f} MB, in {perf_counter() - began:.1f} s")
        print(f"It is now {path.stat().st_size / 1e6:.0f} MB")
