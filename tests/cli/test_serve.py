import os
import re
import signal
import socket
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.harness import PATIENCE, TWENTYFOUR, Server, eventually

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


@posix_only
def test_a_text_browser_gets_no_terminal_and_holds_nothing_up(tmp_path):
    heard, gate, browser = tmp_path / "heard", tmp_path / "gate", tmp_path / "browser"
    os.mkfifo(gate)
    browser.write_text(f'#!/bin/sh\necho screenful\nread key\necho "[$key]" > "{heard}"\ncat "{gate}"\n')
    browser.chmod(0o700)
    server = Server(tmp_path, env={**os.environ, "BROWSER": str(browser)}, stdin=subprocess.PIPE)
    server.command.remove("--no-browser")
    with server:
        assert eventually(lambda: heard.exists() and heard.read_text()) == "[]\n"
        try:
            assert server.client().practise()["status"] == "playing"
        finally:
            gate.write_text("")
        server.process.terminate()
        assert server.process.communicate()[0] == "Stopped.\n"


@pytest.mark.parametrize("listening", [["--lan"], ["--host", "::"]])
def test_it_answers_at_the_addresses_that_it_prints(tmp_path, listening):
    if "::" in listening and not socket.has_dualstack_ipv6():
        pytest.skip("needs IPv6")
    command = [*TWENTYFOUR, *listening, "--port", "0", "--no-browser", "--data", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            for url in re.findall(r"http://\S+", process.stdout.readline() + process.stdout.readline()):
                with build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as response:
                    assert response.status == 200
        finally:
            process.terminate()
            process.communicate()
    assert process.returncode == 0


def test_the_wheel_serves_the_game_from_any_folder(tmp_path):
    root = Path(__file__).parents[2]
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=root, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    (tmp_path / "site/webapp/static/dist/game.css").write_text(".from-the-wheel {}")
    with Server(tmp_path, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(tmp_path / "site")}) as server:
        sheet = re.search(r'href="([^"]+game\.css)"', server.get("/").read().decode())[1]
        assert b".from-the-wheel {}" in server.get(sheet).read()
        assert server.client().practise()["status"] == "playing"
