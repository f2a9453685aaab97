"""Try the recipe in docs/nginx.md for real, on loopback. Give pytest this file alone to run it."""

import getpass
import re
import shlex
import socket
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest
import segno
from playwright.sync_api import expect, sync_playwright

from e2e.browser import launch
from e2e.player import Player
from e2e.room import join, open_room
from tests.harness import PATIENCE, Server, eventually
from tools.install import service
from tools.install.choices import Choices

PAGE = (Path(__file__).parents[2] / "docs/nginx.md").read_text("utf-8")
# Stands in for Debian's nginx.conf, so that nothing outside the trial's folder is touched.
SURROUNDINGS = """daemon off; user {user}; pid nginx.pid; events {{}}
http {{ client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path other; uwsgi_temp_path other;
scgi_temp_path other; {site} }}"""


def recipe(containing, changes):
    blocks = [*re.findall(r"```\w+\n(.*?)```", PAGE, re.S), service.unit(Choices("24.school.example"))]
    (text,) = [block for block in blocks if containing in block]
    return re.sub("|".join(map(re.escape, changes)), lambda found: str(changes[found[0]]), text)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def site(tmp_path):
    """The public address, and the port that redirects to it."""
    plain, secure, inner = free_port(), free_port(), free_port()
    changes = {
        "https://24.school.example": f"https://localhost:{secure}",
        "24.school.example": "localhost",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "2424": inner,
        "/etc/ssl/twentyfour": tmp_path,
        "/var/log/nginx": tmp_path,
        "/var/lib/twentyfour": tmp_path / "data",
    }
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    config = tmp_path / "nginx.conf"
    config.write_text(SURROUNDINGS.format(user=getpass.getuser(), site=recipe("proxy_pass", changes)))
    server = Server(
        tmp_path, *shlex.split(re.search(r"ExecStart=\S+ serve (.*)", recipe("[Unit]", changes))[1])
    )
    server.port = inner
    with server, subprocess.Popen(["nginx", "-p", tmp_path, "-c", config, "-e", "stderr"]) as nginx:
        try:
            eventually(lambda: is_listening(secure))
            yield f"https://localhost:{secure}", plain
        finally:
            nginx.terminate()
    assert server.log.read_text() == ""


def test_plain_http_is_sent_to_https(site):
    url, plain = site
    line = HTTPConnection("127.0.0.1", plain, timeout=PATIENCE)
    line.request("GET", "/join/123456")
    assert line.getresponse().headers["Location"] == f"{url}/join/123456"


def test_a_class_plays_through_nginx(site):
    url, sockets, errors = site[0], [], []
    with sync_playwright() as playwright:
        browser = launch(playwright)
        teacher, pupil = (Player(browser.new_page(ignore_https_errors=True), url) for _ in range(2))
        for page in (teacher.page, pupil.page):
            page.on("websocket", lambda opened: sockets.append(opened.url))
            page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        pupil.open().solve()
        pupil.sees_status("solved")
        (cookie,) = [
            each for each in pupil.page.context.cookies() if re.fullmatch(r"twentyfour-\w{8}", each["name"])
        ]
        assert (cookie["secure"], cookie["httpOnly"], cookie["sameSite"]) == (True, True, "Lax")

        code = open_room(teacher)
        expect(teacher.page.locator(".url")).to_have_text(f"{url.removeprefix('https://')}/join")
        expect(teacher.button("Let other devices join")).to_have_count(0)
        drawn = teacher.page.locator(".qr").evaluate("async image => (await fetch(image.src)).text()")
        wanted = segno.make(f"{url}/join/{code}", error="m", micro=False).svg_inline(border=4)
        assert re.findall(r' d="([^"]+)"', wanted)[-1] in drawn
        teacher.sees(join(pupil, code))
        assert pupil.page.evaluate("async () => (await fetch('/new-player', {method: 'POST'})).status") == 204
    assert (set(sockets), errors) == ({f"{url.replace('https', 'wss')}/ws"}, [])


def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "twentyfour.service"
    unit.write_text(recipe("[Unit]", {"/opt/twentyfour/bin/twentyfour": sys.executable}))
    verdict = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (verdict.returncode, verdict.stderr) == (0, "")
