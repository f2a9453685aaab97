"""Assignments, rooms for a class, groups, and the record."""

import json
import time
from datetime import UTC, datetime

import pytest

from solver import difficulty
from tests.live.school import Teacher, free_names, solve, tap

DAY = 86_400


@pytest.fixture
def clock(monkeypatch):
    """Noon in Greenwich on a Monday, until a test moves it."""
    now = [datetime(2030, 3, 11, 12, tzinfo=UTC).timestamp()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


@pytest.fixture
def teacher(house, clock):
    return Teacher(house, pupils="Ana\nBen\nCy\nDi", time_zone="America/Los_Angeles")


def shares(teacher, work):
    found = {each["pupil"]: each for each in teacher.report(work)["shares"]}
    return {
        name: (found[id]["status"], found[id]["is_late"]) for name, id in teacher.ids.items() if id in found
    }


def test_work_is_done_over_several_sittings_and_late_by_the_schools_midnight(house, teacher, clock):
    work = teacher.assign({"hands": "4,6_3,3,8,8_3,8"}, due="2030-03-11")
    other = teacher.assign({"count": 5}, pupils=[teacher.ids["Ana"]])
    ana, ben, cy = map(teacher.signed_in, ("Ana", "Ben", "Cy"))
    assert [each["id"] for each in ana.ask("facts")["homework"]] == [work, other]
    assert ben.refused("start", mode="assignment", assignment=other) == "no_such_assignment"
    for tab in (ana, ben, cy):
        tab.ask("start", mode="assignment", assignment=work)
        solve(tab) if tab is not cy else tab.ask("reveal")
        tab.ask("next")
        tab.say("answer", text="3+3+8+8")
    cy.ask("next")
    ana.ask("start", mode="assignment", assignment=other)
    house.restart()
    for name, hours in (("Ana", 18.9), ("Ben", 0.2)):
        clock[0] += hours * 3600
        tab = teacher.signed_in(name)
        assert tab.ask("start", mode="assignment", assignment=work)["deal"]["cards"] == [3, 3, 8, 8]
        for _ in range(2):
            solve(tab)
            tab.ask("next")
        assert (tab.state["status"], tab.state["solved"]) == ("over", 3)
    teacher.tab = house.tab("teacher")
    assert shares(teacher, work) == {
        "Ana": ("finished", False),
        "Ben": ("finished", True),
        "Cy": ("stuck", True),
        "Di": ("not_begun", True),
    }
    report = teacher.report(work)
    assert report["mistakes"] == [{"cards": [3, 3, 8, 8], "target": 24, "mistake": "3+3+8+8", "pupils": 3}]
    assert [each["cards"] for each in report["hands"]] == [[3, 3, 8, 8], [4, 6]]


def test_a_lesson_is_finished_when_each_stage_has_been_since_it_was_set(teacher):
    ana = teacher.signed_in("Ana")

    def stage(**which):
        ana.ask("start", mode="lesson", lesson="4x6", **which)
        for _ in range(5):
            solve(ana)
            ana.ask("next")

    stage()
    work = teacher.assign({"lesson": "4x6"})
    stage()
    stage()
    (homework,) = ana.ask("facts")["homework"]
    assert (homework["stage"], homework["done"], shares(teacher, work)["Ana"][0]) == (0, 10, "working")
    stage(stage=0)
    assert shares(teacher, work)["Ana"][0] == "finished"


def test_a_new_pupil_gets_the_classs_open_work_and_bad_work_is_refused(teacher, clock):
    teacher.assign({}, due="2030-03-11")
    work = teacher.assign({})
    clock[0] += 2 * DAY
    teacher.ask("add_pupils", pupils="Eve")
    assert [(each["id"] == work, each["pupils"]) for each in teacher.work()] == [(True, 5), (False, 4)]
    nothing = {"setup": {"rules": {"target": 999, "operators": "+"}}}
    assert teacher.refused("assign", title="x", task=nothing) == "nothing_to_deal"


def test_groups_are_suggested_from_skill_and_are_the_teachers_to_change(house, teacher):
    for name, pace in (("Ana", 0.7), ("Ben", 2), ("Cy", 5)):
        tab = teacher.signed_in(name)
        tab.ask("start", mode="practice")
        for _ in range(12):
            house.now += round(1000 * pace * difficulty(tab.state["deal"]["cards"]))
            solve(tab)
            tab.ask("next")
    assert [each["group"] for each in teacher.ask()["class"]["pupils"]] == [
        "stretch",
        "core",
        "support",
        "core",
    ]
    for wanted, group in (("core", "core"), ("suggested", "stretch")):
        teacher.ask("edit_pupil", pupil=teacher.ids["Ana"], group=wanted)
        assert teacher.pupil("Ana")["group"] == group


def grouped(teacher):
    for name, group in (("Ana", "support"), ("Ben", "stretch")):
        teacher.ask("edit_pupil", pupil=teacher.ids[name], group=group)
    return teacher.signed_in("Ana"), teacher.signed_in("Ben")


def says_a_group(tab):
    return any(
        word in json.dumps(tab.heard) for word in ("support", "stretch", '"easy"', '"hard"', '"expert"')
    )


def test_each_group_gets_its_own_hands_and_no_childs_screen_says_so(house, teacher):
    (ana, ben), (host, code) = grouped(teacher), teacher.open_room(by_group=True)
    desk = house.tab("teacher")
    desk.ask("host", code=code, at_desk=True)
    for tab in (ana, ben):
        tab.ask("join", code=code)
    assert host.ask("next")["cards"] == []
    easy, hard = (difficulty(tab.state["deal"]["cards"]) for tab in (ana, ben))
    assert easy < 7 < 10 < hard
    cards = " ".join(map(str, ben.state["deal"]["cards"]))
    assert ben.refused("solve", cards=cards) == "live_hand"
    solve(ana)
    ben.say("answer", text="1")
    house.wait(1.5)
    assert [(each["status"], len(each["tried"])) for each in desk.state["room"]["host"]["desk"]] == [
        *(("solved", 0), ("stuck", 1))
    ]
    solve(ben)
    house.wait(1)
    assert [sum(tab.state["room"]["counts"].values()) for tab in (ana, ben, host)] == [1, 1, 1]
    work = teacher.assign({"by_group": True})
    easy, hard = (
        difficulty(tab.ask("start", mode="assignment", assignment=work)["deal"]["cards"])
        for tab in (ana, ben)
    )
    assert easy < 7 < 10 < hard
    assert not any(map(says_a_group, (ana, ben, host)))


def test_a_tapped_name_gives_a_seat_for_one_game_and_none_of_the_history(house, teacher):
    host, code = teacher.open_room(title="Fractions", hands="4,6")
    tablet, other = house.tab("tablet"), house.tab("other")
    for tab in (tablet, other):
        tab.ask("join", code=code)
    assert not any(id in json.dumps(tablet.heard) for id in teacher.ids.values())
    assert tap(tablet, "Ana")["room"]["me"]["name"] == "Ana"
    assert tap(other, "Ana")["room"]["waiting_as"] == "Ana"
    host.ask("next")
    solve(tablet)
    host.ask("finish")
    assert (teacher.pupil("Ana")["solved"], house.tab("tablet").ask("progress")["rank"]["points"]) == (1, 0)
    assert house.tab("tablet").ask("profile")["name"] != "Ana"
    host.ask("play_again")
    assert len(free_names(tablet.state)) == 4
    assert [game["title"] for game in teacher.games()] == ["Fractions"] * 2


def test_a_name_taken_by_mistake_is_freed_by_the_teacher_or_by_the_card(house, teacher):
    host, code = teacher.open_room()
    wrong = house.tab("wrong")
    wrong.ask("join", code=code)
    tap(wrong, "Ana")
    house.wait(1)
    host.ask("who_played", game=host.state["room"]["host"]["id"], seat=1, to="nobody")
    tap(wrong, "Ben")
    assert teacher.signed_in("Ben").ask("join", code=code)["room"]["me"]["name"] == "Ben"
    assert free_names(wrong.state) == ["Ana", "Cy", "Di"]
    house.wait(1)
    assert [(each["name"], each["is_tapped"]) for each in host.state["room"]["host"]["roster"]] == [
        ("Ben", False)
    ]


def test_in_the_record_absent_is_not_zero(teacher, clock):
    ana, ben = teacher.signed_in("Ana"), teacher.signed_in("Ben")
    for tab in (ana, ben):
        tab.ask("start", mode="practice")
    solve(ana)
    clock[0] += 7 * DAY - 6 * 3600  # Monday in Greenwich, and still Sunday at the school
    ben.ask("skip")
    clock[0] += 8 * DAY
    assert teacher.ask("class_pupils", show="weeks")["weeks"] == ["2030-03-25", "2030-03-18", "2030-03-11"]
    assert [teacher.pupil(name)["weeks"] for name in ("Ana", "Ben", "Cy")] == [
        [[1, 1], None, None],
        [[0, 1], None, None],
        [None] * 3,
    ]
