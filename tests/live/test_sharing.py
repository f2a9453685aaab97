"""Nothing keeps the event loop to itself."""

import gc
import itertools
import sys

import gevent
import gevent.socket
import pytest

from solver import Rules
from tests.game.actor import SEARCH
from webapp.game.dealing.pool import study
from webapp.game.dealing.setup import Setup
from webapp.live import ticker, workers
from webapp.live.collector import Collector
from webapp.server.transport import LARGEST_OUTBOX, _Outbox


def make_slow(house):
    """From now on, each look at the clock uses up the ticker's slice."""
    times = itertools.count(house.now, ticker.SLICE_MS + 1)
    house.hub.services.now = lambda: next(times)


def test_a_pulse_that_runs_out_of_time_leaves_the_rest_to_the_next(house):
    tabs = [house.tab(player) for player in "abc"]
    for tab in tabs:
        tab.ask("start", mode="practice")
    house.now += 1000
    make_slow(house)
    house.hub.services.now()
    for ticked in 1, 2, 3:
        assert not house.ticker.pulse(house.now)
        assert sum(tab.heard[-1]["type"] == "tick" for tab in tabs) == ticked
    assert house.ticker.pulse(house.now)


def test_a_sweep_that_runs_out_of_time_leaves_the_rest_to_the_next(house):
    for tab in map(house.tab, "abc"):
        tab.ask("start", mode="practice")
        tab.close()
    house.now += ticker.IDLE_MS + 1
    make_slow(house)
    for left in 2, 1, 0:
        assert not house.ticker.sweep(house.now)
        assert len(house.hub.sessions) == left


def test_others_have_a_turn_between_two_searches(monkeypatch):
    times = itertools.count(0, 0.001)
    share, order = workers.LoopShare(), []
    monkeypatch.setattr(workers, "monotonic", lambda: next(times))

    def search():
        order.append("search")
        next(times)

    gevent.joinall([*(gevent.spawn(share.run, search) for _ in range(2)), gevent.spawn(order.append, "move")])
    assert order == ["search", "move", "search"]


def test_a_surveyed_hand_is_not_searched_again(monkeypatch):
    search = workers.WorkerSearch()
    monkeypatch.setattr(search, "on_many_hands", lambda *_: SEARCH.pool(Setup()))
    search.pool(Setup())
    assert search.study((8, 3, 8, 3), Rules(5)) == study((8, 3, 8, 3), Rules(5))
    monkeypatch.delattr(search, "_loop")
    for hand in (8, 3, 8, 3), (12, 6, 4, 2):
        assert search.study(hand, Rules()) == study(hand, Rules())


@pytest.mark.parametrize(("growth", "generation"), [(1.2, 1), (2, 2)])
def test_a_full_collection_waits_until_memory_has_grown(monkeypatch, growth, generation):
    collected = []
    monkeypatch.setattr(gc, "collect", lambda generation=2: collected.append(generation))
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 1000)
    collector = Collector()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 1000 * growth)
    collector.collect()
    collector.collect()
    assert collected == [generation, 1]


def test_frames_arrive_whole_and_in_order_when_the_reader_is_slow():
    ours, theirs = gevent.socket.socketpair()
    ours.setsockopt(gevent.socket.SOL_SOCKET, gevent.socket.SO_SNDBUF, 4096)
    outbox, heard = _Outbox(ours), b""
    frames = [bytes([number]) * (LARGEST_OUTBOX // 20) for number in range(16)]
    with theirs, gevent.Timeout(20):
        for frame in frames:
            outbox.sendall(frame)
            heard += theirs.recv(10_000)
        while len(heard) < sum(map(len, frames)):
            heard += theirs.recv(10_000)
    outbox.flush()
    outbox.release()
    assert heard == b"".join(frames)
