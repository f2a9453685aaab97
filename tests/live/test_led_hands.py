"""A lesson that leads shows the first moves unasked. Those hands say nothing of what a child finds hard."""

import time
from datetime import UTC, datetime

import pytest

from tests.live.school import Teacher, solve
from webapp.wording.for_parents import ROWS

NOW, WEEK = datetime(2030, 3, 15, 12, tzinfo=UTC).timestamp(), 7 * 86_400


@pytest.fixture
def teacher(house, monkeypatch):
    """Her pupils solve every hand: in practice one week, and in the lesson that she sets the next."""

    def play(hands, **opening):
        for name in teacher.ids:
            tab = teacher.signed_in(name)
            tab.ask("start", **opening)
            for _ in range(hands):
                house.wait(3)
                solve(tab)
                tab.ask("next")

    monkeypatch.setattr(time, "time", lambda: NOW - WEEK)
    teacher = Teacher(house, pack="make-10", time_zone="UTC")
    play(12, mode="practice")
    monkeypatch.setattr(time, "time", lambda: NOW)
    teacher.assign({"lesson": "pairs-to-10"})
    play(15, mode="lesson", lesson="pairs-to-10")
    play(1, mode="practice")
    return teacher


def test_parents_are_not_told_of_a_fall(house, teacher):
    page = house.get("teacher", f"/classes/{teacher.id}/parents").text
    assert [name for name, row in ROWS.items() if str(row.sentence) in page] == ["all"]


def test_today_finds_nothing_to_teach(teacher):
    assert teacher.ask("class_today")["insight"]["topic"] is None


def test_first_steps_makes_no_trick_look_weak(house):
    teacher = Teacher(house, "another teacher")
    ana = teacher.signed_in("Ana", "another tablet")
    ana.ask("start", mode="lesson", lesson="first-steps")
    for _ in range(15):
        solve(ana)
        ana.ask("next")
    assert all(each["unaided"] == each["tried"] for each in teacher.pupil("Ana")["tricks"])


def test_the_report_names_no_hard_hands(teacher):
    (work,) = teacher.work()
    assert (work["finished"], teacher.report(work["id"])["hands"]) == (3, [])
