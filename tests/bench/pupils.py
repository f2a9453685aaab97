"""The class page and the spreadsheets, with a year's play: python -m tests.bench.pupils [PUPILS]"""

import asyncio
import json
import sys
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.bench.bystander import bystander
from tests.bench.players import hang_up, visitor
from tests.bench.servers import Measured
from tests.live.term import DAY, play_term
from tests.pages.test_keys import sign_in
from webapp.store import profiles, sums
from webapp.store.database import Database
from webapp.store.pupils import add_pupils, roll

HANDS, A_DAY = 3000, 15


def write_year(db, size):
    """A simulated term's hands, played over and over. Returns the term."""
    term, sql = play_term(db, 1, time.time()), db.sql
    names = [row[1] for row in sql.execute("PRAGMA table_info(attempts)")]
    columns = ", ".join(name for name in names if name not in ("id", "profile", "at", "work"))
    query = f"SELECT {columns} FROM history WHERE profile = ?"
    models = [sql.execute(query, (each,)).fetchall() for each in term.children]
    add = f"INSERT INTO attempts (profile, at, {columns}) VALUES (?, ?{', ?' * len(models[0][0])})"
    days = [int(term.now) - 365 * DAY * (HANDS - at) // HANDS // DAY * DAY for at in range(0, HANDS, A_DAY)]
    with db.transaction():
        add_pupils(sql, term.school_class.id, [f"Pupil {n}" for n in range(size - len(models))])
        members = [pupil.profile for pupil in roll(sql, term.school_class.id)]
        players = list(zip(members, map(cycle, cycle(filter(None, models))), strict=False))
        for day in days:  # in turn, so that a pupil's rows lie apart as they really do
            for at in range(A_DAY):
                sql.executemany(add, [(profile, day + 60 * at, *next(rows)) for profile, rows in players])
        for profile in members:
            sums.recount(sql, profile)
    return term


async def measure(server, cookie, term):
    link, about = await visitor(server.port, cookie), {"class": term.school_class.id}
    guesser = next(profile for profile, child in term.children.items() if child.planted == "guesses")

    async def ask(type, **fields):
        return len(json.dumps(await link.must(type, **about, **fields), separators=(",", ":")))

    def download(ending):
        with server.get(f"/classes/{about['class']}{ending}", Cookie=cookie) as response:
            return sum(map(len, iter(lambda: response.read(1 << 16), b"")))

    requests = {
        "the class": lambda: ask("class"),
        "Today": lambda: ask("class_today"),
        "Work": lambda: ask("class_work"),
        **{
            show: lambda show=show: ask("class_pupils", show=show)
            for show in ("month", "all", "weeks", "tricks")
        },
        "her page": lambda: ask("class_pupil", pupil=guesser),
        "with 200 hands": lambda: ask("class_pupil", pupil=guesser, most=200),
        **{end: lambda end=end: asyncio.to_thread(download, end) for end in ("/hands.csv", ".xlsx")},
    }
    print(
        "| request | ms | server's CPU ms | kB | server's MB | other's longest round trip ms |\n"
        + "|---" * 6
        + "|"
    )
    for name, request in requests.items():
        async with bystander(server.port) as cells:
            start, cpu = perf_counter(), server.cpu_seconds()
            size = await request()
            ms, cpu_ms = 1000 * (perf_counter() - start), 1000 * (server.cpu_seconds() - cpu)
        figures = (ms, cpu_ms, size / 1000, server.megabytes(), cells[0])
        print(f"| {name} |", *(f"{each:.0f} |" for each in figures), flush=True)
    hang_up([link])


def main(size="40"):
    with TemporaryDirectory() as folder:
        with closing(Database(Path(folder, "data"))) as db:
            term = write_year(db, int(size))
            key = profiles.key_of(db.sql, term.teacher)
        with Measured(Path(folder)) as server:
            asyncio.run(measure(server, sign_in(server, None, key).headers["Set-Cookie"].split(";")[0], term))


if __name__ == "__main__":
    main(*sys.argv[1:])
