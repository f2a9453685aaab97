"""A crowd far larger than the server can hold arrives, stays, and leaves. Some were playing before it."""

import asyncio
import random
from collections import Counter
from contextlib import suppress
from time import perf_counter

from tests.bench import players
from tests.bench.players import Tally, hang_up, let_in, many
from tests.bench.servers import serving
from tests.bench.wire import PATIENCE, Link
from webapp.live.load import ALWAYS_ROOM_FOR

REGULARS = ALWAYS_ROOM_FOR  # so that after the crowd, only the readings can let a class in
CLASS = 30
STAYING_SECONDS, AFTER_SECONDS = 24, 3
ROW_SECONDS = 6
MOST_MEDIAN_MS, MOST_RECOVERY_SECONDS = 100, 10


class Crowd:
    """Half practise and half duel. Whoever is turned away tries again, as the page does."""

    def __init__(self, port):
        self.port = port
        self.tally, self.counts = Tally(), Counter()

    async def _connect(self):
        pause = 0.15  # as in net/link.js
        while True:
            with suppress(ConnectionError, TimeoutError):  # there are too many sockets
                return await Link.open(self.port)
            await asyncio.sleep(pause * random.uniform(0.5, 1))
            pause = min(2 * pause, 15)

    async def newcomer(self):
        link = await self._connect()
        await let_in(link, "start", mode="practice")
        return link

    async def visit(self, after=0):
        await asyncio.sleep(after)
        self.counts["offered"] += 1
        link, is_duel = await self._connect(), random.random() < 0.5
        opening = {"mode": "versus", "opponent": random.randint(1, 6)} if is_duel else {"mode": "practice"}
        try:
            await let_in(link, "start", **opening)
            self.counts["admitted"] += 1
            due = perf_counter()
            while True:
                due = max(due + players.MOVE_SECONDS, perf_counter())
                await asyncio.sleep(due - perf_counter())
                if message := (players.duel_turn if is_duel else players.practice_turn)(link.state):
                    await self.tally.ask(link, message)
        finally:
            hang_up([link])


async def _row(server, crowd, when, seconds):
    crowd.tally.round_trips.clear()
    crowd.tally.errors.clear()
    began, cpu = perf_counter(), server.cpu_seconds()
    await asyncio.sleep(seconds)
    busy, tally = (server.cpu_seconds() - cpu) / (perf_counter() - began), crowd.tally
    times = (tally.ms(0.5), tally.ms(0.99)) if tally.round_trips else (float("inf"),) * 2
    counts = (crowd.counts["offered"], crowd.counts["admitted"], len(tally.round_trips))
    return when, *counts, dict(tally.errors) or 0, round(100 * busy), *times


async def overload(options):
    yield "the crowd", "offered", "admitted", "moves", "errors", "CPU %", "median ms", "p99 ms"
    with serving() as server:
        crowd, medians = Crowd(server.port), []
        regulars = [asyncio.create_task(crowd.visit(random.uniform(0, 2))) for _ in range(REGULARS)]
        await asyncio.sleep(2)
        arrivals = [at / options.rate for at in range(options.crowd - REGULARS)]
        visits = [asyncio.create_task(crowd.visit(after)) for after in arrivals]
        for second in range(0, round(arrivals[-1]) + STAYING_SECONDS, ROW_SECONDS):
            row = await _row(server, crowd, "arrives" if second < arrivals[-1] else "stays", ROW_SECONDS)
            medians.append(row[-2])
            yield row
        for visit in visits:
            visit.cancel()
        left_at = perf_counter()
        async with asyncio.timeout(3 * PATIENCE):
            pupils = await many(CLASS, crowd.newcomer)
        recovery = perf_counter() - left_at
        crowd.counts = Counter(offered=REGULARS + CLASS, admitted=REGULARS + CLASS)
        row = await _row(
            server, crowd, f"has left, and a class got in within {recovery:.1f} s", AFTER_SECONDS
        )
        yield row
        for visit in regulars:
            visit.cancel()
        await asyncio.wait(regulars + visits)
        hang_up(pupils)
        faults = [visit.exception() for visit in regulars + visits if not visit.cancelled()]
    assert not faults, f"{len(faults)} players failed, the first with {faults[0]!r}"
    assert max(*medians, row[-2]) < MOST_MEDIAN_MS, "those admitted were kept waiting"
    assert recovery < MOST_RECOVERY_SECONDS, "it was slow to recover"
