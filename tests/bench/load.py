"""Load a real server on loopback, and print Markdown tables: python -m tests.bench.load. Linux only."""

import argparse
import asyncio
import gc
import resource

from tests.bench.crowds import GAMES, churn, play, room, tournament
from tests.bench.floods import floods
from tests.bench.histories import deletion, history, year
from tests.bench.overload import overload
from tests.bench.players import answers

SCENARIOS = {
    scenario.__name__: scenario
    for scenario in (play, overload, room, tournament, churn, history, year, deletion, floods)
}


def _print_row(cells):
    texts = (f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {' | '.join(texts)} |", flush=True)


async def run(options):
    for name in options.only:
        rows = SCENARIOS[name](options)
        headings = await anext(rows)
        print(f"\n### {name}\n")
        _print_row(headings)
        _print_row(["---"] * len(headings))
        async for row in rows:
            _print_row(row)
            gc.collect()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SCENARIOS, default=list(SCENARIOS))
    parser.add_argument("--players", nargs="+", type=int, default=[1000, 2000, 3000], help="for play")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), help="for play")
    parser.add_argument("--seconds", type=int, default=8, help="for play; a hand takes 8")
    parser.add_argument("--crowd", type=int, default=6000, help="for overload: thrice what the server holds")
    parser.add_argument("--rate", type=int, default=100, help="for overload: arrivals a second")
    options = parser.parse_args()
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    answers()
    gc.disable()  # a pause here would be charged to the server
    asyncio.run(run(options))


if __name__ == "__main__":
    main()
