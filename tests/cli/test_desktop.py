"""The app's start and stop, from source and with no window. tests/on_request/app_trial.py builds it."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from tests.harness import PATIENCE, Server, eventually
from webapp.desktop.game import Game
from webapp.languages import translations_for

APP = [sys.executable, "-m", "webapp.desktop"]


def followed(monkeypatch, port, folder):
    opened, said = [], []
    monkeypatch.setattr("webapp.desktop.game.open_in_browser", opened.append)
    options = ["--port", str(port), "--data", str(folder), "--no-browser"]
    game = Game(options, f"http://127.0.0.1:{port}/", opens_browser=True)
    game.follow(lambda line, _err: said.append(line))
    return game, opened, said


def test_a_second_start_opens_the_running_game_and_does_not_complain(server, monkeypatch, tmp_path):
    game, opened, said = followed(monkeypatch, server.port, tmp_path)
    assert (game.has_failed, game.notes, opened) == (False, [], [f"{server.url}/"])
    assert said == [f"Twenty-Four is already running at {server.url}/"]


def test_a_stranger_on_the_port_is_not_opened(monkeypatch, tmp_path):
    class Agreeable(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Agreeable) as stranger:
        Thread(target=stranger.handle_request, daemon=True).start()
        game, opened, _ = followed(monkeypatch, stranger.server_port, tmp_path)
    assert (game.has_failed, opened) == (True, [])
    assert game.notes[0].startswith(f"Port {stranger.server_port} is already in use")


def test_a_failure_is_kept_to_be_read_whatever_the_code_page(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    (tmp_path / "老师").touch()
    game, _, _ = followed(monkeypatch, 0, tmp_path / "老师")
    assert game.has_failed
    assert game.notes[0].startswith(f"Cannot keep data in {tmp_path / '老师'}")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the language is not in the environment")
def test_a_failure_is_in_the_systems_language(monkeypatch, tmp_path):
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    (tmp_path / "file").touch()
    game, _, _ = followed(monkeypatch, 0, tmp_path / "file")
    assert game.notes[0].startswith(f"No se pueden guardar datos en {tmp_path / 'file'}: no es una carpeta.")


def test_stop_ends_the_server_cleanly(tmp_path):
    game, said = Game(["--port", "0", "--data", str(tmp_path), "--no-browser"], "", opens_browser=False), []
    with ThreadPoolExecutor() as threads:
        following = threads.submit(game.follow, lambda line, _err: said.append(line))
        try:
            eventually(lambda: game.address)
        finally:
            game.stop()
        following.result(PATIENCE)
    assert (game.has_failed, said[1:]) == (False, ["Stopped."])


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a screen")
def test_the_server_does_not_outlive_the_app(tmp_path):
    pytest.importorskip("tkinter")
    with Server(tmp_path, command=APP, env={**os.environ, "DISPLAY": ""}) as app:
        player = app.client()
        player.practise()
        app.kill()
        assert player.close_code() == 1001


def test_a_command_is_run_as_from_source():
    assert subprocess.check_output([*APP, "check", "4 6", "4*6"], text=True) == "Right: that makes 24.\n"


@pytest.mark.parametrize(("system", "word"), [("es_MX", "Cerrar"), ("zh_CN", "关闭"), ("de_DE", "Close")])
def test_the_window_speaks_the_systems_language(system, word):
    assert translations_for(system).gettext("Close") == word
