"""A server whose loop lags turns newcomers away, and nobody else."""

import pytest

from tests.live.house import Class
from webapp.live.load import ALWAYS_ROOM_FOR


def lag(house, ms, seconds):
    for _ in range(seconds * 10):
        house.now += 100
        house.hub.load.note_lag(ms, house.now)


@pytest.fixture
def crowd(house):
    return [house.tab(f"quiet {number}") for number in range(ALWAYS_ROOM_FOR)]


@pytest.mark.usefixtures("crowd")
def test_newcomers_wait_while_those_playing_go_on_and_come_back(house):
    room, player = Class(house, 1), house.tab("player")
    player.ask("start", mode="practice")
    lag(house, 100, seconds=3)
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
    lag(house, 2, seconds=3)
    assert house.tab("new").ask("start", mode="sprint")["type"] == "state"


@pytest.mark.usefixtures("crowd")
def test_one_long_stall_is_no_crowd(house):
    house.now += 4000
    house.hub.load.note_lag(4000, house.now)
    assert house.tab("new").ask("start", mode="sprint")["type"] == "state"


def test_one_class_on_a_slow_laptop_is_never_turned_away(house):
    lag(house, 500, seconds=10)
    assert Class(house, 40).board["players"] == 40
