"""A player who minds their own game while something heavy goes on."""

import asyncio
from contextlib import asynccontextmanager
from itertools import pairwise
from time import perf_counter

from tests.bench.players import Tally, hang_up, practice_turn, practising, visitor
from tests.bench.wire import PATIENCE

HEADINGS = "other's longest round trip ms", "other's longest tick gap ms", "other's errors"
TURN_SECONDS = 0.025  # within the limit on messages, and short enough to meet any stall


@asynccontextmanager
async def bystander(port):
    """Gives a list, which holds the cells under HEADINGS once the block has ended."""
    mover, thinker = await practising(port), await visitor(port)
    await thinker.must("start", mode="practice")
    tally, ticks, cells = Tally(), [], []
    thinker.on_message = lambda message, at: message["type"] == "tick" and ticks.append(at)
    is_watching = True

    async def move():
        while is_watching:
            await tally.ask(mover, practice_turn(mover.state))
            await asyncio.sleep(TURN_SECONDS)

    async def next_tick():
        since = perf_counter()
        async with asyncio.timeout(PATIENCE):
            while not ticks or ticks[-1] < since:
                await asyncio.sleep(0.01)

    await next_tick()
    moving = asyncio.create_task(move())
    yield cells
    await next_tick()
    is_watching = False
    await asyncio.wait_for(moving, PATIENCE)
    hang_up([mover, thinker])
    gap = max(later - earlier for earlier, later in pairwise(ticks))
    cells += tally.ms(1), round(1000 * gap), dict(tally.errors) or 0
