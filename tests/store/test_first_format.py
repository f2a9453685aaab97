"""A database of the first format opens whole in every release."""

import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from tests.live.house import House
from webapp.game.people.skill import NEWCOMER
from webapp.store.database import DATABASE, Database
from webapp.store.history import History

CODE = "156386"


@pytest.fixture
def house(tmp_path):
    shutil.copy(Path(__file__).with_name("first-format.sqlite3"), tmp_path / DATABASE)
    with closing(Database(tmp_path)) as db:
        yield House(db)


def values(state):
    return [card["value"] for card in state["cards"]]


def test_the_history(house):
    progress = house.tab("ann").ask("progress")
    assert (progress["collected"], progress["missed_count"]) == (7, 3)
    solved = house.db.sql.execute("SELECT count(answer) FROM attempts WHERE profile = 'ann'").fetchone()[0]
    assert progress["rank"]["points"] >= solved > 0
    assert sum(each["tried"] for each in progress["tricks"]) >= solved
    assert History(house.db.sql, "ann").skill() != NEWCOMER
    assert [(run["score"], run["setup"]["dealing"]["deck"]) for run in progress["sprints"]] == [(2, 9)]
    standard = {"target": 24, "operators": "+-*/", "fractions": True, "negatives": True}
    assert progress["missed"][-1] == {"cards": [3, 3, 8, 8], "rules": standard}
    history, day = History(house.db.sql, "ann"), date(2026, 12, 25)
    assert [bool(hand.answer) for hand in history.daily(day)] == [True] * 4 + [False]


def test_the_games_under_way(house):
    practice, sprint, daily = (
        house.tab("ann").ask("start", mode=mode, resume=True) for mode in ("practice", "sprint", "daily")
    )
    assert (values(practice), practice["hint"]["kind"]) == (["3", "3", "4"], "aim")
    assert (values(sprint), sprint["solved"], sprint["ghost"]) == (["1", "6", "5", "1"], 1, [4000, 8000])
    assert (daily["status"], daily["solved"]) == ("over", 4)
    teacher = house.tab("teacher")
    assert teacher.ask("start", mode="projector")["teams"] == [0, 1]
    assert list(map(bool, teacher.ask("back")["ways"])) == [True, False]


def test_the_room(house):
    board = house.tab("teacher").ask("host", code=CODE)["room"]
    assert (board["phase"], board["round"]) == ("round", 2)
    zoe, xiaolong = (house.tab(f"pupil {n}").ask("join", code=CODE) for n in range(2))
    assert (zoe["room"]["me"]["name"], zoe["solved"]) == ("Zoë", 1)
    assert (xiaolong["room"]["me"]["name"], values(xiaolong)) == ("李小龙", ["6", "8", "8"])


def test_a_stranger_does_not_bring_an_abandoned_room_back(house):
    house.db.sql.execute("UPDATE rooms SET used_at = strftime('%s') - 20 * 86400")
    house.wait(5)
    assert house.tab("stranger").refused("join", code=CODE) == "room_finished"
