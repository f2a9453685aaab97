import csv
import sqlite3
from contextlib import closing
from urllib.error import HTTPError

import pytest

from webapp.store.database import DATABASE


def stored_rows(server):
    with closing(sqlite3.connect(server.folder / "data" / DATABASE)) as sql:
        tables = [name for (name,) in sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        own = set(tables) - {"uptime", "calendar", "sqlite_sequence"}
        return sum(len(sql.execute(f"SELECT * FROM {table}").fetchall()) for table in own)


def test_looking_stores_nothing_and_erasing_leaves_nothing(own_server):
    player = own_server.client()
    for mode in ("sprint", "daily", "practice"):
        player.ask("start", mode=mode, look=True)
    assert stored_rows(own_server) == 0
    player.solve()
    page = own_server.client(player.cookie)
    assert page.ask("progress")["collected"] == 1
    assert page.ask("erase")["collected"] == 0
    assert stored_rows(own_server) == 0


def test_a_sprint_survives_kill_9_with_its_score_and_its_time(own_server):
    racer = own_server.client()
    racer.sprint()
    racer.solve()
    racer.solve()
    for _ in range(3):
        left = racer.until(lambda message: message["type"] == "tick")["remaining_ms"]
    own_server.kill()
    back = own_server.start().client(racer.cookie)
    state = back.ask("start", mode="sprint")
    assert (state["solved"], state["cards"], state["rev"]) == (2, racer.state["cards"], racer.state["rev"])
    assert left - 1000 < state["clock"]["remaining_ms"] < left + 2500
    assert back.ask("progress")["collected"] == 2


@pytest.mark.parametrize("mode", ["sprint", "daily"])
def test_the_solver_declines_a_live_hand_for_that_player_only(server, mode):
    racer = server.client()
    racer.ask("start", mode=mode)
    cards = racer.until_state(lambda state: state["status"] == "playing")["deal"]["cards"][::-1]
    typed = " ".join(map(str, cards))
    tab = server.client(racer.cookie)
    tab.practise(*cards)
    replies = [tab.ask("hint"), tab.ask("reveal"), tab.ask("solve", cards=typed)]
    assert [reply.get("reason") for reply in replies] == ["live_hand"] * 3
    assert tab.refused("solve", cards=f"{typed} 0") == "live_hand"
    with pytest.raises(HTTPError, match="400"):
        server.get(f"/worksheet?hands={typed.replace(' ', ',')}", Cookie=racer.cookie)
    assert server.client().ask("solve", cards=typed)["ways"]
    racer.ask("skip")
    assert tab.ask("hint")["hint"]


@pytest.mark.parametrize(
    "fields", [{"seconds": 61}, {"utc_offset_minutes": 841}, {"utc_offset_minutes": -721}]
)
def test_a_value_out_of_range_is_refused(server, fields):
    reply = server.client().ask("start", mode="sprint", **fields)
    assert next(iter(fields)) in reply["detail"]


def test_the_history_downloads_for_its_owner_only(server):
    player = server.client()
    player.practise(3, 3, 8, 8)
    player.solve()

    def rows(cookie):
        return list(
            csv.DictReader(server.get("/history.csv", Cookie=cookie).read().decode("utf-8-sig").splitlines())
        )

    assert [(row["Cards"], row["Answer"]) for row in rows(player.cookie)] == [("[3,3,8,8]", "8÷(3−8÷3)")]
    assert rows(server.cookie()) == []
