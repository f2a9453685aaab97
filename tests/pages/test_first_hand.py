"""The hand that comes in the page, and what a phone's home screen needs."""

import json
import re
import sqlite3
from contextlib import closing

from webapp.store.database import DATABASE


def visit(server, path="/", **headers):
    with server.get(path, **headers) as response:
        found = re.search(r"data-first-state='(.*?)'", response.read().decode())
        return found and json.loads(found[1]), response.headers["Set-Cookie"].split(";")[0]


def test_a_new_player_gets_an_easy_hand_from_1_to_9_and_nothing_is_stored(own_server):
    states = [visit(own_server)[0] for _ in range(30)]
    assert {state["level"] for state in states} == {"easy"}
    assert max(max(state["deal"]["cards"]) for state in states) <= 9
    assert len({tuple(state["deal"]["cards"]) for state in states}) > 10
    with closing(sqlite3.connect(own_server.folder / "data" / DATABASE)) as sql:
        assert sql.execute("SELECT count(*) FROM profiles").fetchone() == (0,)


def test_the_socket_takes_up_that_very_hand_and_a_later_page_brings_none(server):
    state, cookie = visit(server)
    player = server.client(cookie)
    opened = player.practise(shown={**state["deal"], "ms": 2500})
    assert opened["clock"]["elapsed_ms"] >= 2500
    assert (opened["deal"], opened["cards"], opened["rev"]) == (state["deal"], state["cards"], state["rev"])
    assert visit(server, Cookie=cookie)[0] is None
    assert visit(server, "/?cards=3,3,8,8")[0] is None


def test_a_chosen_setup_comes_in_the_page_in_place_of_a_newcomers_hand(server):
    _, cookie = visit(server)
    server.client(cookie).ask("choose_setup", setup={"dealing": {"count": 3}})
    assert len(visit(server, Cookie=cookie)[0]["cards"]) == 3
    with server.get("/", Cookie=cookie) as response:
        setup = re.search(r"data-setup='(.*?)'", response.read().decode())
    assert json.loads(setup[1])["dealing"]["count"] == 3


def test_on_a_new_day_the_hand_is_fresh_and_the_old_one_is_not_a_miss(server):
    player = server.client()
    old = player.practise()["deal"]["name"]
    player.ask("hint")
    state = player.practise(new_day=True)
    assert (state["deal"]["name"] != old, state["hint"]) == (True, None)
    facts = player.ask("facts")
    assert (facts["missed"], facts["daily"], facts["best_sprint"]) == (0, "waiting", None)


def test_the_manifests_icons_are_pictures_of_the_size_that_it_says(server):
    icons = json.load(server.get("/manifest.webmanifest"))["icons"]
    widths = [int.from_bytes(server.get(icon["src"]).read()[16:20]) for icon in icons]
    assert (
        [f"{width}x{width}" for width in widths]
        == [icon["sizes"] for icon in icons]
        == ["192x192", "512x512"]
    )
