"""Today knows what the teacher has already done about it."""

import time

import pytest

from tests.live.term import DAY, FRIDAY, play_term
from webapp.game.people import needs


@pytest.fixture
def ask(house, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: FRIDAY)
    monkeypatch.setattr(needs, "MOST_NEEDS", 10)  # nobody waits for a place
    term = play_term(house.db, 1, size=10, weeks=6)
    house.sign_in("laptop", term.teacher)
    tab = house.tab("laptop")
    return lambda type="class_today", **fields: tab.ask(type, **{"class": term.school_class.id, **fields})


def test_only_open_recent_work_for_her_alone_answers_a_need(ask, house):
    need = next(each for each in ask()["insight"]["needs"] if each["task"])
    her = need["pupil"]
    other = next(each["id"] for each in ask("class")["class"]["pupils"] if each["id"] != her)
    for pupils in (None, [her, other]):
        ask("assign", title="Not hers alone", task=need["task"], pupils=pupils)
    assert ask()["own_work"] == {}
    ask("assign", title="Hers", task=need["task"], pupils=[her])
    assert {pupil: work["title"] for pupil, work in ask()["own_work"].items()} == {her: "Hers"}
    house.db.sql.execute("UPDATE assignments SET at = at - ?", (15 * DAY,))
    assert ask()["own_work"] == {}


def test_the_topic_counts_as_set_until_its_work_is_closed(ask, house):
    task = ask()["insight"]["topic"]["task"]
    ask("assign", title="Other hands", task={"hands": "1,2,3,4_2,4,6,12_3,3,8,8"})
    assert ask()["topic_work"] is None
    ask("assign", title="These hands", task=task)
    work = ask()["topic_work"]
    assert work == ask("class_work")["list"]["current"][0]["work"]["id"]
    house.db.sql.execute("UPDATE assignments SET closed_at = at WHERE id = ?", (work,))
    assert ask()["topic_work"] is None


def test_a_pupil_with_work_under_way_gives_her_place_to_one_who_is_waiting(ask, monkeypatch):
    def named():
        return [each["pupil"] for each in ask()["insight"]["needs"]]

    first, second, *_ = ask()["insight"]["needs"]
    ask("assign", title="Hers", task={}, pupils=[first["pupil"]])
    assert named()[:2] == [first["pupil"], second["pupil"]]
    monkeypatch.setattr(needs, "MOST_NEEDS", 1)
    assert named() == [second["pupil"]]
