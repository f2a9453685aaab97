"""What a move costs: python -m tests.bench.move_cost [OTHER_CHECKOUT]

Alone, it compares duels with practice. Another checkout needs its own .venv.
Both servers play at once, so that a busy moment hits both.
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

PLAYERS = 600  # on each server; together they must leave the two cores some room
SECONDS = 60  # long enough for duels to end and begin again


async def cost(server, hosts, links, turn):
    tally, until, cpu = players.Tally(), perf_counter() + SECONDS, server.cpu_seconds()
    await asyncio.gather(
        *(players.play(link, turn, tally, until) for link in links),
        *(players.lead(host, tally, until) for host in hosts),
    )
    assert set(tally.errors) <= {"stale"}, tally.errors  # a move that met the end of its hand
    cpu = 1e6 * (server.cpu_seconds() - cpu)
    return cpu / tally.moves, cpu / len(links) / SECONDS


async def compare(title, *sides):
    """Each side is a game and a server for it."""
    with ExitStack() as stack:
        servers = [(stack.enter_context(server), *GAMES[game][1:]) for game, server in sides]
        crowds = await asyncio.gather(*(seat(server.port, PLAYERS) for server, seat, _ in servers))
        costs = await asyncio.gather(
            *(cost(server, *crowd, turn) for (server, _, turn), crowd in zip(servers, crowds, strict=True))
        )
        for (server, *_), (hosts, links) in zip(servers, crowds, strict=True):
            server.kill()
            players.hang_up(hosts + links)
    for unit, first, second in zip(("a move", "a player a second"), *costs, strict=True):
        print(f"{title}: {first:.0f} and {second:.0f} µs {unit}, ratio {first / second:.2f}")


if __name__ == "__main__":
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    players.answers()
    gc.disable()
    if len(sys.argv) == 1:
        asyncio.run(compare("duels and practice", ("duels", serving()), ("practice", serving())))
    else:
        other = Path(sys.argv[1]).resolve()
        for name in ("practice", "rooms"):
            # In its own folder, or it would import this checkout's code.
            theirs = serving([str(other / ".venv/bin/twentyfour")], cwd=other, env={})
            asyncio.run(compare(f"{name}, here and there", (name, serving()), (name, theirs)))
