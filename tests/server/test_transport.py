import socket
from contextlib import suppress

import gevent.socket
import pytest
import websocket

from webapp.server.transport import LARGEST_FRAME, LARGEST_OUTBOX, _Outbox


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_origin_is_refused(server, origin):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        server.client(origin=origin)


def test_deflate_is_declined(server):
    client = server.client(header=["Sec-WebSocket-Extensions: permessage-deflate"])
    assert "sec-websocket-extensions" not in client.socket.getheaders()


def test_an_oversized_frame_closes_the_socket(server):
    client = server.client()
    client.socket.send("x" * (LARGEST_FRAME + 1))
    assert client.close_code() == 1009


def test_a_frame_that_arrives_in_parts_is_not_taken_for_the_one_inside_it(server):
    client = server.client()
    inner = bytes([0x81, 0x80 | 15, 0, 0, 0, 0]) + b'{"type":"ping"}'
    outer = bytes([0x82, 0x80 | len(inner), 0, 0, 0, 0])
    client.socket.sock.sendall(outer)
    server.client().ask("ping")  # by now the first part has been read
    client.socket.sock.sendall(inner)
    assert client.close_code() == 1003


def test_a_binary_frame_closes_the_socket(server):
    client = server.client()
    client.socket.send_binary(b"{}")
    assert client.close_code() == 1003


def test_a_flood_closes_the_socket_and_a_burst_does_not(server):
    client = server.client()
    for _ in range(60):
        client.socket.send('{"type":"ping"}')
    assert client.ask("ping")["type"] == "pong"
    with suppress(OSError):
        for _ in range(2000):
            client.socket.send('{"type":"ping"}')
    assert client.close_code() == 1008


def test_nothing_follows_the_close_handshake(server):
    client = server.client()
    client.socket.send_close()
    assert client.socket.recv_frame().opcode == websocket.ABNF.OPCODE_CLOSE
    assert client.socket.sock.recv(100) == b""


def test_a_reader_that_stalls_is_cut_off_without_blocking_the_sender():
    ours, theirs = gevent.socket.socketpair()
    outbox = _Outbox(ours)
    for _ in range(8 * LARGEST_OUTBOX // 1024):
        outbox.sendall(b"x" * 1024)
        gevent.sleep(0)
    with pytest.raises(BrokenPipeError):
        ours.send(b"x", socket.MSG_DONTWAIT)
    outbox.flush()
    outbox.release()
    theirs.close()
