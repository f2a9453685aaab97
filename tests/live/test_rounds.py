import json

import pytest

from solver import solutions

WAYS = [str(way) for way in solutions([2, 4, 6, 12])]


def started(new_class, *arguments, **options):
    room = new_class(*arguments, **options)
    room.host.ask("next")
    return room


def first_move(tab):
    left, right = (card["id"] for card in tab.state["cards"][:2])
    return tab.say("move", rev=tab.state["rev"], left=left, op="+", right=right)


def test_next_walks_from_the_lobby_to_the_end(new_class):
    room = new_class(hands="", rounds=2)
    phases = [room.host.ask("next")["room"]["phase"] for _ in range(5)]
    assert phases == ["round", "reveal", "round", "reveal", "over"]
    assert room.pupils[0].state["status"] == "over"


def test_everyone_gets_the_same_cards_and_no_rev_moves_with_anothers_play(new_class):
    ann, ben, _ = started(new_class).pupils
    assert ann.state["cards"] == ben.state["cards"]
    heard, rev = len(ben.heard), ann.state["rev"]
    assert first_move(ann)["rev"] == rev + 1
    ann.ask("answer", text=WAYS[0])
    assert len(ben.heard) == heard
    assert first_move(ben)["rev"] == rev + 1


def test_no_frame_holds_a_solution_or_a_coming_hand_before_the_reveal(new_class):
    room = started(new_class)
    ann, ben, _ = room.pupils
    ann.ask("answer", text=WAYS[1])
    hints = [ben.ask("hint")["hint"] for _ in range(4)]
    first_move(ben)
    hints += [ben.ask("hint")["hint"] for _ in range(4)]
    assert [len(hint["plays"]) for hint in hints] == [0, 1, 1, 1, 0, 0, 0, 0]
    assert room.board["host"]["solved"] == 1
    for tab in (ben, room.host):
        assert not any(secret in json.dumps(tab.heard) for secret in [*WAYS, "3, 3, 8, 8", "3 3 8 8"])
    assert ben.refused("solve", cards="2 4 6 Q") == "live_hand"


def test_a_round_ends_when_time_is_up_and_a_pause_stops_clock_and_cards(new_class, house):
    room = started(new_class, seconds=30)
    room.host.ask("add_time", seconds=10)
    room.host.ask("pause")
    house.wait(100)
    assert first_move(room.pupils[0])["reason"] == "paused"
    room.host.ask("pause", paused=False)
    house.wait(39)
    assert [room.board["phase"], room.board["phase"]] == ["round", "reveal"]


def test_a_round_waits_twenty_seconds_for_a_pupil_who_dropped(new_class, house):
    room = started(new_class)
    ann, ben, cat = room.pupils
    cat.close()
    ann.ask("answer", text=WAYS[0])
    ben.ask("skip")
    house.wait(19)
    assert [room.board["phase"], room.board["phase"]] == ["round", "reveal"]


def test_a_restart_keeps_every_solve_and_gives_the_others_time_to_return(new_class, house):
    room = started(new_class)
    room.pupils[0].ask("answer", text=WAYS[0])
    house.wait(25)
    house.restart()
    ann = room.join("pupil 0")
    house.wait(19)
    assert (ann.state["room"]["phase"], ann.state["solved"]) == ("round", 1)
    house.wait(1)
    assert (ann.state["room"]["phase"], ann.state["room"]["me"]["points"]) == ("reveal", 1)


def test_a_round_does_not_end_because_the_whole_class_dropped(new_class, house):
    room = started(new_class)
    for pupil in room.pupils:
        pupil.close()
    house.wait(40)
    assert room.board["phase"] == "round"


@pytest.mark.parametrize(
    ("scoring", "points", "ends_early"),
    [("equal", [1, 1, 0], True), ("first", [1, 0, 0], True), ("ways", [1, 2, 0], False)],
)
def test_scoring(new_class, house, scoring, points, ends_early):
    room = started(new_class, scoring=scoring)
    ann, ben, cat = room.pupils
    ann.ask("answer", text=WAYS[0])
    house.wait(1)
    for text in (WAYS[0], "12+6+4+2", WAYS[1]):
        ben.ask("answer", text=text)
        ben.ask("again")
    cat.ask("skip")
    assert (room.board["phase"] == "reveal") == ends_early
    house.wait(60)
    assert [pupil.state["room"]["me"]["points"] for pupil in room.pupils] == points
    assert [place["points"] for place in room.board["top"]] == sorted(set(points) - {0}, reverse=True)


def test_the_reveal_groups_ways_and_mistakes_and_keeps_the_rest_face_down(new_class):
    room = started(new_class, 8, leaderboard=False)
    for pupil, text in zip(
        room.pupils, ["2+4+6+12", "12+(6+4)+2", "(4-2)*6+12", "2*4*6*12", "12*6*4*2"], strict=False
    ):
        pupil.say("answer", text=text)
    state = room.host.ask("next")
    assert sorted(state["room"]["counts"].values()) == [1, 2]
    assert (state["ways"].count(None), state["room"]["top"]) == (8, None)
    assert state["room"]["host"]["mistakes"] == [
        {"reason": "wrong_value", "value": "576", "text": None, "count": 2}
    ]
    room.host.ask("turn")
    assert room.pupils[7].state["ways"].count(None) == 7


def test_removing_a_rounds_winner_gives_the_point_to_the_next(new_class, house):
    room = started(new_class, 2, scoring="first")
    for pupil in room.pupils:
        pupil.ask("answer", text=WAYS[0])
        house.wait(1)
    (winner,) = room.host.ask("remove", seat=1)["room"]["top"]
    assert (winner["names"], winner["points"]) == ([room.pupils[1].state["room"]["me"]["name"]], 1)


def test_a_round_cut_short_before_any_solve_is_not_counted(new_class):
    assert started(new_class).host.ask("finish")["room"]["round"] == 0


def test_a_skipped_hand_counts_for_nothing(new_class):
    room = started(new_class)
    room.pupils[0].ask("answer", text=WAYS[0])
    assert room.host.ask("skip")["deal"]["cards"] == [3, 3, 8, 8]
    assert (room.pupils[0].state["solved"], room.board["rounds"]) == (0, 1)


def test_options_can_forbid_moves_and_hints(new_class):
    ann = started(new_class, write=True, hints=False).pupils[0]
    assert [first_move(ann)["reason"], ann.refused("hint")] == ["must_write", "no_hints"]
    assert ann.ask("answer", text=WAYS[0])["status"] == "solved"


def test_the_board_stops_counting_a_pupil_who_stays_away(new_class, house):
    room = started(new_class)
    room.pupils[0].close()
    assert room.board["host"]["playing"] == 3
    house.wait(20)
    assert room.board["host"]["playing"] == 2


def test_one_who_comes_during_the_reveal_was_absent_and_did_not_miss(house, new_class):
    room = started(new_class)
    room.host.ask("next")
    late = house.tab("late").ask("join", code=room.host.state["room"]["code"])
    assert [state["room"]["me"]["was_absent"] for state in (room.pupils[0].state, late)] == [False, True]
