"""The recipe for a new mode in docs/architecture.md works as it is written."""

import re
import shutil
from pathlib import Path
from textwrap import dedent

from tests.harness import Server

ROOT = Path(__file__).parents[1]


def test_one_file_and_the_registry_give_a_mode_the_socket_storage_history_and_the_solvers_guard(tmp_path):
    for name in ("solver", "webapp", "templates", "static"):
        shutil.copytree(ROOT / name, tmp_path / name)
    doc = (ROOT / "docs/architecture.md").read_text("utf-8")
    source, path = re.search(r"```python\n( *# (\S+)\n.*?) *```", doc, re.S).groups()
    (tmp_path / path).write_text(dedent(source))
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
