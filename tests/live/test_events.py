"""A seat that nobody holds can act by timed events, under the same rules as a person."""

import pytest

from webapp.game.intents import Move, Undo
from webapp.game.match.match import Event


@pytest.fixture
def room(new_class, house):
    """Its second seat will make a move at 5 s, take it back, try a spent card, and win at 30 s."""
    room = new_class(1, hands="4 6\n3 8", scoring="first")
    name = room.host.ask("next")["deal"]["name"]
    match = room.host.session.game
    seat = match.sit(None, house.hub.services.world("teacher"))
    for seconds, intent in [
        (30, Move(rev=0, left=f"{name}-0", op="*", right=f"{name}-1")),
        (5, Move(rev=0, left=f"{name}-0", op="+", right=f"{name}-1")),
        (6, Move(rev=0, left=f"{name}-0", op="+", right=f"{name}-1")),
        (9, Undo()),
    ]:
        match.schedule(Event(seconds * 1000, seat.id, intent))
    room.host.ask("add_time")  # saves it
    return room


def plays(room):
    table = room.house.hub.matches.find(room.code).game.seats[2].table
    return [play.op for play in table.plays] if table else []


def test_events_come_in_their_order_and_score_like_anyone(room, house):
    seen = []
    for seconds in (4.5, 0.5, 2, 2, 21):
        house.wait(seconds)
        seen.append(plays(room))
    assert seen == [[], ["+"], ["+"], [], ["*"]]
    house.wait(1)
    room.pupils[0].ask("answer", text="4*6")
    assert (
        [place["count"] for place in room.board["top"]],
        room.pupils[0].state["room"]["me"]["points"],
    ) == ([1], 0)


def test_the_round_waits_for_them(room, house):
    room.pupils[0].ask("answer", text="4*6")
    house.wait(29)
    assert [room.board["phase"], room.board["phase"]] == ["round", "reveal"]


def test_they_wait_out_a_pause_and_a_restart(room, house):
    room.host.ask("pause")
    house.wait(100)
    room.host.ask("pause", paused=False)
    house.wait(4)
    house.restart()
    house.wait(8)
    room.join("pupil 0")
    assert plays(room) == []
    house.wait(1.5)
    assert plays(room) == ["+"]


def test_they_end_with_their_round(room, house):
    room.host.ask("skip")
    house.wait(40)
    assert plays(room) == []
