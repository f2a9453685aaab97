"""Scenarios with many players. Each yields a table's heading and then its rows."""

import asyncio
import random
from statistics import median
from time import perf_counter

from tests.bench import players
from tests.bench.players import Tally, all_move, classroom, deal, everyone, hang_up, many
from tests.bench.servers import ECHO, TWENTYFOUR, serving
from tests.bench.wire import PATIENCE, Link

CLASS = 40
ROUNDS = 5
VISITS, VISITS_A_ROW = 10_000, 2000


async def _echo(port, count):
    return [], await many(count, lambda: Link.open(port))


async def _practice(port, count):
    return [], await many(count, lambda: players.practising(port))


async def _duels(port, count):
    return [], await many(count, lambda: players.duelling(port))


async def _rooms(port, count):
    hosts, links = [], []
    for seated in range(0, count, CLASS):
        host, pupils = await classroom(port, min(CLASS, count - seated))
        await deal(host, pupils)
        for _ in range(random.randrange(3)):  # or every room would reach its reveal in the same turn
            await all_move(pupils)
        hosts.append(host)
        links += pupils
    return hosts, links


GAMES = {
    "echo": (ECHO, _echo, players.echo_turn),
    "practice": (TWENTYFOUR, _practice, players.practice_turn),
    "duels": (TWENTYFOUR, _duels, players.duel_turn),
    "rooms": (TWENTYFOUR, _rooms, players.pupil_turn),
}


async def play(options):
    yield (
        "players",
        "game",
        "moves",
        "errors",
        "median ms",
        "× echo",
        "p99 ms",
        "CPU µs a move",
        "CPU %",
        "MB",
    )
    for count in options.players:
        echo_ms = None
        for game in options.games:
            command, seat, turn = GAMES[game]
            with serving(command) as server:
                hosts, links = await seat(server.port, count)
                await asyncio.sleep(1)
                tally, until, cpu = Tally(), perf_counter() + options.seconds, server.cpu_seconds()
                parts = [
                    *(players.play(link, turn, tally, until) for link in links),
                    *(players.lead(host, tally, until) for host in hosts),
                ]
                tasks = list(map(asyncio.create_task, parts))
                done, stuck = await asyncio.wait(tasks, timeout=options.seconds + PATIENCE)
                await asyncio.gather(*done)
                tally.errors.update("no reply" for task in stuck if task.cancel())
                cpu, megabytes = server.cpu_seconds() - cpu, server.megabytes()
                server.kill()  # quicker than seeing thousands off
                hang_up(hosts + links)
            moves, middle = len(tally.round_trips), tally.ms(0.5)
            echo_ms = middle if game == "echo" else echo_ms
            yield (
                *(count, game, moves, dict(tally.errors) or 0),
                *(f"{middle:.2f}", f"{middle / echo_ms:.1f}" if echo_ms else "", tally.ms(0.99)),
                *(round(1e6 * cpu / moves), round(100 * cpu / options.seconds), round(megabytes)),
            )


async def _spread_of_deal(host, pupils):
    arrivals = {}
    for pupil in pupils:

        def note(message, at, pupil=pupil):
            if message.get("status") == "playing":
                arrivals.setdefault(pupil, at)

        pupil.on_message = note
    await deal(host, pupils)
    return 1000 * (max(arrivals.values()) - min(arrivals.values()))


async def _solve_soon(pupil):
    """Not all at once, or the host would hear of every solve in one message."""
    await asyncio.sleep(random.uniform(0, 0.6))
    while pupil.state["status"] == "playing":
        await pupil.must(**players.winning_move(pupil.state))


async def room(_):
    yield "pupils", "deal spread, median ms", "worst ms", "bytes a pupil a round", "host's bytes a round"
    for size in (50, 100, 200):
        with serving() as server:
            host, pupils = await classroom(server.port, size)
            await everyone(pupils, lambda state, size=size: state["room"]["players"] == size)
            for link in (host, *pupils):
                link.received = 0
            spreads = []
            for _ in range(ROUNDS):
                spreads.append(await _spread_of_deal(host, pupils))
                await asyncio.gather(*map(_solve_soon, pupils))
                await everyone(pupils, lambda state: state["room"]["phase"] == "reveal")
            hang_up([host, *pupils])
        each = sum(pupil.received for pupil in pupils) // (size * ROUNDS)
        yield size, median(spreads), max(spreads), each, host.received // ROUNDS


async def tournament(_):
    """To its end. Everyone solves every hand, so everyone is told of as much as they can be."""
    yield "players", "hands", "errors", "median ms", "p99 ms", "bytes a player a hand", "host's bytes a hand"
    for size in (50, 100, 200):
        with serving() as server:
            host, pupils = await classroom(server.port, size, tournament=True, rounds=2)
            await everyone(pupils, lambda state, size=size: state["room"]["players"] == size)
            tally, hands = Tally(), 0
            for link in (host, *pupils):
                link.received = 0

            async def solve(pupil, tally=tally):
                await asyncio.sleep(random.uniform(0, 1))
                while pupil.state["status"] == "playing":
                    await tally.ask(pupil, players.winning_move(pupil.state))

            while not hands or host.state["room"]["tournament"].get("comes_next") != "champion":
                await deal(host, pupils)
                await asyncio.gather(*map(solve, pupils))
                await everyone([host, *pupils], lambda state: state["room"]["phase"] == "reveal")
                hands += 1
            assert (await host.must("next"))["room"]["tournament"]["finalists"]
            hang_up([host, *pupils])
        each = sum(pupil.received for pupil in pupils) // (size * hands)
        yield (
            size,
            hands,
            dict(tally.errors) or 0,
            tally.ms(0.5),
            tally.ms(0.99),
            each,
            host.received // hands,
        )


async def churn(_):
    yield "connections so far", "MB", "descriptors"
    with serving() as server:

        async def visit():
            link = await Link.open(server.port)  # with no cookie, each is a new player
            await link.must("start", mode="practice")
            await link.must(**players.winning_move(link.state))
            if random.random() < 0.5:
                await link.close()
            hang_up([link])

        await (await Link.open(server.port)).close()
        for done in range(0, VISITS + 1, VISITS_A_ROW):
            await many(VISITS_A_ROW if done else 0, visit)
            await asyncio.sleep(1.2)  # idle games are put away once a second
            yield done, server.megabytes(), server.descriptors()
