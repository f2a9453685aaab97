"""A data folder that the first release wrote, beside what that release answered from it. Rewrite neither."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness import Server
from webapp.store.database import DATABASE, KEY

HERE = Path(__file__).parent
THEN = json.loads((HERE / "first-format-folder.json").read_text("utf-8"))


@pytest.fixture
def server(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / KEY).write_bytes(bytes(range(32)))
    shutil.copy(HERE / "first-format-folder.sqlite3", tmp_path / "data" / DATABASE)
    with closing(sqlite3.connect(tmp_path / "data" / DATABASE)) as sql, sql:
        sql.execute("UPDATE rooms SET at = strftime('%s')")  # or they would have expired by now
    with Server(tmp_path) as running:
        yield running


def part_like(now, then):
    """Without the fields that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: part_like(now[name], then[name]) for name in then.keys() & now.keys()}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(part_like, now, then))
    return now


def test_every_old_cookie_finds_its_games_rooms_history_and_reports_as_they_were(server):
    for download in THEN["downloads"]:
        text = server.get(download["path"], Cookie=download["cookie"]).read().decode("utf-8-sig")
        now, then = (list(csv.reader(each.splitlines())) for each in (text, download["text"]))
        # The first release left the hints of a round with no answer blank, where there were none.
        now, then = ([[cell or "0" for cell in row] for row in each] for each in (now, then))
        assert sorted(row[: len(then[0])] for row in now) == sorted(then)
    for state in THEN["states"]:
        reply = server.client(state["cookie"]).ask(**state["sent"])
        then = {name: part for name, part in state["reply"].items() if name != "streak"}  # now in `facts`
        for place in then.get("room", {}).get("top", []):
            place["names"] = []  # it named one of two, and so pointed at the other
        assert part_like(reply, then) == then
    assert "Bringing your data up to date" in server.log.read_text()
    assert "set aside" not in server.log.read_text()


def test_the_games_go_on_to_their_ends(server):
    _, _, daily, _, _, pupil, host, *_ = THEN["states"]
    clients = racer, late, teacher = [server.client(state["cookie"]) for state in (daily, pupil, host)]
    for client, state in zip(clients, (daily, pupil, host), strict=True):
        client.ask(**state["sent"])
    racer.ask("restart")
    assert [racer.solve()["status"] for _ in range(3)] == ["playing", "playing", "over"]
    assert late.ask("answer", text="(1+1+2)*6")["solved"] == 1
    reveal = teacher.until_state(lambda state: state["room"]["phase"] == "reveal")
    assert [each["text"] for each in reveal["room"]["host"]["mistakes"]] == ["1+1+2+6"]
    assert teacher.ask("next")["deal"]["cards"] == [3, 3, 8, 8]
