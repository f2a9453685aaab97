"""The time and the space that an upgrade takes, on Linux: python -m tests.bench.migration [HANDS]"""

import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from webapp.store.database import DATABASE, KEY, KEY_BYTES, Database
from webapp.store.migrations import MIGRATIONS

HANDS_EACH, MARKS_EACH = 500, 300
FIRST_FORMAT = Path(__file__).parents[1] / "store" / "first-format.sqlite3"


def fill(path, hands):
    """Every player has the sample's three games, and the players' hands are interleaved."""
    players = [f"{number * 2_654_435_761 % 2**96:024x}" for number in range(hands // HANDS_EACH)]
    cards = [f"[{n % 13 + 1},{n // 13 % 13 + 1},{n // 169 + 1},12]" for n in range(MARKS_EACH)]
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.executemany(
            "INSERT INTO hands VALUES (NULL, ?, 1798184231, 'practice', ?, '{}', 'easy', 9000, 0, '4*6*1*1')",
            ((players[n % len(players)], cards[n % MARKS_EACH]) for n in range(hands)),
        )
        marks = ((player, hand) for player in players for hand in cards)
        sql.executemany("INSERT INTO marks VALUES (?, ?, '{}', 1, NULL)", marks)
        copy = "INSERT INTO games SELECT ?, mode, state, saved_at FROM games WHERE player = 'ann'"
        sql.executemany(copy, ((player,) for player in players))


def bytes_used(folder):
    """With SQLite's temporary files, which are open but have no name."""
    sizes = {}
    for path in (*folder.iterdir(), *Path("/proc/self/fd").iterdir()):
        with suppress(OSError):
            stat = path.stat()
            if path.parent == folder or not stat.st_nlink:
                sizes[stat.st_ino] = stat.st_size
    return sum(sizes.values())


def measure(hands, version):
    with TemporaryDirectory() as name, ThreadPoolExecutor() as threads:
        folder = Path(name)
        path = Path(shutil.copy(FIRST_FORMAT, folder / DATABASE))
        fill(path, hands)
        (folder / KEY).write_bytes(bytes(KEY_BYTES))
        Database(folder, MIGRATIONS[:version]).close()
        for copy in folder.glob("*.format-*"):
            copy.unlink()
        with closing(sqlite3.connect(path)) as sql:
            sql.execute("VACUUM")  # free pages would flatter it
        size, before, began = path.stat().st_size, bytes_used(folder), perf_counter()
        opening, most = threads.submit(lambda: Database(folder).close()), 0
        while wait([opening], 0.005).not_done:
            most = max(most, bytes_used(folder) - before)
        opening.result()
        print(
            f"Format {version}: {hands:,} hands, {size / 1e6:.0f} MB, in {perf_counter() - began:.1f} s."
            f" It took {most / size:.1f} times that in space, and is now {path.stat().st_size / 1e6:.0f} MB."
        )


if __name__ == "__main__":
    for version in range(1, len(MIGRATIONS)):
        measure(int(sys.argv[1]) if sys.argv[1:] else 1_000_000, version)
