"""Who a wall names, and what it says of the class."""

import pytest

from webapp.game.people.faces import FACES, face_of
from webapp.pages.assets import drawing

ANSWER = "2+4+6+12"


def reveal_after(room, solvers):
    room.host.ask("next")
    for pupil in room.pupils[:solvers]:
        pupil.ask("answer", text=ANSWER)
        room.house.wait(1)
    room.house.wait(60)
    return room.board


@pytest.mark.parametrize(
    ("players", "solvers", "named"),
    [(4, 4, 4), (4, 3, 0), (5, 2, 2), (5, 3, 0), (7, 6, 0), (10, 5, 5), (30, 6, 0)],
)
def test_a_class_never_sees_more_than_five_names_or_more_than_half(new_class, players, solvers, named):
    (place,) = reveal_after(new_class(players), solvers)["top"]
    assert (place["count"], len(place["names"]), len(place["faces"])) == (solvers, named, named)


def test_a_tie_too_large_to_name_follows_the_leader_as_a_count(new_class):
    room = new_class(8)
    reveal_after(room, 8)
    room.host.ask("next")
    room.pupils[0].ask("answer", text="8/(3-8/3)")
    top = room.host.ask("next")["room"]["top"]
    assert [(place["rank"], place["count"], len(place["names"])) for place in top] == [(1, 1, 1), (2, 7, 0)]


def test_the_shared_goal_fills_and_shrinks_to_the_rounds_that_were_played(new_class):
    room = new_class(10, leaderboard=False)
    assert (
        reveal_after(room, 7)["together"]
        == room.pupils[9].state["room"]["together"]
        == {"solved": 7, "goal": 12}
    )
    assert room.host.ask("finish")["room"]["together"] == {"solved": 7, "goal": 6}


def test_every_device_is_told_who_won_the_round(new_class):
    room = new_class(6, scoring="first")
    board, first = reveal_after(room, 3), room.pupils[0].state["room"]["me"]
    assert (board["winner"]["names"], board["winner"]["faces"]) == ([first["name"]], [first["face"]])
    assert room.pupils[5].state["room"]["winner"] == board["winner"]


def test_only_the_first_few_solvers_light_up_with_their_own_faces(new_class):
    host = reveal_after(new_class(7), 6)["host"]
    assert (host["solved"], len(host["solvers"])) == (6, 3)


def test_a_pupil_has_their_own_face_and_a_name_to_match(new_class):
    (pupil,) = new_class(1).pupils
    me = pupil.state["room"]["me"]
    assert me["face"] == me["name"].split()[1].lower() == face_of(pupil.profile)


def test_every_face_has_a_drawing_of_its_own():
    assert len({drawing(f"pictures/faces/{face}.svg") for face in FACES}) == 100
