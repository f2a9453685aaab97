"""The recipes in docs/architecture.md work as they are written."""

import re
import shutil
from pathlib import Path
from textwrap import dedent

from tests.harness import Server

ROOT = Path(__file__).parents[1]


def follow(recipe, folder):
    for name in ("solver", "webapp", "templates", "static"):
        shutil.copytree(ROOT / name, folder / name)
    doc = (ROOT / "docs/architecture.md").read_text("utf-8").partition(f"## {recipe}")[2]
    source, path = re.search(r"```python\n( *# (\S+)\n.*?) *```", doc, re.S).groups()
    (folder / path).write_text(dedent(source))


def test_one_file_and_the_registry_give_a_format_its_seats_storage_and_report(tmp_path):
    follow("Adding a room format", tmp_path)
    registry = tmp_path / "webapp/game/room/formats.py"
    listed = registry.read_text().replace("| Tournament", "| Tournament | BigFinish")
    registry.write_text(f"from webapp.game.room.big_finish import BigFinish\n{listed}")
    with Server(tmp_path, cwd=tmp_path) as server:
        host, pupil = server.client(), server.client()
        room = host.ask("host", format="big_finish", rounds=1)["room"]
        pupil.ask("join", code=room["code"])
        host.ask("next")
        pupil.until_state(lambda state: state["status"] == "playing")
        pupil.solve()
        host.until_state(lambda state: state["room"]["phase"] == "reveal")
        server.kill()
        report = server.start().get(f"/report/{room['host']['id']}.csv", Cookie=host.cookie).read().decode()
        assert report.splitlines()[1].split(",")[1:3] == ["1", "3"]


def test_one_file_and_the_registry_give_a_mode_the_socket_storage_history_and_the_solvers_guard(tmp_path):
    follow("Adding a mode", tmp_path)
    registry = tmp_path / "webapp/game/modes/__init__.py"
    listed = registry.read_text().replace("    Room,\n", "    Room,\n    Three,\n")
    registry.write_text(f"from webapp.game.modes.three import Three\n{listed}")
    with Server(tmp_path, cwd=tmp_path) as server:
        player = server.client()
        player.ask("start", mode="three")
        assert player.ask("solve", cards=" ".join(player.values))["reason"] == "live_hand"
        player.solve()
        server.kill()
        player = server.start().client(player.cookie)
        assert player.ask("start", mode="three")["solved"] == 1
        assert [player.solve()["status"] for _ in range(2)] == ["playing", "over"]
        assert server.get("/history.csv", Cookie=player.cookie).read().decode().count(",Three hands,") == 3
        assert player.ask("start", mode="three")["solved"] == 0
