"""A room's record is what happened: after a change of device, a removal, an absence and a second game."""

import pytest

from webapp.game.match.standings import hand_summaries, standings
from webapp.store.room_file import RoomFile

ANSWER = "2+4+6+12"


def me(tab):
    return tab.state["room"]["me"]


def seat_of(room, tab, among="roster"):
    name = tab.state["room"].get("waiting_as") or me(tab)["name"]
    return next(each["seat"] for each in room.board["host"][among] if each["name"] == name)


def find(tab, *ways):
    ways_of_hand = tab.session.game.rounds[-1].ways
    for way in ways:
        tab.say("again")
        assert tab.ask("answer", text=ways_of_hand[way])["status"] == "solved"


def record(room):
    return RoomFile(room.house.db, room.host.session.game.venue.id).read(room.house.hub.services.world(""))


def leaders(room):
    return [(place["names"], place["points"]) for place in room.board["top"]]


@pytest.mark.parametrize("new_phone_came_first", [False, True])
def test_ways_found_on_two_phones_add_up(new_class, new_phone_came_first):
    room = new_class(3, scoring="ways")
    ann, bob, new_phone = room.pupils if not new_phone_came_first else room.pupils[::-1]
    room.host.ask("next")
    find(ann, 0, 1, 2)
    find(bob, 0)
    find(new_phone, 0, 1, 2, 3)
    name = me(bob)["name"]
    room.who_played(seat_of(room, new_phone), "seat", seat_of(room, bob))
    room.host.ask("next")
    assert leaders(room) == [([name], 4), ([me(ann)["name"]], 3)]
    assert me(new_phone)["name"] == name


def test_after_a_removal_newcomers_wait_and_the_host_can_undo_it(new_class, house):
    room = new_class(2)
    room.host.ask("next")
    find(room.pupils[0], 0)
    name, seat = me(room.pupils[0])["name"], seat_of(room, room.pupils[0])
    room.host.ask("remove", seat=seat)
    assert room.turns_away("pupil 0") == "removed"
    disguised = room.join("new cookie")
    assert (disguised.state["deal"], "me" in disguised.state["room"]) == (None, False)
    assert disguised.refused("answer", text=ANSWER) == "not_let_in"
    room.host.ask("let_in", seat=seat)
    back = room.join("pupil 0")
    assert (me(back)["name"], len(me(back)["answers"])) == (name, 1)
    room.host.ask("let_in")
    house.wait(1)
    assert disguised.state["deal"]["cards"] == [2, 4, 6, 12]
    assert "me" in room.join("later").state["room"]


def test_a_removal_can_be_undone_in_the_next_game_and_after_a_restart(new_class, house):
    room = new_class(2)
    seat = seat_of(room, room.pupils[0])
    room.host.ask("remove", seat=seat)
    for command in ("next", "finish", "play_again"):
        room.host.ask(command)
    house.restart()
    room.host = house.tab("teacher")
    room.host.ask("host", code=room.code)
    room.host.ask("let_in", seat=seat)
    assert "me" in room.join("pupil 0").state["room"]


def test_a_name_that_the_host_changed_cannot_be_taken_from_a_fresh_seat(new_class):
    room = new_class(1, typed_names=True)
    (pupil,) = room.pupils
    pupil.ask("rename", name="Rude Word")
    room.host.ask("rename", seat=seat_of(room, pupil), name="Sam")
    pupil.ask("leave_seat")
    assert room.join("pupil 0").refused("rename", name="Rude Word.") == "name_is_fixed"
    assert room.join("another").ask("rename", name="Ann")["type"] == "state"


def test_at_the_end_names_freeze_for_pupils_only(new_class):
    room = new_class(1, typed_names=True)
    room.host.ask("next")
    room.host.ask("finish")
    assert room.pupils[0].refused("rename", name="Winner") == "names_frozen"
    room.host.ask("rename", seat=seat_of(room, room.pupils[0]), name="Sam")
    assert [each.seat.name for each in standings(record(room))] == ["Sam"]


def test_removing_a_stranger_who_was_first_makes_the_second_the_winner(new_class, house):
    room = new_class(3, scoring="first")
    stranger, ann, _ = room.pupils
    room.host.ask("next")
    find(stranger, 0)
    house.wait(1)
    find(ann, 0)
    room.host.ask("next")
    room.host.ask("remove", seat=seat_of(room, stranger))
    assert leaders(room) == [([me(ann)["name"]], 1)]


def test_every_kind_of_wrong_answer_is_counted_and_only_shared_text_is_shown(new_class):
    room = new_class(10, hands="1 2 3 4")
    room.host.ask("next")
    wrong = [*["2×3×4"] * 5, "1+2+3+4", "4+3+2+1", "4/(3-2-1)", "rude word", "1+3=5, 5x4=20"]
    for pupil, text in zip(room.pupils, wrong, strict=True):
        pupil.say("answer", text=text)
    tiles = room.host.ask("next")["room"]["host"]["mistakes"]
    assert {(each["reason"], each["text"], each["count"]) for each in tiles} == {
        ("wrong_cards", "2*3*4", 5),
        ("wrong_value", None, 2),
        ("divide_by_zero", "4/(3-2-1)", 1),
        ("syntax", None, 1),
        ("wrong_step", "1+3=5", 1),
    }
    assert [each.wrong_answers for each in standings(record(room))] == [1] * 10


def test_the_absent_and_the_trial_seat_are_not_counted_and_the_silent_are(new_class, house):
    room = new_class(3)
    solver, silent, absent = room.pupils
    trial = room.join("teacher")
    absent.close()
    house.wait(30)
    room.host.ask("next")
    find(solver, 0)
    find(trial, 0)
    names = [me(tab)["name"] for tab in room.pupils]
    silent.ask("leave_seat")
    house.wait(60)
    reveal = room.board["host"]
    (hand,) = hand_summaries(record(room))
    assert (reveal["solved"], reveal["playing"]) == (hand.solved, hand.present) == (1, 2)
    outcomes = {each.seat.name: each.outcomes for each in standings(record(room))}
    assert outcomes == dict(zip(names, (["solved"], ["missed"], ["absent"]), strict=True))


def test_reopening_keeps_the_date_and_deleting_takes_the_earlier_games(new_class, house, monkeypatch):
    room = new_class(1, typed_names=True)
    room.pupils[0].ask("rename", name="Zebedee")
    for command in ("next", "next", "finish"):
        room.host.ask(command)
    (first,) = room.host.ask("rooms")["rooms"]
    monkeypatch.setattr("time.time", lambda: first["at"] + 86_400)
    room.host.ask("host", code=room.code)
    room.host.ask("configure", option="leaderboard", on=False)
    assert room.host.ask("rooms")["rooms"][0]["at"] == first["at"]
    for command in ("play_again", "next", "next"):
        room.host.ask(command)
    assert [game["is_latest"] for game in room.host.ask("rooms")["rooms"]] == [True, False]
    assert room.host.ask("rooms", delete=room.board["host"]["id"])["rooms"] == []
    files = house.db.path.parent.glob(f"{house.db.path.name}*")
    assert not any(b"Zebedee" in file.read_bytes() for file in files)


def test_someone_who_joins_at_the_podium_gets_into_the_next_game(new_class):
    room = new_class(1)
    room.host.ask("next")
    room.host.ask("finish")
    assert room.house.tab("late").say("join", code=room.code)["retry"]
    room.host.ask("play_again")
    assert "me" in room.join("late").state["room"]


@pytest.mark.parametrize(("write", "outcome"), [(False, "solved"), (True, "must_write")])
def test_working_is_taken_unless_the_room_demands_one_expression(new_class, write, outcome):
    room = new_class(2, write=write)
    room.host.ask("next")
    reply = room.pupils[0].say("answer", text="2+4=6, 6+6=12, 12+12=24")
    assert reply.get("status", reply.get("reason")) == outcome
    assert room.pupils[1].ask("answer", text="2+4+6+12=24.")["status"] == "solved"


def test_a_merged_seat_stays_on_the_phone_that_is_here(new_class, house):
    room = new_class(2)
    dead, live = room.pupils
    seats = seat_of(room, live), seat_of(room, dead)
    dead.close()
    room.who_played(seats[1], "seat", seats[0])
    assert ("dismissed" in live.state, room.board["players"]) == (False, 1)


def test_leaving_the_seat_first_does_not_dodge_a_removal(new_class):
    room = new_class(2)
    room.host.ask("next")
    seat = seat_of(room, room.pupils[0])
    room.pupils[0].ask("leave_seat")
    room.host.ask("remove", seat=seat)
    assert "waiting_as" in room.join("pupil 0").state["room"]


def test_a_round_cut_short_is_kept_if_anyone_answered(new_class):
    room = new_class(2)
    room.host.ask("next")
    room.pupils[0].say("answer", text="2*12")
    room.host.ask("finish")
    assert sorted(each.wrong_answers for each in standings(record(room))) == [0, 1]


def test_the_trial_seat_does_not_win_when_the_only_pupil_is_removed(new_class):
    room = new_class(1)
    trial = room.join("teacher")
    room.host.ask("next")
    find(trial, 0)
    room.host.ask("remove", seat=seat_of(room, room.pupils[0]))
    assert room.host.ask("finish")["room"]["top"] == []
