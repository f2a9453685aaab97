"""A tournament's tables, stages, ties and claims."""

from itertools import combinations

import pytest

from tests.live.house import Class
from tests.live.school import solve
from webapp.game.room.tournament import bracket
from webapp.store import profiles


def begin(house, players, **options):
    room = Class(house, players, **{"tournament": True, "rounds": 1, "hands": "", **options})
    room.host.ask("next")
    return room


def play_hand(room, *solvers):
    for at in solvers:
        solve(room.pupils[at])
    room.host.ask("next")
    return room.board["tournament"]


def tables(room):
    numbers = [pupil.state["room"]["table"] for pupil in room.pupils]
    return [{at for at, own in enumerate(numbers) if own == table} for table in set(numbers) - {None}]


def test_any_field_sits_at_tables_of_three_or_four_and_five_make_one():
    for players in range(4, 201):
        for seating in (bracket.spread, bracket.seeded, bracket.by_level):
            made = seating(range(players))
            assert sorted(seat for table in made for seat in table) == list(range(players))
            assert {len(table) for table in made} <= ({5} if players == 5 else {3, 4})


def test_three_are_too_few_and_the_lobby_says_how_long_it_takes(house):
    room = Class(house, 3, tournament=True, rounds=4, seconds=45)
    assert room.host.refused("next") == "too_few_players"
    assert room.board["tournament"]["minutes"] == 15
    for number in range(10):
        room.join(f"more {number}")
    assert room.board["tournament"]["minutes"] == 20


@pytest.mark.parametrize(("hand", "worth"), [("1 1 3 8", 1), ("2 4 6 12", 2), ("3 3 8 8", 4)])
def test_the_first_at_a_table_takes_the_hand_even_within_one_millisecond(house, hand, worth):
    room = begin(house, 4, hands=hand)
    for at in (2, 0):
        solve(room.pupils[at])
    heard = room.pupils[3].state["room"]["tournament"]["rivals"]
    assert [each["name"] for each in heard if each.get("took")] == [
        room.pupils[2].state["room"]["me"]["name"]
    ]
    house.wait(5.5)
    assert [pupil.state["room"]["me"]["points"] for pupil in room.pupils] == [0, 0, worth, 0]


def test_tables_are_mixed_and_a_latecomer_is_seated_at_the_next_stage_even_next_week(house):
    room = begin(house, 16)
    first = tables(room)
    late = room.join("late")
    assert (late.state["room"]["table"], solve(late)["solved"]) == (None, 1)
    play_hand(room)
    room.host.session.game.venue.used_at -= 7 * 86_400
    later = room.join("later")
    room.host.ask("next")
    assert None not in (late.state["room"]["table"], later.state["room"]["table"])
    assert not any(set(pair) <= old for new in tables(room) for pair in combinations(new, 2) for old in first)


def test_a_table_that_has_dropped_is_given_time_to_reconnect_and_then_holds_nobody_up(house):
    room = begin(house, 8, seconds=None)
    here, gone = tables(room)
    for at in gone:
        room.pupils[at].close()
    solve(room.pupils[min(here)])
    house.wait(15)
    assert room.board["phase"] == "round"
    house.wait(5)
    assert room.board["phase"] == "reveal"


def test_a_tie_at_the_cut_and_in_the_final_is_settled_by_one_more_hand(house):
    room = begin(house, 5)
    play_hand(room, 0)
    room.host.ask("next")
    assert play_hand(room, 1)["comes_next"] == "decider"
    room.host.ask("next")
    solve(room.pupils[4])
    house.wait(1)
    assert play_hand(room, 3)["comes_next"] == "final"
    assert [pupil.state["room"]["tournament"]["is_through"] for pupil in room.pupils] == [1, 1, 0, 1, 1]
    room.host.ask("next")
    assert play_hand(room, 2)["comes_next"] == "decider"  # someone who only follows takes nothing
    room.host.ask("next")
    assert play_hand(room, 3)["comes_next"] == "champion"
    finalists = room.host.ask("next")["room"]["tournament"]["finalists"]
    # Four names would show the fifth child as last.
    assert [each["name"] for each in finalists] == [room.pupils[3].state["room"]["me"]["name"]]


def test_all_four_finalists_are_named_where_several_are_left_out(house):
    room = begin(house, 6)
    for _ in range(20):
        if room.board["phase"] == "over":
            break
        for pupil in room.pupils[:4]:
            solve(pupil)
            house.wait(0.5)
        room.host.ask("next")
        room.host.ask("next")
    assert len(room.board["tournament"]["finalists"]) == 4


def test_during_the_semi_finals_the_rest_play_on_at_tables(house):
    room = begin(house, 14)
    while room.board["tournament"]["stage"] != "semi":
        room.host.ask("next")
    assert sorted(map(len, tables(room))) == [3, 3, 4, 4]


def test_a_hand_that_is_claimed_and_finished_as_named_is_taken(house):
    ana, ben, *_ = begin(house, 4, claims=True, hands="1 1 3 8").pupils
    assert ana.refused("answer", text="3*8*1*1") == "claim_first"
    ana.ask("claim_hand")
    assert ben.state["room"]["tournament"]["claim"]["status"] == "waiting"
    assert ben.refused("claim_hand") == "claimed"
    ana.ask("name_step", step={"op": "*", "factor": 3})
    house.wait(14.5)
    assert ana.ask("answer", text="8*3*1*1")["solved"] == 1


@pytest.mark.parametrize(
    ("names", "seconds", "answer"), [(False, 5, None), (True, 15, None), (True, 0, "(3+1)*6*1")]
)
def test_a_false_claim_sits_its_player_out_and_opens_the_hand_again(house, names, seconds, answer):
    ana, ben, *_ = begin(house, 4, claims=True, hands="1 1 3 6").pupils
    ana.ask("claim_hand")
    if names:
        ana.ask("name_step", step={"op": "*", "factor": 3})
    house.wait(seconds)
    if answer:
        assert ana.ask("answer", text=answer)["solved"] == 0
    assert ana.refused("claim_hand") == "false_claim"
    why = ana.state["room"]["tournament"]["claim"]
    assert (why["status"], len(why["steps"]), why["answer"]) == ("out", names, answer)
    assert ben.state["room"]["tournament"]["claim"]["status"] == "open"


def test_a_pupil_who_changes_device_keeps_their_table_and_their_hands(house):
    room = begin(house, 4, rounds=2)
    play_hand(room, 0)
    room.pupils[0].close()
    phone = room.join("new phone")
    room.who_played(5, "seat", 1)
    own = phone.state["room"]
    assert (own["table"], own["me"]["points"] > 0) == (0, True)


def test_the_title_takes_a_solved_hand_and_never_passes_on(house):
    room = begin(house, 4)
    play_hand(room)
    assert room.host.ask("finish")["room"]["tournament"]["finalists"] == []
    room.host.ask("play_again")
    room.host.ask("next")
    play_hand(room, 2)
    assert len(room.host.ask("finish")["room"]["tournament"]["finalists"]) == 1
    profiles.delete(house.db.sql, room.pupils[2].profile)
    house.hub.follow([room.pupils[2].profile])
    assert room.board["tournament"]["finalists"] == []


def test_a_seat_that_was_given_up_takes_no_place_in_the_final(house):
    room = begin(house, 5)
    play_hand(room, 0)
    room.pupils.pop(0).ask("leave_seat")
    room.host.ask("next")
    assert play_hand(room)["comes_next"] == "final"
    assert all(pupil.state["room"]["tournament"]["is_through"] for pupil in room.pupils)


def test_the_leader_of_a_final_is_champion_though_she_gives_up_her_seat(house):
    room = begin(house, 4, rounds=3)
    name = room.pupils[0].state["room"]["me"]["name"]
    for solver in (0, 0):
        play_hand(room, solver)
        room.host.ask("next")
    play_hand(room, 1)
    room.pupils[0].ask("leave_seat")
    room.pupils[2].close()
    house.wait(30)
    assert room.host.ask("finish")["room"]["tournament"]["finalists"][0]["name"] == name


def test_hands_taken_at_a_side_table_give_no_points_at_the_real_one(house):
    room = begin(house, 40, rounds=2)
    while room.host.session.game.format.stages[-1].kind != "semi":
        room.host.ask("next")
    semi = room.host.session.game.format.stages[-1]
    real, side = semi.tables[0][0], semi.tables[-1][0]
    room.pupils[real - 1].close()
    play_hand(room, side - 1)
    room.host.ask("next")
    play_hand(room, side - 1)
    room.who_played(side, "seat", real, from_round=semi.first + 1)
    game = room.host.session.game
    assert room.pupils[side - 1].state["room"]["table"] == 0
    assert [real in game.solves(deal) for deal in game.rounds[-2:]] == [True, True]
    assert [each["points"] for each in room.board["tournament"]["tables"][0]] == [0, 0, 0, 0]


def test_a_failed_claim_is_missed_and_not_passed(house):
    room = begin(house, 4, claims=True)
    room.pupils[0].ask("claim_hand")
    room.pupils[1].ask("skip")
    house.wait(6)
    assert not room.pupils[0].state["room"]["me"]["passed"]
    room.host.ask("next")
    report = house.rows("teacher", f"/report/{room.board['host']['id']}.csv")
    names = [pupil.state["room"]["me"]["name"] for pupil in room.pupils[:2]]
    assert [report[name]["Skips"] for name in names] == ["0", "1"]
