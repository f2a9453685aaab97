"""Saved JSON: its shape is pinned, and what cannot be read stops nobody."""

import dataclasses

import pytest
from msgspec import defstruct

from solver import Rules
from tools import record_shapes
from webapp.game.dealing.setup import PRESETS, Dealing
from webapp.store import setup_keys
from webapp.store.migrations import MIGRATIONS

FORMAT = len(MIGRATIONS)
STRAY_PLAY = '{"left":7,"op":"+","right":1,"swapped":false}'
SPOILS = {
    "not JSON": "'{'",
    "not text": "7",
    "another version": """replace(state, '"version":', '"version":9')""",
    "a renamed field": """replace(state, '"plays":', '"moves":')""",
    "a wrong type": """replace(state, '"plays":', '"plays":"x","was":')""",
    "no such card": f"""replace(state, '"plays":[]', '"plays":[{STRAY_PLAY}]')""",
}


def test_no_stored_shape_changes_without_a_migration():
    shapes = record_shapes.current()
    assert record_shapes.faults(shapes, FORMAT) == []
    assert shapes == record_shapes.recorded(FORMAT), "run python tools/record_shapes.py"


@pytest.mark.parametrize(
    "change",
    [
        lambda fields: [("highest", *fields[0][1:]), *fields[1:]],
        lambda fields: [(*fields[0][:2], 9), *fields[1:]],
        lambda fields: [*fields, ("jokers", bool, False)],
    ],
    ids=["renamed", "another default", "added"],
)
def test_such_a_change_is_noticed(change):
    fields = [(name, kind, getattr(Dealing(), name)) for name, kind in Dealing.__annotations__.items()]

    def faults(fields, number=FORMAT):
        shapes = record_shapes.current() | record_shapes.struct_shapes([defstruct("Dealing", fields)])
        return record_shapes.faults(shapes, number)

    assert faults(fields) == []
    assert "json Dealing has changed without a migration" in faults(change(fields))
    unversioned = {fault.split()[-3] for fault in faults(change(fields), FORMAT + 1)}
    assert {"Room", "Practice", "Task"} <= unversioned
    assert not {"Seat", "DailyRecord"} & unversioned  # they hold no such thing


def test_stored_rules_keep_their_meaning_when_a_default_changes(monkeypatch):
    later = dataclasses.make_dataclass(
        "Rules",
        [
            ("target", int, 36),
            ("operators", str, "+"),
            ("fractions", bool, False),
            ("negatives", bool, False),
        ],
        frozen=True,
    )
    monkeypatch.setattr(setup_keys, "Rules", later)
    assert dataclasses.astuple(setup_keys.rules_from("{}")) == (24, "+-*/", True, True)
    assert setup_keys.key_of(later(36, "+-*/", True, True)) == '{"target":36}'


@pytest.mark.parametrize("setup", PRESETS.values())
def test_a_key_gives_back_its_setup(setup):
    assert setup_keys.setup_from(setup_keys.key_of(setup)) == setup
    assert setup_keys.rules_from(setup_keys.key_of(Rules(7, "-"))) == Rules(7, "-")


def spoil(house, table, how, where="1"):
    house.db.sql.execute(f"UPDATE {table} SET state = {how} WHERE {where}")
    house.restart()


def set_aside(house):
    return [what for (what,) in house.db.sql.execute("SELECT what FROM set_aside")]


@pytest.mark.parametrize("how", SPOILS.values(), ids=SPOILS)
@pytest.mark.parametrize("first", ["sprint", "solver", "hint"])
def test_a_sprint_that_cannot_be_read_is_set_aside_and_the_player_goes_on(house, caplog, how, first):
    house.tab().ask("start", mode="sprint")
    house.wait(4)
    spoil(house, "games", how)
    tab = house.tab()
    tab.ask("start", mode="practice")
    asks = {
        "sprint": lambda: house.tab().ask("start", mode="sprint", look=True),
        "solver": lambda: tab.ask("solve", cards="3 3 8 8"),
        "hint": lambda: tab.ask("hint"),
    }
    assert [ask().get("reason") for ask in (asks.pop(first), *asks.values())] == [None] * 3
    assert (set_aside(house), caplog.text.count("A saved sprint could not be read")) == (["sprint"], 1)


@pytest.mark.parametrize("how", SPOILS.values(), ids=SPOILS)
def test_a_room_goes_on_without_a_seat_that_cannot_be_read(house, new_class, how):
    room = new_class()
    room.host.ask("next")
    room.pupils[0].ask("hint")
    spoil(house, "seats", how, "id = 1")
    assert house.tab("teacher").ask("host", code=room.code)["room"]["players"] == 2
    assert (room.join("pupil 0").state["room"]["players"], set_aside(house)) == (3, ["seat"])


def test_a_room_that_cannot_be_read_blocks_none_of_its_pupils(house, new_class):
    room = new_class(1)
    room.host.ask("next")
    spoil(house, "matches", "'{'")
    assert house.tab("pupil 0").ask("solve", cards="3 3 8 8")["ways"]
    assert (room.turns_away("pupil 0"), set_aside(house)) == ("no_such_room", ["room"])


def test_a_daily_result_that_cannot_be_read_does_not_block_the_daily(house):
    tab = house.tab()
    tab.ask("start", mode="daily")
    for _ in range(5):
        tab.ask("skip")
    house.db.sql.execute("UPDATE dailies SET hands = '['")
    assert (tab.ask("start", mode="daily")["status"], set_aside(house)) == ("playing", ["daily result"])


def test_what_is_set_aside_goes_with_the_history(house):
    tab = house.tab()
    tab.ask("start", mode="practice")
    tab.ask("hint")
    spoil(house, "games", "'{'")
    house.tab().ask("start", mode="practice")
    assert set_aside(house) == ["practice"]
    house.tab().ask("erase")
    assert set_aside(house) == []
