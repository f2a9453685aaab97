import json
import subprocess

import pytest
import websocket
from werkzeug import Request, Response
from werkzeug.test import Client

from tests.harness import TWENTYFOUR, Server
from webapp.network import as_origin
from webapp.server.proxy import BehindProxy

PUBLIC = "https://24.school.example"
FORWARDED = {"X-Forwarded-For": "203.0.113.1, 192.0.2.9", "X-Forwarded-Proto": "https"}


@pytest.mark.parametrize(
    ("given", "origin"),
    [("HTTPS://24.School.example:443/", PUBLIC), ("http://[::1]:8080", "http://[::1]:8080")],
)
def test_the_public_url_is_written_as_browsers_write_it(given, origin):
    assert as_origin(given) == origin


@pytest.mark.parametrize(
    "url", ["", "school.example", "https://", "https://a b", "https://a:x", "https://me@a", "https://a?b"]
)
def test_a_bad_public_url_is_refused(url):
    with pytest.raises(ValueError, match=r"must start|cannot be read|no path"):
        as_origin(url)


@pytest.mark.parametrize(
    ("options", "words"),
    [(["--public-url", f"{PUBLIC}/game"], "no path"), (["--proxy", "127.0.0.2"], "needs --public-url")],
)
def test_a_wrong_call_says_why(tmp_path, options, words):
    call = subprocess.run(
        [*TWENTYFOUR, "--data", tmp_path, *options], capture_output=True, text=True, timeout=60
    )
    assert (call.returncode, words in call.stderr) == (2, True)


@pytest.mark.parametrize(
    ("proxy", "peer", "seen"),
    [
        (None, "127.0.0.1", f"192.0.2.9 {PUBLIC}/"),
        (None, "::ffff:127.0.0.1", f"192.0.2.9 {PUBLIC}/"),
        (None, "192.0.2.5", "192.0.2.5 http://localhost/"),
        ("192.0.2.5", "192.0.2.5", f"192.0.2.9 {PUBLIC}/"),
        ("192.0.2.5", "127.0.0.1", "127.0.0.1 http://localhost/"),
    ],
)
def test_only_the_proxy_is_believed(proxy, peer, seen):
    echo = Request.application(lambda request: Response(f"{request.remote_addr} {request.host_url}"))
    client = Client(BehindProxy(echo, PUBLIC, proxy))
    assert client.get(headers=FORWARDED, environ_base={"REMOTE_ADDR": peer}).text == seen


def test_without_a_public_url_nobody_is_believed(server):
    assert "Secure" not in server.get("/", **FORWARDED).headers["Set-Cookie"]


def test_behind_a_proxy_the_game_lives_at_the_public_address(tmp_path):
    with Server(tmp_path, "--public-url", PUBLIC) as server:
        headers = server.get("/", **FORWARDED).headers
        assert "; Secure" in headers["Set-Cookie"]
        assert "max-age" in headers["Strict-Transport-Security"]
        assert headers["Content-Security-Policy"].endswith("wss://24.school.example")
        assert json.load(server.get("/network")) == {"urls": [PUBLIC], "can_open": False}
        assert server.client(origin=PUBLIC, header=FORWARDED).practise()["status"] == "playing"
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            server.client(origin="http://24.school.example", header=FORWARDED)
