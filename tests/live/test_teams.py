"""Rooms that play in teams."""

from collections import Counter
from random import Random

import pytest

from tests.live.house import Class
from tests.live.school import Teacher, free_names, solve
from webapp.game.room.team_points import dealt, points_for


def teams_of(room):
    room.house.wait(1)
    return [pupil.state["room"]["team"] for pupil in room.pupils]


def split(room, *teams):
    room.host.ask("shuffle")
    for seat, team in enumerate(teams, 1):
        room.host.ask("set_team", seat=seat, team=team)
    room.host.ask("next")


def points(room):
    return [team["points"] for team in room.board["teams"]]


@pytest.mark.parametrize("options", [{"teams": 1}, {"teams": 7}, {"teams": 2, "tournament": True}])
def test_a_number_of_teams_that_cannot_be_is_refused(house, options):
    assert house.tab().refused("host", **options) == "bad_message"


def test_teams_are_even_and_a_latecomer_joins_the_smallest(house):
    room = Class(house, 11, teams=4)
    room.host.ask("next")
    assert sorted(Counter(teams_of(room)).values()) == [2, 3, 3, 3]
    room.pupils.append(room.join("late"))
    assert Counter(teams_of(room)) == dict.fromkeys(range(4), 3)


@pytest.mark.parametrize("seed", range(5))
def test_the_quick_and_the_slow_are_spread_over_the_teams(seed):
    paces = dict(enumerate([-1.0] * 3 + [None] * 6 + [1.0] * 3))
    teams = dealt(paces, 3, Random(seed))
    assert {teams[seat] for seat in (0, 1, 2)} == {teams[seat] for seat in (9, 10, 11)} == {0, 1, 2}


def test_a_team_earns_the_share_that_solved_whatever_its_size_and_a_move_rewrites_nothing(house):
    room = Class(house, 6, teams=2)
    split(room, 0, 0, 1, 1, 1, 1)
    for at in (0, 2, 3):
        solve(room.pupils[at])
    assert points(room) == [50, 50]
    solve(room.pupils[4])
    room.host.ask("next")
    room.host.ask("set_team", seat=3, team=0)
    board = room.board
    assert (points(room), "top" in board, board["host"]["solvers"]) == ([50, 75], False, [])


def test_a_team_pools_its_ways_and_only_its_members_see_them(house):
    room = Class(house, 4, teams=2, scoring="ways")
    split(room, 0, 0, 1, 1)
    ana, ben, cy, _ = room.pupils
    ana.ask("answer", text="2+4+6+12")
    assert len(list(filter(None, ben.state["ways"]))) == 1
    assert "ways" not in cy.ask("join", code=room.code)
    ben.ask("answer", text="12+6+4+2")
    assert points(room) == [63, 0]  # both solved, with one way of the four that two could be asked for
    ben.ask("again")
    ben.ask("answer", text=room.host.session.game.rounds[0].ways[-1])
    assert points(room) == [75, 0]
    room.host.ask("next")
    hints = dict(house.db.sql.execute("SELECT profile, hints FROM attempts"))
    assert (hints[ana.profile], hints[ben.profile]) == (0, 1)


def test_a_shared_seat_has_all_its_names_and_the_record_marks_its_work(house):
    teacher = Teacher(house, pupils="Ana\nBen\nCy\nDi")
    host, code = teacher.open_room(teams=2, rounds=1)
    tablet = teacher.signed_in("Ana")
    names = tablet.ask("join", code=code)["room"]["me"]["can_share_with"]
    replies = [tablet.say("share_seat", pupil=each["number"]).get("reason") for each in names]
    assert replies == ["name_taken", None, None, "seat_full"]
    assert tablet.state["room"]["me"]["name"] == "Ana & Ben & Cy"
    assert free_names(house.tab("other").ask("join", code=code)) == ["Di"]
    host.ask("next")
    solve(tablet)
    house.wait(1)
    weeks = [each["weeks"][0] or [0, 0, 0] for each in teacher.ask("class_pupils", show="weeks")["pupils"]]
    record = [(solved, shared) for solved, _, shared in weeks]
    assert record == [(1, 1), (1, 1), (1, 1), (0, 0)]
    assert not any(trick["tried"] for trick in teacher.pupil("Ben")["tricks"])

    teacher.signed_in("Ben").ask("join", code=code)
    teacher.ask("delete_pupil", pupil=teacher.ids["Cy"])
    assert tablet.ask("join", code=code)["room"]["me"]["name"] == "Ana"


def test_a_partners_name_can_be_typed_only_where_names_can(house):
    room = Class(house, 1, teams=2)
    (pupil,) = room.pupils
    assert pupil.refused("share_seat", name="Ben") == "name_is_fixed"
    room.host.ask("configure", option="typed_names", on=True)
    assert pupil.ask("share_seat", name="Ben")["room"]["me"]["name"].endswith(" & Ben")
    assert pupil.refused("stop_sharing", seat=1) == "host_only"
    room.host.ask("stop_sharing", seat=1)
    assert "&" not in pupil.state["room"]["me"]["name"]


def test_a_second_game_starts_from_nothing_and_can_have_fewer_teams(house):
    room = Class(house, 6, teams=6)
    room.host.ask("next")
    solve(room.pupils[0])
    room.host.ask("finish")
    room.host.ask("play_again")
    room.host.ask("replan", options={"teams": 2})
    assert (points(room), sorted(teams_of(room))) == ([0, 0], [0, 0, 0, 1, 1, 1])


def test_teams_of_any_size_that_find_every_way_draw():
    assert {points_for([set(range(10))] * size, ways=10) for size in range(1, 9)} == {100}


def test_a_seat_given_up_and_a_latecomer_cost_their_team_nothing(house):
    room = Class(house, 3, teams=2)
    split(room, 0, 0, 1)
    solve(room.pupils[0])
    house.wait(1)
    room.pupils[1].ask("leave_seat")
    room.join("late")
    live = points(room)
    room.host.ask("next")
    assert live == points(room) == [100, 0]


def test_shared_work_stays_with_those_who_did_it_when_partners_change(house):
    teacher = Teacher(house)
    host, code = teacher.open_room(teams=2)
    tablet, other = teacher.signed_in("Ana"), teacher.signed_in("Cy")
    other.ask("join", code=code)
    _, ben, _ = tablet.ask("join", code=code)["room"]["me"]["can_share_with"]
    tablet.ask("share_seat", pupil=ben["number"])
    host.ask("next")
    solve(tablet)
    host.ask("stop_sharing", seat=2)
    host.ask("next")
    other.ask("share_seat", pupil=ben["number"])
    seats = host.ask("seats", game=host.state["room"]["host"]["id"])["seats"]
    assert [each["outcomes"] for each in seats] == [["solved"], ["solved"], ["missed"]]
    assert [teacher.pupil(name)["shared"][-1] for name in ("Ana", "Ben", "Cy")] == [1, 1, 0]
