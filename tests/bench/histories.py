"""The progress page and a room's report, on far more history than a school makes."""

import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from statistics import median
from time import perf_counter

from solver import Rules
from solver.effort import LEVELS
from solver.expression import written
from solver.tricks import TRICKS
from tests.bench.bystander import HEADINGS, bystander
from tests.bench.players import answers, classroom, deal, everyone, hang_up, many, visitor
from tests.bench.servers import serving
from tests.bench.wire import fetch, new_cookie
from webapp.game.dealing.setup import Setup
from webapp.game.people.records import Attempt, DailyRecord, SprintRecord
from webapp.store import classes, profiles, sums
from webapp.store.database import DATABASE
from webapp.store.history import History

HANDS, SPRINTS, DAILIES = 365_000, 36_500, 3650
PUPILS, ROUNDS = 200, 50
CLASS, QUARTERS = 40, 10_000
TRIES = 3


def _write_history(server, player):
    hands = [
        Attempt("practice", cards, Rules(), LEVELS[at % 4], 9000 + at, text if at % 9 else None, text)
        for at, (cards, text) in enumerate((cards, written(way)) for cards, way in answers().items())
    ]
    today = datetime.now(UTC).date()
    records = [
        *hands,
        *[SprintRecord(120, Setup(), list(range(8000, 120_000, 8000)))] * SPRINTS,
        *(DailyRecord(today - timedelta(days=ago), hands[1:6]) for ago in reversed(range(DAILIES))),
    ]
    with closing(sqlite3.connect(server.folder / "data" / DATABASE)) as sql, sql:
        profiles.keep(sql, player)
        past = History(sql, player)
        for record in records:
            past.add(record, time.time())
        # Copies of the rows above, which is much quicker than adding each.
        rows = [row[1:] for row in sql.execute("SELECT * FROM attempts")]
        copies = islice(cycle(rows), HANDS - len(rows))
        sql.executemany(f"INSERT INTO attempts VALUES (NULL{', ?' * len(rows[0])})", copies)


async def _play_a_long_game(port, cookie):
    host, pupils = await classroom(port, PUPILS, cookie)
    for _ in range(ROUNDS):
        await deal(host, pupils)
        text = written(answers()[tuple(sorted(host.state["deal"]["cards"]))])
        turns = iter(pupils)
        await many(PUPILS, lambda turns=turns, text=text: next(turns).must("answer", text=text), at_once=4)
        await everyone([host], lambda state: state["room"]["phase"] == "reveal")
    await host.must("next")
    hang_up([host, *pupils])
    return host.state["room"]["host"]["id"]


async def _timed(port, name, request):
    seconds = []
    async with bystander(port) as cells:
        for _ in range(TRIES):
            start = perf_counter()
            await request()
            seconds.append(perf_counter() - start)
    return name, 1000 * median(seconds), *cells


def _write_class_history(server, class_id):
    """The sums of as many hands each, in 10,000 quarters of an hour over a year. The page reads no more."""
    now = int(time.time())
    with closing(sqlite3.connect(server.folder / "data" / DATABASE)) as sql, sql:
        sql.execute("UPDATE classes SET made_at = ?", (now - 365 * 86_400,))
        for pupil in classes.roll(sql, class_id):
            sums.add(
                sql,
                pupil.profile,
                [sums.Try(now, "practice", "easy", 9000, 0, True, 6, trick) for trick in TRICKS],
            )
            quarters = [(pupil.profile, now // 900 - 1 - 7 * at // 2) for at in range(QUARTERS)]
            sql.executemany(
                "INSERT INTO quarters (profile, quarter, hands, solved, unaided, timed, paces)"
                f" VALUES (?, ?, {HANDS // QUARTERS}, 30, 25, 25, 9.5)",
                quarters,
            )


async def history(_):
    yield "request", "median ms", *HEADINGS
    with serving() as server:
        port, cookie = server.port, await new_cookie(server.port)
        _write_history(server, player=cookie.partition("=")[2].rpartition(".")[0])
        link = await visitor(port, cookie)
        assert (await link.must("progress"))["this_week"]["hands"]
        yield await _timed(port, "`progress`", lambda: link.must("progress"))
        names = "\n".join(f"Pupil {'x' * number}" for number in range(CLASS))
        class_id = (await link.must("new_class", name="5A", pupils=names))["class"]["id"]
        _write_class_history(server, class_id)
        yield await _timed(port, "a class of 40", lambda: link.must("class", **{"class": class_id}))
        hang_up([link])
        report = f"/report/{await _play_a_long_game(port, cookie)}"
        for name, path in ("report", report), ("report as CSV", f"{report}.csv"):

            async def download(path=path):
                status, _ = await fetch(port, path, cookie)
                assert status == 200, status

            yield await _timed(port, name, download)
