"""Requests that no browser would send, written straight to the port."""

import os
import socket
import struct
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.harness import PATIENCE, Server

HANDSHAKE = (
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
)
IMPATIENT = (
    "from gevent import monkey; monkey.patch_all();"
    "from webapp.cli import main; from webapp.server import handler; handler.REQUEST_SECONDS = 0.2; main()"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("handler")) as running:
        yield running


def request(path=b"/", more=b"", host=b"localhost", method=b"GET"):
    return b"%s %s HTTP/1.1\r\nHost: %s\r\n%s\r\n" % (method, path, host, more)


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), PATIENCE)


def status_of(server, data):
    with connect(server) as line:
        line.sendall(data)
        line.shutdown(socket.SHUT_WR)
        reply = line.makefile("rb").read()
    status = int(reply[9:12]) if reply else None
    assert status in (None, 101) or b"Content-Security-Policy" in reply
    assert server.log.read_text() == ""
    return status


@pytest.mark.parametrize(
    ("data", "status"),
    [
        *((request(host=host), 400) for host in (b"", b"[", b"[1.2]", b"a:99999", b"a; b", b"\xff", b"a..b")),
        (request(b"/\xff%ff%00"), 404),
        (request(b"//join//123456"), 308),
        (request(b"/worksheet?n=\xff"), 400),
        (request(b"/worksheet?n=%ff"), 400),
        (request(b"/" + b"x" * 9000), 414),
        (request(more=b'Cookie: twentyfour=\xff.\xfe; theme="\\777\r\n'), 200),
        (request(more=b"Cookie: " + b"x" * 70_000 + b"\r\n"), 400),
        (request(more=b"A: b\r\n" * 200), 400),
        (request(more=b"Content-Length: many\r\n"), 400),
        (request(b"/worksheet", b"Content-Length: 99999999999999999999\r\n", method=b"POST"), 413),
        (request(b"/worksheet", b"Transfer-Encoding: chunked\r\n", method=b"POST") + b"zz\r\n", 411),
        (request(b"/worksheet", b"Content-Length: 50\r\n", method=b"POST") + b"cut=short", None),
        (request(b"/ws"), 400),
        (request(b"/ws", HANDSHAKE, method=b"HEAD"), 400),
        (request(b"/ws", HANDSHAKE + b"Content-Length: 1\r\n") + b"x", 400),
        (request(b"/ws", HANDSHAKE + b"Sec-WebSocket-Protocol: \xff\r\n"), 400),
        (b"GET /ws HTTP/1.1\r\n" + HANDSHAKE + b"\r\n", 400),
        (b"GET /join/123456 HTTP/1\r\n\r\n", 400),
        (b"hello\r\n\r\n", 400),
        (b"\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03", None),
    ],
    ids=lambda value: repr(value)[:60],
)
def test_a_malformed_request_is_refused_quietly(server, data, status):
    assert status_of(server, data) == status


NOISE = st.binary(max_size=8) | st.text('%/:;,="[]*. \t\r\nq1-', max_size=8).map(str.encode)
PATHS = [
    b"",
    b"/",
    b"/ws?",
    b"/join/",
    b"/worksheet?hands=",
    b"/network?",
    b"/qr/123456.svg?url=",
    b"/report/",
]
NAMES = b"X Cookie Origin Upgrade Connection Accept-Encoding Accept-Language Content-Type Expect".split()


@given(
    method=st.sampled_from([b"GET", b"POST", b"HEAD", b"OPTIONS"]),
    path=st.tuples(st.sampled_from(PATHS), NOISE).map(b"".join),
    host=st.just(b"localhost") | NOISE,
    headers=st.lists(st.tuples(st.sampled_from(NAMES) | NOISE, NOISE), max_size=2),
    handshake=st.sampled_from([b"", HANDSHAKE]),
)
def test_no_request_is_a_fault(server, method, path, host, headers, handshake):
    more = handshake + b"".join(b"%s: %s\r\n" % header for header in headers)
    assert status_of(server, request(path, more, host, method)) != 500


def test_a_wrong_websocket_version_is_told_the_right_one(server):
    with connect(server) as client:
        client.sendall(request(b"/ws", HANDSHAKE.replace(b"13", b"8")))
        assert b"\r\nsec-websocket-version: 13\r\n" in client.recv(4096).lower()


def test_the_loop_that_windows_uses_has_nothing_to_warn_of(tmp_path):
    with Server(tmp_path, env={**os.environ, "GEVENT_LOOP": "libuv"}) as server:
        player = server.client()
        for _ in range(110):  # past the burst, so that it waits for fractions of a millisecond
            player.ask("solve", cards="4 6")
    assert server.log.read_text() == ""


def test_a_client_that_drops_leaves_no_trace(own_server):
    for data in (request(b"/history.csv"), request(b"/worksheet"), request(b"/ws", HANDSHAKE), b"GET /"):
        with connect(own_server) as line:
            line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            line.sendall(data)
    assert status_of(own_server, request(b"/worksheet")) == 200


def test_a_silent_client_is_let_go_but_a_player_is_not(tmp_path):
    with Server(tmp_path, command=[sys.executable, "-c", IMPATIENT]) as server:
        player = server.client()
        unsent_body = request(b"/worksheet", b"Content-Length: 9\r\n", method=b"POST")
        for data in (b"", b"GET / HTTP/1.1\r\nHost", unsent_body, request(b"/healthz")):
            with connect(server) as line:
                line.sendall(data)
                line.makefile("rb").read()  # returns when the server hangs up
        assert player.practise()["status"] == "playing"
        assert server.log.read_text() == ""
