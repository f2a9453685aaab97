"""Players and hosts who play real games, and the tally of what they meet."""

import asyncio
import random
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from time import perf_counter

from solver import solutions
from solver.cards import cards_of
from tests.bench.wire import PATIENCE, Link, new_cookie, patiently
from webapp.game.table.position import plays_of

MOVE_SECONDS = 2
REVEAL_SECONDS = 0.25  # short, so that few pupils miss a turn
AT_ONCE = 40  # players who are connecting


@cache
def answers():
    """Worked out beforehand, so that the solver takes no time from a measurement."""
    hands = combinations_with_replacement(range(1, 14), 4)
    return {hand: ways[0].expression for hand in hands if (ways := solutions(hand))}


def winning_move(state):
    deal = state["deal"]
    plays = plays_of(answers()[tuple(sorted(deal["cards"]))], dict(enumerate(cards_of(deal["cards"]))))
    play = plays[len(state["plays"])]
    left, right = (f"{deal['name']}-{place}" for place in (play.left, play.right))
    return {"type": "move", "rev": state["rev"], "left": left, "op": play.op, "right": right}


def practice_turn(state):
    return winning_move(state) if state["status"] == "playing" else {"type": "next", "rev": state["rev"]}


def pupil_turn(state):
    return winning_move(state) if state["status"] == "playing" else None


def duel_turn(state):
    return {"type": "play_again"} if state["status"] == "over" else pupil_turn(state)


def echo_turn(_):
    return {"type": "move", "rev": 7, "left": "0a1b2c3d-0", "op": "+", "right": "0a1b2c3d-1"}


class Tally:
    def __init__(self):
        self.round_trips = []
        self.errors = Counter()
        self.moves = 0  # of cards, and not the requests for another hand, which a duel deals unasked

    async def ask(self, link, message):
        reply = await link.ask(**message)
        if reply["type"] == "error":
            self.errors[reply["reason"]] += 1
        else:
            self.round_trips.append(link.round_trip)
            self.moves += message["type"] == "move"

    def ms(self, share):
        ranked = sorted(self.round_trips)
        return 1000 * ranked[min(len(ranked) - 1, int(share * len(ranked)))]


async def play(link, turn, tally, until):
    """A turn at fixed times. An overloaded server shows as fewer moves."""
    due = perf_counter() + random.uniform(0, MOVE_SECONDS)
    while max(due, perf_counter()) < until:
        await asyncio.sleep(due - perf_counter())
        if message := turn(link.state):
            await tally.ask(link, message)
        due += MOVE_SECONDS


async def lead(host, tally, until):
    while perf_counter() < until:
        await asyncio.sleep(REVEAL_SECONDS * random.uniform(0.5, 1.5))
        if host.state["room"]["phase"] == "reveal":
            await tally.ask(host, {"type": "next"})


async def many(count, make, at_once=AT_ONCE):
    places = asyncio.Semaphore(at_once)

    async def one():
        async with places:
            return await make()

    return await asyncio.gather(*(one() for _ in range(count)))


async def visitor(port, cookie=None):
    return await Link.open(port, cookie or await new_cookie(port))


def pauses_when_full():
    """In seconds, as in core/game.js."""
    yield from [2] * 4
    while True:
        yield random.uniform(6, 10)


async def let_in(link, type, **fields):
    """Send an opening until there is room, as the page does."""
    pauses = pauses_when_full()
    while (reply := await patiently(link.ask(type, **fields))).get("reason") == "full":
        await asyncio.sleep(next(pauses))
    assert reply["type"] != "error", reply
    return reply


async def practising(port):
    """This and `duelling` come as after a restart, so that they are let in however busy the server is."""
    link = await visitor(port)
    await link.must("start", mode="practice", resume=True)
    for _ in range(random.randrange(4)):  # or everyone would ask for a new hand in the same turn
        await link.must(**winning_move(link.state))
    return link


async def duelling(port):
    link = await visitor(port)
    await link.must("start", mode="versus", opponent=random.randint(1, 6), resume=True)
    for _ in range(random.randrange(3)):
        await link.must(**winning_move(link.state))
    return link


async def classroom(port, size, cookie=None, **options):
    """A host and pupils, in the lobby."""
    host = await visitor(port, cookie)
    code = (await let_in(host, "host", **{"rounds": 50, "seconds": 600, **options}))["room"]["code"]

    async def pupil():
        link = await visitor(port)
        await let_in(link, "join", code=code)
        return link

    return host, await many(size, pupil)


async def everyone(pupils, wanted):
    """Wait until each pupil's state is as wanted."""
    async with asyncio.timeout(PATIENCE):
        while not all(wanted(pupil.state) for pupil in pupils):
            await asyncio.sleep(0.005)


async def deal(host, pupils):
    name = (await host.must("next"))["deal"]["name"]
    await everyone(pupils, lambda state: state["deal"] and state["deal"]["name"] == name)


async def all_move(pupils):
    await asyncio.gather(*(pupil.must(**winning_move(pupil.state)) for pupil in pupils))


def hang_up(links):
    for link in links:
        link.transport.abort()
