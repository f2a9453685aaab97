"""The progress page, a room's report and a deletion, on far more history than a school makes."""

import asyncio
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
from tests.bench.bystander import HEADINGS, bystander
from tests.bench.players import answers, classroom, deal, everyone, hang_up, many, visitor
from tests.bench.servers import serving
from tests.bench.wire import fetch, new_cookie
from webapp.game.dealing.setup import Setup
from webapp.game.people.attempts import Attempt
from webapp.game.people.records import DailyRecord, SprintRecord
from webapp.store import classes, profiles, sums
from webapp.store.database import DATABASE
from webapp.store.history import History

HANDS, SPRINTS, DAILIES = 365_000, 36_500, 3650
PUPILS, ROUNDS = 200, 50
CLASS, QUARTERS = 40, 10_000
TRIES = 3
_COLUMNS = "counts, at, mode, cards, rules, level, ms, ending, answer, solution, hints, mistakes, trick, pace"
_COPY = f"""INSERT INTO attempts (profile, {_COLUMNS})
    SELECT ?, {_COLUMNS} FROM history WHERE profile = ? LIMIT 3000"""


def _write_history(server, player):
    hands = [
        Attempt("practice", cards, Rules(), LEVELS[at % 4], 9000 + at, *ending, text)
        for at, (cards, text) in enumerate((cards, written(way)) for cards, way in answers().items())
        for ending in [("unaided", text) if at % 9 else ("gave_up", None)]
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
        sums.recount(sql, player)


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


def _write_class_history(server, class_id, player):
    """3,000 hands each, and sums in 10,000 quarters of an hour over a year."""
    now = int(time.time())
    with closing(sqlite3.connect(server.folder / "data" / DATABASE)) as sql, sql:
        sql.execute("UPDATE classes SET made_at = ?", (now - 365 * 86_400,))
        for pupil in classes.roll(sql, class_id):
            sql.execute(_COPY, (pupil.profile, player))
            quarters = [(pupil.profile, now // 900 - 1 - 7 * at // 2) for at in range(QUARTERS)]
            sql.executemany(
                "INSERT INTO quarters (profile, quarter, hands, tried, solved, unaided, shared, points, timed,"
                f" slowness) VALUES (?, ?, {HANDS // QUARTERS}, 35, 30, 25, 0, 60, 25, 9.5)",
                quarters,
            )


def _write_terms(server, class_ids):
    """300 hands for each pupil."""
    hand = Attempt("practice", (4, 6), Rules(), "easy", 9000, "unaided", "4*6", "4*6")
    with closing(sqlite3.connect(server.folder / "data" / DATABASE)) as sql, sql:
        profiles.keep(sql, "model")
        for day in range(300):
            History(sql, "model").add(hand, time.time() - (300 - day) * 30_000)
        for pupil in (pupil for each in class_ids for pupil in classes.roll(sql, each)):
            sql.execute(_COPY, (pupil.profile, "model"))
            sums.recount(sql, pupil.profile)


async def _play_class_games(port, link, class_id):
    await link.must("host", rounds=1, **{"class": class_id})
    pupils = [await visitor(port) for _ in range(30)]
    for pupil in pupils:
        await pupil.must("join", code=link.state["room"]["code"])
    for _ in range(10):
        await everyone(pupils, lambda state: "class_names" in state["room"])
        for pupil, name in zip(pupils, pupils[0].state["room"]["class_names"], strict=True):
            await pupil.must("claim_name", pupil=name["number"])
        for command in ("next", "next", "finish", "play_again"):
            await link.must(command)
    hang_up(pupils)


async def deletion(_):
    yield "classes in the school", "ms to delete one", *HEADINGS
    names = "\n".join(f"Pupil {'xy'[number % 2] * (1 + number // 2)}" for number in range(30))
    for size in (1, 40):
        with serving() as server:
            link = await visitor(server.port)
            ids = [
                (await link.must("new_class", name="5A", pupils=names))["class"]["id"] for _ in range(size)
            ]
            _write_terms(server, ids)
            for class_id in ids:
                await _play_class_games(server.port, link, class_id)
            async with bystander(server.port) as cells:
                start = perf_counter()
                await link.must("delete_class", **{"class": ids[size // 2]})
                seconds = perf_counter() - start
                await asyncio.sleep(2)  # what is swept up afterwards must hold nobody up either
            hang_up([link])
            yield size, 1000 * seconds, *cells


async def history(_):
    yield "request", "median ms", *HEADINGS
    with serving() as server:
        port, cookie = server.port, await new_cookie(server.port)
        _write_history(server, player := cookie.partition("=")[2].rpartition(".")[0])
        link = await visitor(port, cookie)
        assert (await link.must("progress"))["this_week"]["hands"]
        yield await _timed(port, "`progress`", lambda: link.must("progress"))
        names = "\n".join(f"Pupil {'x' * number}" for number in range(CLASS))
        class_id = (await link.must("new_class", name="5A", pupils=names))["class"]["id"]
        _write_class_history(server, class_id, player)
        yield await _timed(port, "a class of 40", lambda: link.must("class", **{"class": class_id}))
        hang_up([link])
        report = f"/report/{await _play_a_long_game(port, cookie)}"
        for name, path in ("report", report), ("report as CSV", f"{report}.csv"):

            async def download(path=path):
                status, _ = await fetch(port, path, cookie)
                assert status == 200, status

            yield await _timed(port, name, download)
