import pytest

from webapp.live import directory, guessing


def name_of(tab):
    return tab.state["room"]["me"]["name"]


def test_a_room_holds_200_with_different_names(new_class):
    room = new_class(200)
    assert len(set(map(name_of, room.pupils))) == 200
    assert room.turns_away("one more") == "room_full"
    assert room.join("pupil 7").state["room"]["players"] == 200


def test_joining_is_told_in_batches(new_class, house):
    room = new_class(50)
    house.wait(1)
    assert [message["room"]["players"] for message in room.pupils[0].heard] == [1, 50]


def test_wrong_finished_and_locked_codes_say_so(new_class, house):
    room = new_class()
    assert house.tab().refused("join", code="000000") == "no_such_room"
    room.host.ask("configure", option="locked", on=True)
    assert room.turns_away("late") == "room_locked"
    assert name_of(room.join("pupil 0")) == name_of(room.pupils[0])
    room.host.ask("next")
    room.host.ask("finish")
    room.host.ask("configure", option="locked", on=False)
    assert room.turns_away("late") == "between_games"


@pytest.mark.parametrize(
    "message",
    [
        {"type": "next"},
        {"type": "pause"},
        {"type": "turn"},
        {"type": "finish"},
        {"type": "remove", "seat": 2},
        {"type": "rename", "seat": 2, "name": "x"},
        {"type": "let_in"},
        {"type": "configure", "option": "locked", "on": True},
    ],
)
def test_only_the_hosts_tab_leads(new_class, message):
    room = new_class()
    assert room.pupils[0].refused(**message) == "host_only"
    assert room.join("teacher").refused(**message) == "host_only"
    assert room.pupils[0].refused("host", code=room.code) == "not_your_room"


def test_a_host_can_play_in_the_same_tab(new_class):
    room = new_class(1, host_plays=True)
    room.host.ask("next")
    assert room.host.ask("answer", text="2+4+6+12")["solved"] == 1
    for on in (False, True):
        state = room.host.ask("configure", option="host_plays", on=on)
    assert (state["solved"], room.board["players"]) == (1, 2)


def test_typed_names_are_cleaned_told_apart_and_overruled(new_class):
    room = new_class()
    ann, ben, cat = room.pupils
    assert ann.refused("rename", name="Sam") == "name_is_fixed"
    room.host.ask("configure", option="typed_names", on=True)
    for pupil, typed in ((ann, " Sam\u202e "), (ben, "ｓam"), (cat, "李 \n小龙")):
        pupil.ask("rename", name=typed)
    assert list(map(name_of, room.pupils)) == ["Sam", "ｓam 2", "李 小龙"]
    for bad in ("", "\u200b\u3164", "x" * 25, "e" + "\u0301" * 9):
        assert ann.refused("rename", name=bad) == "bad_name"
    room.host.ask("rename", seat=1, name="Samuel")
    assert (name_of(ann), ann.refused("rename", name="Sam")) == ("Samuel", "name_is_fixed")


def test_a_removed_pupil_is_told_and_stays_out(new_class):
    room = new_class()
    room.host.ask("remove", seat=1)
    assert room.pupils[0].state["dismissed"] == "removed"
    assert room.pupils[0].refused("hint") == "seat_gone"
    assert room.turns_away("pupil 0") == "removed"


def test_a_seat_is_freed_and_handed_to_another_device_with_its_score(new_class):
    room = new_class()
    ann = room.pupils[0]
    name = name_of(ann)
    room.host.ask("next")
    ann.ask("answer", text="2+4+6+12")
    assert ann.ask("leave_seat")["dismissed"] == "left"
    assert room.join("pupil 0").refused("answer", text="2+4+6+12") == "sits_out"
    room.host.ask("next")
    room.host.ask("next")
    new_device = room.join("new device")
    new_device.ask("answer", text="8/(3-8/3)")
    room.who_played(5, "seat", 1)
    assert (name_of(new_device), new_device.state["solved"], room.board["players"]) == (name, 2, 4)
    assert new_device.state["status"] == "solved"


def test_play_again_keeps_the_seats_and_both_reports(new_class):
    room = new_class()
    name = name_of(room.pupils[0])
    room.host.ask("next")
    room.pupils[0].ask("answer", text="2+4+6+12")
    room.host.ask("finish")
    room.host.ask("play_again")
    state = room.pupils[0].state
    assert (state["room"]["phase"], state["solved"], name_of(room.pupils[0])) == ("lobby", 0, name)
    listed = room.host.ask("rooms")["rooms"]
    assert [(each["code"], each["rounds"], each["players"]) for each in listed] == [
        (room.code, 0, 3),
        (None, 1, 3),
    ]


def test_only_its_host_deletes_a_room(new_class, house):
    room = new_class()
    room_id = room.board["host"]["id"]
    room.pupils[0].ask("rooms", delete=room_id)
    assert len(house.tab("teacher").ask("rooms")["rooms"]) == 1
    assert house.tab("teacher").ask("rooms", delete=room_id)["rooms"] == []
    assert room.pupils[1].state["dismissed"] == "deleted"
    assert house.db.sql.execute("SELECT count(*) FROM seats").fetchone() == (0,)


def test_guessing_codes_is_slowed_by_address_but_never_for_a_seated_pupil(new_class, house):
    room = new_class()
    reasons = [house.tab(f"cookie {n}").refused("join", code="000000") for n in range(guessing.BURST + 1)]
    assert (set(reasons[:1001]), reasons[-1]) == ({"no_such_room"}, "too_many_guesses")
    assert room.turns_away("guesser") == "too_many_guesses"
    assert room.join("pupil 0").state["room"]["players"] == 3
    house.wait(1)
    assert room.join("late").state["room"]["players"] == 4


def test_at_the_limit_of_rooms_an_unused_one_makes_way_and_a_used_one_does_not(new_class, house, monkeypatch):
    monkeypatch.setattr(directory, "MOST_CODES", 2)
    used, unused = new_class(1), new_class(0)
    new_class(1)
    assert unused.host.state["dismissed"] == "deleted"
    assert house.tab().refused("host") == "too_many_rooms"
    assert used.board["players"] == 1
