"""What waits for a pupil, and how she is told from her classmates."""

import time
from collections import Counter

import pytest

from tests.live.school import Game, Teacher
from webapp.game.people.faces import animal_of
from webapp.live.requests.waiting import LEFT_SECONDS, waiting_for


@pytest.fixture
def teacher(house):
    return Teacher(house)


def waiting(teacher, name="Ana"):
    return waiting_for(teacher.ids[name], teacher.house.hub)


def test_a_game_waits_while_it_would_let_her_in(teacher, house):
    assert waiting(teacher).code is None
    game = Game(teacher)
    assert waiting(teacher).code == game.code
    assert waiting(Teacher(house, "other teacher")).code is None
    assert house.get("stranger", "/waiting.json").json["code"] is None
    game.with_card("Ben")
    game.host.ask("remove", seat=1)
    assert waiting(teacher, "Ben").code is None
    game.with_card("Ana")
    game.lead("next", "finish")
    assert waiting(teacher).code is None
    game.lead("play_again")
    assert waiting(teacher).code == game.code
    assert Game(teacher).code == waiting(teacher).code != game.code


def test_the_next_piece_of_work_takes_the_place_of_one_that_has_gone(teacher):
    assert waiting(teacher).is_empty
    pieces = {teacher.assign({}), teacher.assign({})}
    while pieces:
        pieces.remove(work := waiting(teacher).work.id)
        teacher.ask("delete_assignment", assignment=work)
    assert waiting(teacher).is_empty


def test_a_game_that_its_host_has_left_stops_waiting(teacher, monkeypatch):
    game, later = Game(teacher), time.time() + LEFT_SECONDS + 5
    monkeypatch.setattr(time, "time", lambda: later)
    assert waiting(teacher).code == game.code
    game.host.close()
    assert waiting(teacher).code is None


def test_classmates_keep_faces_of_their_own(house):
    teacher = Teacher(house, pupils="\n".join(f"Ana{'x' * n}" for n in range(15)))
    teacher.ask("add_pupils", pupils="\n".join(f"Ben{'x' * n}" for n in range(15)))

    def faces():
        return {each["name"]: each["face"] for each in teacher.ask()["class"]["pupils"]}

    before = faces()
    assert len(set(before.values())) == 30
    assert sorted(Counter(map(animal_of, before.values())).values()) == [1] * 10 + [2] * 10
    teacher.signed_in("Ana").ask("edit_profile", face=before["Anax"])
    after = faces()
    assert len(set(after.values())) == 30
    assert animal_of(after["Ana"]) == before["Anax"]
    assert after | {"Ana": before["Ana"]} == before
    cards = house.get("teacher", f"/classes/{teacher.id}/cards").text
    assert all(f"/faces/{face}.svg" in cards for face in after.values())
