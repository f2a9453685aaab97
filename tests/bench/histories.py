"""The progress page, a class's page, a room's report and a deletion, on long histories."""

import asyncio
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from solver import Rules
from solver.effort import LEVELS
from solver.expression import written
from tests.bench.bystander import HEADINGS, bystander
from tests.bench.players import answers, classroom, deal, everyone, hang_up, many, visitor
from tests.bench.servers import serving
from tests.bench.wire import fetch, new_cookie
from tests.live.term import WEEK, play_term
from webapp.game.dealing.setup import Setup
from webapp.game.people.attempts import Attempt
from webapp.game.people.records import DailyRecord, SprintRecord
from webapp.store import profiles, sums
from webapp.store.database import DATABASE, Database
from webapp.store.history import History
from webapp.store.pupils import roll

HANDS, SPRINTS, DAILIES = 365_000, 36_500, 3650
PUPILS, ROUNDS = 200, 50
CLASS = 40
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


def _write_terms(server, class_ids):
    """300 hands for each pupil."""
    hand = Attempt("practice", (4, 6), Rules(), "easy", 9000, "unaided", "4*6", "4*6")
    with closing(sqlite3.connect(server.folder / "data" / DATABASE)) as sql, sql:
        profiles.keep(sql, "model")
        for day in range(300):
            History(sql, "model").add(hand, time.time() - (300 - day) * 30_000)
        for pupil in (pupil for each in class_ids for pupil in roll(sql, each)):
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
                await link.must("delete_class", for_good=True, **{"class": ids[size // 2]})
                seconds = perf_counter() - start
                await asyncio.sleep(2)  # what is swept up afterwards must hold nobody up either
            hang_up([link])
            yield size, 1000 * seconds, *cells


async def history(_):
    yield "request", "median ms", *HEADINGS
    with serving() as server:
        port, cookie = server.port, await new_cookie(server.port)
        _write_history(server, cookie.partition("=")[2].rpartition(".")[0])
        link = await visitor(port, cookie)
        assert (await link.must("progress"))["this_week"]["hands"]
        yield await _timed(port, "`progress`", lambda: link.must("progress"))
        hang_up([link])
        report = f"/report/{await _play_a_long_game(port, cookie)}"
        for name, path in ("report", report), ("report as CSV", f"{report}.csv"):

            async def download(path=path):
                status, _ = await fetch(port, path, cookie)
                assert status == 200, status

            yield await _timed(port, name, download)


def _write_year(server, class_id):
    """A simulated term's hands, laid over and over in sittings of 15: 3,000 for each pupil in 50 weeks."""
    columns = f"{_COLUMNS.replace('at, ', '')}, predicted"
    with TemporaryDirectory() as folder, closing(Database(Path(folder))) as db:
        query = f"SELECT {columns} FROM history WHERE profile = ?"
        terms = [db.sql.execute(query, (each,)).fetchall() for each in play_term(db, seed=1).children]
    with closing(sqlite3.connect(server.folder / "data" / DATABASE)) as sql, sql:
        began = int(time.time()) - 50 * WEEK
        sql.execute("UPDATE classes SET made_at = ?", (began,))
        players = [(pupil.profile, cycle(term)) for pupil, term in zip(roll(sql, class_id), cycle(terms))]
        times = (began + sitting * WEEK // 4 + 60 * hand for sitting in range(200) for hand in range(15))
        rows = [(profile, at, *next(hands)) for at in times for profile, hands in players]
        gaps = ", ".join("?" * len(rows[0]))
        sql.executemany(f"INSERT INTO attempts (profile, at, {columns}) VALUES ({gaps})", rows)
        for profile, _ in players:
            sums.recount(sql, profile)


async def year(_):
    yield "tab", "median ms", *HEADINGS
    with serving() as server:
        link = await visitor(server.port)
        names = "\n".join(f"Pupil {'x' * number}" for number in range(CLASS))
        about = {"class": (await link.must("new_class", name="5A", pupils=names))["class"]["id"]}
        _write_year(server, about["class"])
        for tab in ("class", "class_today", "class_pupils"):
            yield await _timed(server.port, f"`{tab}`", lambda tab=tab: link.must(tab, **about))
        assert (await link.must("class_today", **about))["insight"]["played"] == CLASS
        hang_up([link])
