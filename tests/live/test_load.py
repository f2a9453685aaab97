"""A server that is nearly full turns newcomers away, and nobody else."""

import time
from itertools import count

import gevent
import pytest
from flask import Response
from werkzeug.test import Client

from tests.live.house import Class, app_for
from tests.live.school import Teacher
from webapp import identity
from webapp.live.load import ALWAYS_ROOM_FOR, Load
from webapp.network import Network
from webapp.pages.security import HEADERS
from webapp.server.doorman import Doorman

NAMES = (f"newcomer {number}" for number in count())


def read(house, seconds, wait_ms=1, busy=0.05):
    for _ in range(round(seconds * 20)):
        house.now += 50
        house.hub.load.note_reading(wait_ms, busy, house.now)


def let_in(house, most=10_000):
    """How many of a queue get in just now."""
    load, admitted = house.hub.load, 0
    while admitted < most and load.has_room_for(device := next(NAMES), house.now):
        load.note_arrival(device)
        admitted += 1
    return admitted


@pytest.fixture
def crowd(house):
    assert let_in(house) == ALWAYS_ROOM_FOR
    read(house, 20)


@pytest.mark.usefixtures("crowd")
@pytest.mark.parametrize("strain", [{"wait_ms": 100}, {"busy": 0.95}])
def test_newcomers_wait_while_those_playing_go_on_and_come_back(house, strain):
    room, player = Class(house, 1), house.tab("player")
    player.ask("start", mode="practice")
    read(house, 4, **strain)
    for opening in (
        {"type": "start", "mode": "sprint"},
        {"type": "join", "code": room.code},
        {"type": "host"},
    ):
        refusal = house.tab("new").say(**opening)
        assert (refusal["reason"], refusal["retry"]) == ("full", True)
    assert player.ask("skip")["type"] == "state"
    player.close()
    for device in ("player", "pupil 0"):  # after a reload, and in a second tab
        assert house.tab(device).ask("start", mode="daily")["type"] == "state"
    read(house, 5)
    assert house.tab("new").ask("start", mode="sprint")["type"] == "state"


@pytest.fixture
def door(house, monkeypatch):
    """Answers a device's request. Two who wait are a crowd."""
    monkeypatch.setattr("webapp.live.load.MOST_WAITING", 2)
    app = app_for(house.hub, Network("127.0.0.1", 8024, listen=lambda _host: None))
    app.add_url_rule("/ws", view_func=lambda: "a socket")

    def answer(device, path="/ws"):
        with app.test_request_context():
            identity.name_device(named := Response(), device)
        client = Client(Doorman(app, house.hub), use_cookies=False)
        return client.get(path, headers={"Cookie": named.headers["Set-Cookie"].split(";")[0]})

    return answer


@pytest.mark.usefixtures("crowd")
def test_while_many_wait_a_newcomer_is_given_no_socket(house, door):
    def knock(*request):
        return door(*request).status_code

    house.tab("player").ask("start", mode="practice")
    read(house, 4, busy=0.95)
    first, second = house.tab("first"), house.tab("second")
    for _ in range(2):
        assert first.refused("start", mode="practice") == "full"
    assert knock("third") == 200
    assert second.refused("start", mode="practice") == "full"
    assert [knock("third"), knock("player"), knock("third", "/healthz")] == [503, 200, 200]
    second.receive = lambda: None  # its socket has closed
    second.serve()
    assert knock("third") == 200
    assert house.tab("third").refused("start", mode="practice") == "full"
    read(house, 5)
    assert knock("fourth") == 200
    first.ask("start", mode="practice")
    read(house, 4, busy=0.95)
    assert knock("fourth") == 200


def test_a_crowd_after_a_restart_shuts_out_no_open_page_and_no_teacher(house, door):
    Teacher(house)
    let_in(house)  # the server knows nothing of who was playing before it started
    assert [house.tab(each).refused("start", mode="practice") for each in "ab"] == ["full"] * 2
    refusal = door("player")
    assert (refusal.status_code, HEADERS.items() - set(refusal.headers)) == (503, set())
    assert [door("player", "/ws?again").status_code, door("teacher").status_code] == [200, 200]
    assert house.tab("player").refused("start", mode="practice") == "full"
    assert house.tab("player").ask("start", mode="practice", resume=True)["type"] == "state"


@pytest.mark.usefixtures("crowd")
def test_one_long_stall_is_no_crowd(house):
    house.now += 4000
    house.hub.load.note_reading(4000, 1, house.now)
    assert let_in(house, 30) == 30


@pytest.mark.usefixtures("crowd")
def test_the_gate_stays_shut_through_a_lull_and_opens_within_seconds_of_the_end(house):
    read(house, 4, wait_ms=50)
    for _ in range(5):
        read(house, 1.5)
        assert let_in(house) == 0
        read(house, 2, wait_ms=60)
    read(house, 30, wait_ms=3000, busy=1)
    read(house, 8)
    assert let_in(house, 30) == 30


@pytest.mark.usefixtures("crowd")
def test_only_good_readings_make_places_and_few_are_kept(house):
    read(house, 600)
    assert 30 <= let_in(house) <= ALWAYS_ROOM_FOR / 5
    house.now += 3000
    assert let_in(house) == 0
    house.hub.load.note_reading(3000, 1, house.now)
    assert let_in(house) == 0


@pytest.mark.parametrize("holds", [500, 2000, 5000])
def test_an_endless_queue_nearly_fills_a_server_although_newcomers_show_late(house, holds):
    playing = [0] * 60  # at each reading; a newcomer costs nothing for three seconds
    for _ in range(90 * 20):
        playing.append(playing[-1] + let_in(house))
        read(house, 0.05, busy=playing[-60] / holds)
    assert 0.7 * holds < playing[-1] < 0.9 * holds


def test_one_class_on_a_slow_laptop_is_never_turned_away(house):
    for number in range(ALWAYS_ROOM_FOR):  # a socket in no game, and a lesson that is over
        house.tab(f"quiet {number}")
        earlier = house.tab(f"earlier {number}")
        earlier.ask("start", mode="practice")
        earlier.ask("start", mode="sprint")
        earlier.close()
    read(house, 10, wait_ms=500, busy=1)
    assert Class(house, 40).board["players"] == 40


def test_a_reading_waits_behind_the_moves_that_are_queued():
    load, done, waits = Load(), [], []
    load.note_reading = lambda wait_ms, _busy, _now: waits.append(wait_ms)

    def move():
        time.sleep(0.0005)  # holds the loop, so that the timer is due long before the queue is through
        done.append(1)

    readings = gevent.spawn(load.keep_reading, lambda: len(done))  # a move takes a millisecond of this clock
    gevent.joinall([gevent.spawn(move) for _ in range(500)])
    while not waits:
        gevent.sleep(0.01)
    readings.kill()
    assert waits[0] == 500 - 50
