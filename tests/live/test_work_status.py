"""What begun, stuck and finished mean, closing work, and the Work tab's list."""

import json
import time

import pytest

from tests.live.school import Teacher, solve
from webapp.game.people.classes import Task
from webapp.store import assignments, classes

DAY = 86_400
FOUR = "4,6_3,8_2,12_1,24"


@pytest.fixture
def teacher(house):
    return Teacher(house)


def at_work(teacher, name, work):
    (tab := teacher.signed_in(name)).ask("start", mode="assignment", assignment=work)
    return tab


def standing(teacher, work, name="Ana"):
    share = teacher.share(work, name)
    return share["status"], share["snag"], share["done"]


def play(tab, *outcomes):
    for is_solved in outcomes:
        solve(tab) if is_solved else tab.ask("reveal")
        tab.ask("next")


def move(tab):
    left, right, *_ = (card["id"] for card in tab.state["cards"])
    tab.ask("move", rev=tab.state["rev"], left=left, op="+", right=right)


def test_looking_is_not_a_beginning_and_a_first_move_is_even_when_taken_back(teacher):
    ana = at_work(teacher, "Ana", work := teacher.assign({"hands": "1,2,3,4"}))
    assert standing(teacher, work) == ("not_begun", None, 0)
    move(ana)
    ana.ask("undo")
    assert standing(teacher, work) == ("working", None, 0)


@pytest.mark.parametrize("task", [{"hands": "1,2,3,4"}, {"lesson": "3x8"}])
@pytest.mark.parametrize("hints", [0, 2])
def test_three_wrong_answers_or_hints_on_the_first_hand_are_stuck(teacher, task, hints):
    work, ana = teacher.assign(task), teacher.signed_in("Ana")
    ana.ask(
        "start",
        **({"mode": "lesson", **task} if "lesson" in task else {"mode": "assignment", "assignment": work}),
    )
    for count in range(3):
        assert standing(teacher, work)[0] == ("working" if count else "not_begun")
        ana.ask("hint") if count < hints else ana.refused("answer", text=f"100+{count}")
    share = teacher.share(work, "Ana")
    assert (share["snag"], share["wrong"], share["hints"]) == ("this_hand", 3 - hints, hints)
    assert teacher.work()[0]["stuck"] == 1
    solve(ana)
    assert standing(teacher, work)[0] != "stuck"


def test_giving_up_every_hand_is_not_finishing_and_those_hands_come_again(house, teacher):
    ana = at_work(teacher, "Ana", work := teacher.assign({"hands": FOUR}))
    play(ana, False, False, False, False)
    assert standing(teacher, work) == ("stuck", "too_few", 4)
    assert (teacher.work()[0]["finished"], ana.ask("facts")["homework"][0]["is_finished"]) == (0, False)
    assert (ana.state["deal"]["cards"], ana.state["to_solve"]) == ([4, 6], 2)
    play(ana, True, False, False, False)
    house.db.sql.execute("DELETE FROM games")  # the record alone knows which is next
    house.restart()
    teacher.tab, ana = house.tab("teacher"), at_work(teacher, "Ana", work)
    assert (ana.state["deal"]["cards"], ana.state["to_solve"]) == ([3, 8], 1)
    play(ana, True)
    assert (standing(teacher, work), ana.state["deal"]) == (("finished", None, 4), None)


def test_a_hand_that_was_played_out_for_her_is_not_solved_on_either_screen(teacher):
    ana = at_work(teacher, "Ana", work := teacher.assign({"hands": "1,2,3,4"}))
    assert any(ana.ask("hint")["hint"]["kind"] == "solution" for _ in range(5))
    assert (solve(ana)["solved"], teacher.share(work, "Ana")["solved"]) == (0, 0)
    assert ana.ask("next")["status"] == "playing"


def test_a_lesson_counts_each_hand_and_being_led_is_not_being_stuck(teacher):
    work, ana = teacher.assign({"lesson": "pairs-to-10"}), teacher.signed_in("Ana")
    ana.ask("start", mode="lesson", lesson="pairs-to-10")
    for done in range(1, 8):
        play(ana, True)
        assert standing(teacher, work) == ("working", None, done)
        assert ana.ask("facts")["homework"][0]["done"] == done
    play(ana, False, False)
    assert standing(teacher, work) == ("stuck", "latest_hands", 9)


def test_closed_work_is_hidden_keeps_its_report_and_loses_nothing(house, teacher):
    ana = at_work(teacher, "Ana", work := teacher.assign({"hands": FOUR}))
    play(ana, True)
    Teacher(house, "other").ask("close_work", assignments=[work])
    assert house.get(ana.device, "/waiting.json").json["work"]["id"] == work
    teacher.ask("close_work", assignments=[work])
    assert (ana.ask("facts")["homework"], house.get(ana.device, "/waiting.json").json["work"]) == ([], None)
    assert (
        teacher.signed_in("Ben").refused("start", mode="assignment", assignment=work) == "no_such_assignment"
    )
    play(at_work(teacher, "Ana", work), True)  # as after a reload
    teacher.ask("add_pupils", pupils="Di")
    assert (standing(teacher, work), teacher.work()[0]["pupils"]) == (("working", None, 2), 3)
    teacher.ask("close_work", assignments=[work], closed=False)
    assert [(each["id"], each["done"]) for each in ana.ask("facts")["homework"]] == [(work, 2)]


def test_all_late_work_is_closed_at_once_and_work_closed_in_time_is_never_late(teacher, monkeypatch):
    now = time.time()
    soon, far = (time.strftime("%Y-%m-%d", time.gmtime(now + days * DAY)) for days in (2, 30))
    early, *late = (teacher.assign({}, due=soon) for _ in range(4))
    others = {teacher.assign({}, due=far), teacher.assign({})}
    teacher.ask("close_work", assignments=[early])
    monkeypatch.setattr(time, "time", lambda: now + 9 * DAY)
    assert teacher.ask("class_work")["list"]["overdue"] == late[::-1]
    teacher.ask("close_work", assignments=[early, *late])
    assert {each["id"] for each in teacher.signed_in("Ana").ask("facts")["homework"]} == others
    assert [teacher.share(work, "Ana")["is_late"] for work in (early, late[0])] == [False, True]


def test_the_list_is_newest_first_and_small_with_everything_on_some_page(house, teacher, monkeypatch):
    now, sql = time.time(), house.db.sql
    with house.db.transaction():
        for ago in range(60, 0, -1):
            assignments.add(
                sql, classes.with_id(sql, teacher.id), f"{ago}", Task(), None, None, now - ago * DAY
            )
    for ago in (20.5, 2.5):
        monkeypatch.setattr(time, "time", lambda ago=ago: now - ago * DAY)
        teacher.open_room(title=f"{ago}")
    monkeypatch.setattr(time, "time", lambda: now)
    reply = teacher.ask("class_work", page=1)

    def titles(part):
        return " ".join((each["work"] or each["game"])["title"] for each in reply["list"][part])

    assert (titles("current"), titles("older")) == ("1 2 2.5 3 4 5 6", "17 18 19 20 20.5 21 22 23 24 25")
    assert len(json.dumps(reply)) < 8000
    assert (len(teacher.work()), len(teacher.games())) == (60, 2)
    assert teacher.ask("class_work", page=99)["list"]["page"] == 5
