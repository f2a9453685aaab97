import os
import re
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.harness import TWENTYFOUR, Server, eventually

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals or scripts")


def test_a_busy_port_gets_a_clear_message(server):
    second = subprocess.run(
        [*TWENTYFOUR, "--port", str(server.port)], capture_output=True, text=True, timeout=60
    )
    assert second.returncode == 1
    assert f"Port {server.port} is already in use" in second.stderr


@posix_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_it_cleanly(own_server, stop):
    client = own_server.client()
    client.practise()
    own_server.process.send_signal(stop)
    assert client.close_code() == 1001
    assert own_server.process.wait(20) == 0
    assert own_server.log.read_text() == ""


@posix_only
def test_it_opens_the_browser_at_its_address(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o700)
    server = Server(tmp_path, env={**os.environ, "BROWSER": str(browser)})
    server.command.remove("--no-browser")
    with server:
        assert eventually(lambda: opened.exists() and opened.read_text()) == f"{server.url}/\n"


def test_the_wheel_serves_the_game_from_any_folder(tmp_path):
    root = Path(__file__).parents[2]
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=root, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    (tmp_path / "site/webapp/static/css/base.css").write_text("/* from the wheel */")
    with Server(tmp_path, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(tmp_path / "site")}) as server:
        sheet = re.search(r'href="([^"]+base\.css)"', server.get("/").read().decode())[1]
        assert server.get(sheet).read() == b"/* from the wheel */"
        assert server.client().practise()["status"] == "playing"
