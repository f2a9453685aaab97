"""What another player notices while some clients ask for all that they can."""

import asyncio
import random
from collections import Counter

from tests.bench.bystander import HEADINGS, bystander
from tests.bench.players import hang_up
from tests.bench.servers import serving
from tests.bench.wire import Link, fetch, frame

CLIENTS = 20
SECONDS = 2.8
RETRY_SECONDS = 0.02
AWKWARD = [(0, 0, 0, 24), (0, 1, 1, 24), (0, 0, 4, 6), (0, 24, 100, 100), (24, 100, 100, 100), (1, 2, 12, 24)]


def _five_cards():
    return " ".join(str(random.randint(1, 13)) for _ in range(5))


def _target():
    return {"target": random.randint(1, 999)}  # a new one each time, so that no cache helps


async def _nothing(link, port):
    await asyncio.sleep(SECONDS)
    return {"type": "none"}


async def _messages(link, port):
    link.transport.write(frame(b'{"type":"ping"}') * 1000)
    return await link.ask("ping")


async def _solve(link, port):
    return await link.ask("solve", cards=_five_cards())


async def _options(link, port):
    reply = await link.ask("options", setup={"rules": _target(), "dealing": {"count": 5}})
    return {"type": "error"} if reply.get("problem") else reply


async def _hand_list(link, port):
    return await link.ask("hand_list", text="\n".join(_five_cards() for _ in range(200)))


async def _worksheet(link, port):
    status, _ = await fetch(port, f"/worksheet?n=12&versions=10&seed={random.randrange(10**9)}")
    return {"type": "page"} if status == 200 else {"type": "error", "reason": status}


async def _awkward_hands(link, port):
    cards = random.choice([*AWKWARD, random.choices(range(101), k=4), random.choices(range(1, 14), k=4)])
    rules = random.choice([{}, {"target": max(1, *cards)}, {"target": 1}])
    await link.ask("start", mode="practice", cards=cards, setup={"rules": rules})
    return await link.ask("hint")


FLOODS = {
    "nothing": _nothing,
    "messages": _messages,
    "five-card `solve`": _solve,
    "five-card `options`": _options,
    "`hand_list`": _hand_list,
    "`/worksheet`": _worksheet,
    "awkward deals and hints": _awkward_hands,
}


async def _flood(port, request, outcomes):
    link = await Link.open(port)
    try:
        while True:
            reply = await request(link, port)
            outcomes["refused" if reply["type"] == "error" else "answered"] += 1
            if reply["type"] == "error":
                await asyncio.sleep(RETRY_SECONDS)
            if link.closed.is_set():
                link = await Link.open(port)
    finally:
        hang_up([link])


async def floods(_):
    yield f"{CLIENTS} clients ask for", "answered", "refused", *HEADINGS
    for name, request in FLOODS.items():
        outcomes = Counter()
        with serving() as server:
            async with bystander(server.port) as cells, asyncio.TaskGroup() as group:
                tasks = [group.create_task(_flood(server.port, request, outcomes)) for _ in range(CLIENTS)]
                await asyncio.sleep(SECONDS)
                for task in tasks:
                    task.cancel()
        yield name, outcomes["answered"], outcomes["refused"], *cells
