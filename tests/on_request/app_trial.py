"""Build the app for Linux and for Windows, and use it as a teacher would. docs/app.md says how to run it."""

import re
import socket
import sqlite3
import subprocess
from contextlib import closing, nullcontext

import pytest

from tests.checkout import carry_by_mac, copy_checkout
from tests.harness import eventually
from tests.on_request.playing import Started, play_a_lesson
from tests.on_request.systems import Linux, virtual_screen, windows


@pytest.fixture(scope="module", params=["linux", "windows"])
def system(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with (
        virtual_screen() as display,
        windows(folder, display) if request.param == "windows" else nullcontext(Linux(folder)) as running,
    ):
        running.env |= {"DISPLAY": display, "XDG_DATA_HOME": str(folder / "home")}
        yield running


@pytest.fixture(scope="module")
def app(system):
    checkout = copy_checkout(system.folder / "checkout")
    status, said = system.run(*system.python, system.path(checkout / "run.py"), "package")
    assert status == 0, said
    print(re.search("Built .*", said)[0])
    (archive,) = (checkout / "dist").iterdir()
    unpacked = system.folder / "José 老师"
    subprocess.run(["unzip", "-q", archive, "-d", unpacked], check=True)
    checkout.rename(system.folder / "out of reach")
    # Nor can it lean on Python's libraries, or on the system's time zones.
    system.env |= {"WINEPATH": "", "PYTHONTZPATH": ""}
    return system.program(carry_by_mac(unpacked) / "twentyfour/twentyfour")


def window(system, title):
    return eventually(lambda: system.run("xdotool", "search", "--onlyvisible", "--name", title)[1].strip())


def press_last_button(system, title):
    found = window(system, title)
    size = re.search(r"(\d+)x(\d+)", system.run("xdotool", "getwindowgeometry", found)[1])
    system.run("xdotool", "mousemove", "--window", found, *(str(int(side) - 44) for side in size.groups()))
    system.run("xdotool", "click", "1")


def test_a_double_click_opens_the_game_a_second_finds_it_and_the_window_stops_it(system, app, tmp_path):
    opened = tmp_path / "opened"
    opened.touch()
    browser = {"BROWSER": system.browser(opened)}
    with Started(app, system.env | browser) as game:
        game.serving()
        assert eventually(opened.read_text).split() == ["http://127.0.0.1:2424/"]
        assert system.run(*app, **browser) == (0, f"Twenty-Four is already running at {game.url}/\n")
        eventually(lambda: opened.read_text().split() == ["http://127.0.0.1:2424/"] * 2)
        player = play_a_lesson(game)
        press_last_button(system, "Twenty-Four is running")
        assert player.close_code() == 1001
        game.until_said("Stopped.")
        assert game.ended() == 0


def test_a_failure_stays_on_screen_until_it_is_closed(system, app):
    with socket.create_server(("127.0.0.1", 0)) as stranger:
        port = str(stranger.getsockname()[1])
        with Started([*app, "--port", port], system.env) as game:
            game.until_said(f"Port {port} is already in use")
            window(system, "Twenty-Four cannot run")
            assert game.process.poll() is None
            press_last_button(system, "Twenty-Four cannot run")
            assert game.ended() == 1


def test_its_pages_languages_time_zones_and_backups(system, app, tmp_path):
    data, copy, file = (system.path(tmp_path / name) for name in ("老师", "copy", "老师.zip"))
    with Started([*app, "serve", "--port", "0", "--no-browser", "--data", data], system.env) as game:
        game.serving()
        for language, word in (("en", "Menu"), ("es", "Menú"), ("zh", "菜单")):
            page = game.get("/", **{"Accept-Language": language}).read().decode()
            assert f'aria-label="{word}"' in page
        page += game.get("/worksheet").read().decode()
        assert all(game.get(name).read() for name in set(re.findall(r"/static/[\w/-]+\.[\w.-]+", page)))
        teacher = game.client()
        made = teacher.ask("new_class", name="5A", pupils="Ana\nBen", time_zone="Asia/Shanghai")["class"]
        assert b"Ana" in game.get(f"/classes/{made['id']}.csv", Cookie=teacher.cookie).read()
        assert game.get(f"/classes/{made['id']}.xlsx", Cookie=teacher.cookie).read(2) == b"PK"
        assert system.run(*app, "backup", file, "--data", data)[0] == 0
    assert system.run(*app, "restore", file, "--data", copy)[0] == 0
    with closing(sqlite3.connect(tmp_path / "copy/twentyfour.sqlite3")) as sql:
        assert sql.execute("SELECT name, time_zone FROM classes").fetchall() == [("5A", "Asia/Shanghai")]


def test_its_terminal_commands(system, app):
    assert re.fullmatch(r"twentyfour, version [\d.]+\n", system.run(*app, "--version")[1])
    assert "8/(3-8/3)\n1 solution" in system.run(*app, "solve", "3", "3", "8", "8")[1]
    assert "8/(3-8/3)" in system.run(*app, "solve", "--list", "-", input="3 3 8 8\n")[1]
    status, said = system.run(*app, "check", "1 2 8", "1+2*8")
    assert (status, "That makes 17, not 24." in said) == (1, True)
    status, said = system.run(*app, "play", input="(\nq\n")
    assert (status, "^" in said) == (0, True)
