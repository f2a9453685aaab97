"""What a move costs, beside another checkout: python -m tests.bench.move_cost OTHER_CHECKOUT

The other checkout needs its own .venv. Both servers play at once, so that a busy moment hits both.
"""

import asyncio
import gc
import resource
import sys
from contextlib import ExitStack
from pathlib import Path
from time import perf_counter

from tests.bench import players
from tests.bench.crowds import GAMES
from tests.bench.servers import serving

PLAYERS, SECONDS = 600, 24  # on each server; together they must leave the two cores some room


async def cost(server, hosts, links, turn):
    tally, until, cpu = players.Tally(), perf_counter() + SECONDS, server.cpu_seconds()
    await asyncio.gather(
        *(players.play(link, turn, tally, until) for link in links),
        *(players.lead(host, tally, until) for host in hosts),
    )
    assert not tally.errors, tally.errors
    return 1e6 * (server.cpu_seconds() - cpu) / len(tally.round_trips)


async def compare(game, other):
    _, seat, turn = GAMES[game]
    with ExitStack() as stack:
        # In its own folder, or it would import this checkout's code.
        command = [str(other / ".venv/bin/twentyfour")]
        servers = [stack.enter_context(serving()), stack.enter_context(serving(command, cwd=other, env={}))]
        crowds = [await seat(server.port, PLAYERS) for server in servers]
        ours, theirs = await asyncio.gather(
            *(cost(server, *crowd, turn) for server, crowd in zip(servers, crowds, strict=True))
        )
        for server, (hosts, links) in zip(servers, crowds, strict=True):
            server.kill()
            players.hang_up(hosts + links)
    print(f"{game}: {ours:.0f} µs a move here, {theirs:.0f} there, ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    players.answers()
    gc.disable()
    for name in ("practice", "rooms"):
        asyncio.run(compare(name, Path(sys.argv[1]).resolve()))
