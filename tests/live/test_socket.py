import json

import pytest


@pytest.fixture
def player(server):
    client = server.client()
    client.practise(3, 3, 8, 8)
    return client


def test_three_moves_win_and_each_raises_rev_by_one(player):
    first = player.state["rev"]
    replies = [player.move(8, "/", 3), player.move(3, "-", "8/3"), player.move(8, "/", "1/3")]
    assert [(reply["rev"] - first, reply["status"]) for reply in replies] == [
        (1, "playing"),
        (2, "playing"),
        (3, "solved"),
    ]
    assert (player.values, player.state["solved"]) == (["24"], 1)


def test_a_hand_is_won_only_once(player):
    player.ask("answer", text="8/(3-8/3)")
    assert player.refused("answer", text="8/(3-8/3)") == "not_playing"
    assert player.ask("next")["solved"] == 1


def test_a_wrong_answer_is_worked_out(server):
    player = server.client()
    player.practise(1, 2, 8)
    reply = player.ask("answer", text="1+2*8")
    assert reply["reason"] == "wrong_value"
    assert reply["message"] == "That makes 17, not 24. × comes before +; did you mean brackets?"
    assert reply["working"] == ["2 × 8 = 16", "1 + 16 = 17"]


def test_a_stale_rev_is_refused(player):
    stale = player.state["rev"]
    player.move(3, "+", 3)
    assert [player.refused(type, rev=stale) for type in ("undo", "next")] == ["stale", "stale"]


def test_cards_of_the_last_hand_are_not_on_the_next(player):
    left, right = (card["id"] for card in player.state["cards"][:2])
    rev = player.ask("next")["rev"]
    assert player.refused("move", rev=rev, left=left, op="+", right=right) == "no_such_card"


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "{",
        "[]",
        "null",
        "[" * 20_000,
        '{"id":' + "[" * 20_000,
        '{"type":"dance"}',
        '{"type":"move","left":"a","op":"+","right":"b"}',
        '{"type":"move","rev":true,"left":"a","op":"^","right":"b"}',
        '{"type":"answer","text":24}',
        '{"type":"answer","text":"\\ud800"}',
        '{"type":"start","mode":"practice","cards":[1,2,3,101]}',
        '{"type":"start","mode":"practice","cards":[1,2,3,4,5,6]}',
        '{"type":"start","mode":"practice","cards":[]}',
    ],
    ids=lambda frame: frame[:60],
)
def test_a_bad_message_gets_an_error_and_changes_nothing(player, frame):
    before = player.state
    player.socket.send(frame)
    assert player.until(lambda message: message["type"] != "tick")["message"]
    after = player.practise()
    assert (after["rev"], after["cards"]) == (before["rev"], before["cards"])


def test_even_a_malformed_message_has_its_id_echoed(player):
    player.socket.send(json.dumps({"type": "dance", "id": "a"}))
    assert player.until(lambda message: message["type"] == "error")["re"] == "a"


def test_a_move_needs_a_game(server):
    assert server.client().refused("undo") == "no_game"


def test_the_clock_ticks_upwards(player):
    first, second = (player.until(lambda message: message["type"] == "tick") for _ in range(2))
    assert 0 < first["elapsed_ms"] < second["elapsed_ms"]
    assert second["remaining_ms"] is None


def test_a_second_tab_resumes_the_game_and_follows_it(server, player):
    player.move(8, "/", 3)
    tab = server.client(player.cookie)
    assert tab.practise(8, 8, 3, 3)["cards"] == player.state["cards"]
    player.ask("undo")
    assert tab.until_state(lambda state: len(state["cards"]) == 4)["rev"] == player.state["rev"]


def test_a_forged_cookie_is_another_player(server, player):
    player.move(8, "/", 3)
    forger = server.client(player.cookie.split(".")[0] + ".AAAA")
    assert len(forger.practise()["cards"]) == 4
