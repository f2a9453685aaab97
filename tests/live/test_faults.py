import sqlite3
import time
from contextlib import closing

import gevent
import pytest
from flask import Flask

from tests.game.actor import SEARCH
from tests.harness import eventually
from webapp.game.modes.sprint import Sprint
from webapp.network import Network
from webapp.server import socket_route
from webapp.store.database import DATABASE

ANSWER = "8/(3-8/3)"


def room_in_play(server, pupils):
    host = server.client()
    code = host.ask("host", hands="3 3 8 8", seconds=600)["room"]["code"]
    clients = [server.client() for _ in range(pupils)]
    for client in clients:
        client.ask("join", code=code)
    host.ask("next")
    return host, code, clients


def test_kill_9_in_a_round_loses_no_solve_and_counts_none_twice_when_the_class_returns_at_once(own_server):
    host, code, pupils = room_in_play(own_server, 30)
    for pupil in pupils[:20]:
        assert pupil.ask("answer", text=ANSWER)["solved"] == 1
    own_server.kill()
    own_server.start()
    back = [own_server.client(pupil.cookie) for pupil in pupils]
    for client in back:
        client.socket.send(f'{{"type":"join","code":"{code}"}}')
    states = [client.until_state(lambda state: True) for client in back]
    assert [state["solved"] for state in states] == [1] * 20 + [0] * 10
    assert [state["room"]["me"]["name"] for state in states] == [
        pupil.state["room"]["me"]["name"] for pupil in pupils
    ]
    assert back[0].refused("answer", text=ANSWER) == "not_playing"
    board = own_server.client(host.cookie).ask("host", code=code)["room"]
    assert (board["phase"], board["players"], board["host"]["solved"]) == ("round", 30, 20)


def test_sigterm_keeps_a_round_for_the_next_start(own_server):
    _, code, (pupil, _) = room_in_play(own_server, 2)
    pupil.ask("answer", text=ANSWER)
    own_server.process.terminate()
    own_server.process.communicate(timeout=20)
    assert own_server.start().client(pupil.cookie).ask("join", code=code)["solved"] == 1


def test_a_room_goes_on_past_a_pupil_who_stops_reading_and_one_who_vanishes(server):
    host, _, (deaf, vanished, ann) = room_in_play(server, 3)
    vanished.socket.sock.close()

    def deaf_is_dropped():
        # Each reply echoes its id, which soon fills every buffer on the way.
        try:
            deaf.socket.send(f'{{"type":"ping","id":"{"x" * 30_000}"}}')
        except OSError:
            return True
        return False

    eventually(deaf_is_dropped)
    assert ann.ask("answer", text=ANSWER)["status"] == "solved"
    ann.until(lambda message: message["type"] == "tick")
    host.until_state(
        lambda state: [each["is_here"] for each in state["room"]["host"]["roster"]] == [False, False, True]
    )


def test_a_locked_database_gets_an_honest_message_and_loses_nothing(house, new_class, tmp_path):
    player, room = house.tab(), new_class(2, hands="3 3 8 8")
    player.ask("start", mode="practice", cards=[3, 3, 8, 8])
    room.host.ask("next")
    with closing(sqlite3.connect(tmp_path / DATABASE)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for tab in (player, room.pupils[0]):
            assert tab.refused("answer", text=ANSWER) == "not_saved"
        assert room.host.refused("next") == "not_saved"
        house.wait(2)
        assert player.heard[-1]["type"] == "tick"
    assert [tab.ask("answer", text=ANSWER)["solved"] for tab in (player, room.pupils[0])] == [1, 1]
    assert room.board["phase"] == "round"


def test_a_sprint_that_ends_while_the_database_is_locked_is_scored_once_afterwards(house, tmp_path):
    racer = house.tab()
    racer.ask("start", mode="sprint", seconds=60)
    house.wait(60)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as other:
        other.execute("BEGIN EXCLUSIVE")
        house.wait(10)
    house.wait(2)
    assert (racer.state["status"], len(racer.ask("progress")["sprints"])) == ("over", 1)


def test_a_full_disk_gets_an_honest_message_and_counts_only_what_was_saved(house):
    player = house.tab()
    player.ask("start", mode="practice")
    house.db.sql.execute("PRAGMA max_page_count = 1")
    for _ in range(500):
        reply = player.say("answer", text=player.session.game.table.deal.ways[0])
        if reply["type"] == "error" or (reply := player.ask("next"))["type"] == "error":
            break
    assert (reply["reason"], "disk is full" in reply["message"]) == ("disk_full", True)
    assert (
        player.ask("progress")["this_week"]["solved"] == player.state["solved"] == player.session.game.solved
    )


@pytest.mark.parametrize("years", [5, -5])
def test_the_system_clock_jumping_moves_no_game_clock_and_deletes_no_room(
    house, new_class, monkeypatch, years
):
    room, racer = new_class(), house.tab()
    racer.ask("start", mode="sprint", seconds=60)
    house.wait(13)
    del house.hub.services.now  # the real game time, for a moment
    before, jumped = house.hub.services.now(), time.time() + years * 365 * 86_400
    monkeypatch.setattr(time, "time", lambda: jumped)
    assert 0 <= house.hub.services.now() - before < 3_600_000
    house.hub.services.now = lambda: house.now
    house.wait(10)
    assert racer.ask("start", mode="sprint")["clock"]["remaining_ms"] == 40_000
    assert room.host.ask("next")["room"]["phase"] == "round"


def test_a_fault_in_one_game_leaves_the_ticker_and_the_others_running(house, monkeypatch, caplog):
    racer, player = house.tab("racer"), house.tab("player")
    racer.ask("start", mode="sprint")
    player.ask("start", mode="practice", cards=[3, 3, 8, 8])
    with monkeypatch.context() as broken:
        broken.setattr(Sprint, "advance", lambda *_: 1 / 0)
        house.wait(6)
        assert racer.refused("skip") == "server_fault"
    assert player.heard[-1] == {"type": "tick", "elapsed_ms": 6000, "remaining_ms": None}
    assert "ZeroDivisionError" in caplog.text
    house.wait(1)
    assert racer.state["status"] == "playing"


def test_one_connection_too_many_is_refused_even_during_anothers_handshake(house, monkeypatch):
    monkeypatch.setattr(socket_route, "MOST_CONNECTIONS", 1)
    app, upgrade = Flask(__name__), {"Connection": "Upgrade", "Upgrade": "websocket"}
    app.register_blueprint(
        socket_route.blueprint(house.hub, Network("127.0.0.1", 8024, listen=lambda _host: None))
    )
    handshake = {**upgrade, "Sec-WebSocket-Key": "key", "Sec-WebSocket-Version": "13"}

    def knock():
        return gevent.spawn(app.test_client().get, "/ws", headers=upgrade).get()

    with app.test_request_context("/ws", headers=handshake):
        app.preprocess_request()
        assert (knock().status_code, "full" in knock().text) == (503, True)
    assert [knock().status_code for _ in range(2)] == [400, 400]


def test_a_start_that_could_not_be_saved_runs_no_clock(house, tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert house.tab().refused("start", mode="daily") == "not_saved"
    house.wait(100)
    assert house.tab().ask("start", mode="daily", look=True)["status"] == "waiting"


def during_the_next_search(monkeypatch, action):
    def study(*arguments):
        monkeypatch.undo()
        action()
        return SEARCH.study(*arguments)

    monkeypatch.setattr(SEARCH, "study", study)


def test_a_slow_deal_is_not_charged_to_the_round(house, new_class, monkeypatch):
    room = new_class()
    during_the_next_search(monkeypatch, lambda: house.wait(8))
    room.host.ask("next")
    house.wait(1)
    assert room.host.heard[-1] == {"type": "tick", "elapsed_ms": 1000, "remaining_ms": 59_000}


def test_a_pupil_may_drop_while_a_skipped_hand_is_being_replaced(new_class, monkeypatch):
    room = new_class()
    room.host.ask("next")
    during_the_next_search(monkeypatch, room.pupils[0].close)
    assert room.host.ask("skip")["deal"]["cards"] == [3, 3, 8, 8]


def test_what_is_deleted_stays_deleted(house, new_class, monkeypatch):
    room, player = new_class(), house.tab()
    room_id = room.host.ask("next")["room"]["host"]["id"]
    house.tab("teacher").ask("rooms", delete=room_id)
    house.wait(61)
    room.pupils[0].say("hint")
    assert house.tab("teacher").ask("rooms")["rooms"] == []
    player.ask("start", mode="practice")
    during_the_next_search(monkeypatch, lambda: house.tab().ask("erase"))
    player.say("skip")
    assert house.tab().ask("progress")["missed_count"] == 0
