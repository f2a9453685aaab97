"""A database in format 2, written by the code that introduced it, opens whole."""

import json
import shutil
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from tests.live.house import House
from tests.live.school import listed, solve
from webapp.store.database import DATABASE, Database

FIXTURE = Path(__file__).with_name("second-format.sqlite3")
FACTS = json.loads(FIXTURE.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture
def house(tmp_path):
    shutil.copy(FIXTURE, tmp_path / DATABASE)
    with closing(Database(tmp_path)) as db:
        yield House(db)
        assert db.sql.execute("SELECT what, why FROM set_aside").fetchall() == []


@pytest.mark.parametrize("game", FACTS["games"], ids=lambda game: game["name"])
def test_each_game_is_as_it_was_left(house, game):
    state = house.tab(game["device"]).ask(**game["opening"])
    assert {key: state.get(key) for key in game["state"]} == game["state"]


def test_the_class_keeps_its_keys_its_work_and_its_record(house):
    view = house.tab("teacher").ask("class", **{"class": FACTS["class"]})["class"]
    ask = partial(house.tab("teacher").ask, **{"class": FACTS["class"]})
    solved = {each["id"]: each["figures"]["solved"] for each in ask("class_pupils", show="all")["pupils"]}
    assert [[each["name"], each["key"], solved[each["id"]]] for each in view["pupils"]] == FACTS["pupils"]
    assert ([each["title"] for each in listed(ask, "work")], len(listed(ask, "game"))) == (["Week 1"], 2)


def test_a_tournament_goes_on_from_between_its_stages(house):
    host, pupil, code = house.tab("teacher"), house.tab("tablet of Ana"), FACTS["tournament"]
    host.ask("host", code=code)
    points = pupil.ask("join", code=code)["room"]["me"]["points"]
    host.ask("next")
    solve(pupil)
    host.ask("next")
    assert 0 < points < pupil.state["room"]["me"]["points"]
