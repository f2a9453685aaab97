"""A page left open while the server is upgraded."""

import shutil
from pathlib import Path

import pytest

from e2e.player import Network
from tests.harness import Server

ROOT = Path(__file__).parents[1]


@pytest.fixture
def release(tmp_path):
    """A server that runs from its own copy of the source."""
    for name in ("solver", "webapp", "templates", "static"):
        shutil.copytree(ROOT / name, tmp_path / name)
    with Server(tmp_path, cwd=tmp_path) as server:
        yield server


@pytest.fixture
def player(new_player, release):
    player = new_player(at=release).open()
    player.press(*"3/2")
    player.sees_cards(3, "8/3", 8)
    player.page.wait_for_function("() => document.querySelector('[role=timer]').textContent.trim() >= '0:01'")
    player.loads = []
    player.page.on(
        "request", lambda request: request.is_navigation_request() and player.loads.append(request)
    )
    return player


def upgrade(server):
    server.kill()
    with (server.folder / "static/dist/socket.js").open("a") as script:
        script.write('document.body.dataset.release = "new";\n')
    server.start()


def wins(player):
    player.sees_cards(3, "8/3", 8)
    player.press(*"1-2", *"4/2")
    player.sees_status("solved")


def test_an_upgrade_reloads_the_page_once_and_the_game_goes_on(player, release):
    upgrade(release)
    player.page.wait_for_selector("body[data-release=new]")
    wins(player)
    assert len(player.loads) == 1


def test_a_plain_restart_reloads_nothing(player, release):
    release.kill()
    release.start()
    wins(player)
    assert player.loads == []


def test_a_reload_that_does_not_help_is_not_repeated(player, release):
    player.page.route("**/healthz", lambda route: route.fulfill(headers={"X-Build": "another"}))
    network = Network(player.page)
    with player.page.expect_event("load"):
        release.kill()
        release.start()
    player.sees_status("playing")
    network.cut()
    wins(player)
    assert len(player.loads) == 1
