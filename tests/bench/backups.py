"""What another player feels while a large database is backed up: python -m tests.bench.backups [HANDS]"""

import asyncio
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.bench.bystander import HEADINGS, bystander
from tests.harness import Server
from webapp.live.backups import FIRST_LOOK_SECONDS
from webapp.store.backup_shelf import on_shelf
from webapp.store.database import DATABASE, Database

LONGEST_SECONDS = 300


def fill(folder, hands):
    with Server(folder) as server:
        player = server.client()
        player.practise()
        player.solve()
    with closing(Database(folder / "data")) as db, db.transaction():
        names = db.sql.execute("SELECT name FROM pragma_table_info('attempts') WHERE name != 'id'")
        columns = ", ".join(name for (name,) in names)
        copies = f"""WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ?)
            INSERT INTO attempts ({columns}) SELECT {columns} FROM n, attempts"""
        db.sql.execute(copies, (hands,))
        db.sql.execute("UPDATE attempts SET ms = abs(random() % 60000), answer = hex(randomblob(6))")


async def watch(port, what, is_over):
    async with bystander(port) as cells, asyncio.timeout(LONGEST_SECONDS):
        began = perf_counter()
        while not is_over():
            await asyncio.sleep(0.1)
        seconds = perf_counter() - began
    print(f"{what}, {seconds:.0f} s:", dict(zip(HEADINGS, cells, strict=True)))


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        data = Path(name, "data")
        fill(data.parent, int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
        with Server(data.parent) as server:
            quiet_until = perf_counter() + FIRST_LOOK_SECONDS - 3
            asyncio.run(watch(server.port, "Before", lambda: perf_counter() > quiet_until))
            asyncio.run(watch(server.port, "During", lambda: on_shelf(data)))
        sizes = (path.stat().st_size / 1e6 for path in (data / DATABASE, on_shelf(data)[0].path))
        print("A database of {:.0f} MB made a zip of {:.0f} MB".format(*sizes))
