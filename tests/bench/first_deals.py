"""Each pack's first hand on a server that has just started, and what a survey costs another player.

python -m tests.bench.first_deals
"""

import asyncio

from tests.bench.bystander import HEADINGS, bystander
from tests.bench.players import hang_up, visitor
from tests.bench.servers import serving
from webapp.game.dealing.packs import PACKS

SURVEYS = {"four cards to 36": (4, 36), "five cards to 100": (5, 100)}


async def first_hand(server, pack):
    """Milliseconds on the clock, and of the server's CPU."""
    link = await visitor(server.port)
    before = server.cpu_seconds()
    await link.must("start", mode="practice", pack=pack)
    spent = server.cpu_seconds() - before
    hang_up([link])
    return round(1000 * link.round_trip), round(1000 * spent)


async def meanwhile(server, starts):
    async with bystander(server.port) as cells:
        for start in starts:
            link = await visitor(server.port)
            await link.must("start", mode="practice", **start)
            hang_up([link])
    longest, *others = cells
    return round(longest), *others


if __name__ == "__main__":
    print("pack | first hand ms | CPU ms")
    for pack in PACKS:
        with serving() as server:
            print(pack, *asyncio.run(first_hand(server, pack)), sep=" | ")
    print("", "first deal of", sep="\n", end=" | ")
    print(*HEADINGS, sep=" | ")
    loads = {"nothing": [], "every pack": [{"pack": pack} for pack in PACKS]}
    for name, (count, target) in SURVEYS.items():
        loads[name] = [{"setup": {"rules": {"target": target}, "dealing": {"count": count}}}]
    for name, starts in loads.items():
        with serving() as server:
            print(name, *asyncio.run(meanwhile(server, starts)), sep=" | ")
