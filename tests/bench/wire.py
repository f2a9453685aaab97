"""The least of a WebSocket and HTTP client, so that one process can be thousands of players."""

import asyncio
import re
from time import perf_counter

import msgspec

LOOPBACK = "127.0.0.1"
PATIENCE = 20
TEXT, CLOSE, PING, PONG = 1, 8, 9, 10
UPGRADE = (
    "Upgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dHdlbnR5LWZvdXIgYmVuYw==\r\n"
)


async def patiently(awaitable):
    """Unlike `wait_for` in Python 3.11, this never swallows a cancellation."""
    async with asyncio.timeout(PATIENCE):
        return await awaitable


def _request(port, path, cookie, headers, method="GET"):
    site = f"Host: {LOOPBACK}:{port}\r\nOrigin: http://{LOOPBACK}:{port}\r\n"
    return f"{method} {path} HTTP/1.1\r\n{site}Cookie: {cookie}\r\n{headers}\r\n".encode()


async def fetch(port, path, cookie="", method="GET"):
    """The status and the whole response."""
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    try:
        writer.write(_request(port, path, cookie, "Connection: close\r\n", method))
        response = await patiently(reader.read())
    finally:
        writer.close()
    return int(response[9:12]), response


async def new_cookie(port):
    _, response = await fetch(port, "/new-player", method="POST")
    return re.search(rb"Set-Cookie: ([^;]+)", response)[1].decode()


def frame(payload, opcode=TEXT):
    size = bytes([0x80 | len(payload)]) if len(payload) < 126 else b"\xfe" + len(payload).to_bytes(2)
    return bytes([0x80 | opcode]) + size + bytes(4) + payload  # a mask of zeros changes nothing


class Link(asyncio.Protocol):
    """One socket, with one question open at a time."""

    def __init__(self):
        self.state = None
        self.received = 0  # bytes
        self.round_trip = None  # of the latest reply, in seconds
        self.on_message = lambda message, at: None
        self.closed = asyncio.Event()
        self._buffer = b""
        self._is_open = False
        self._asked_at = 0
        self._reply = asyncio.get_running_loop().create_future()

    @classmethod
    async def open(cls, port, cookie=""):
        _, link = await asyncio.get_running_loop().create_connection(cls, LOOPBACK, port)
        link.transport.write(_request(port, "/ws", cookie, UPGRADE))
        if not await patiently(link._reply):
            raise ConnectionError("the handshake was refused")
        return link

    def ask(self, type, **fields):
        """A future of the reply. A lost socket gives an `error`."""
        self._reply = asyncio.get_running_loop().create_future()
        if self.closed.is_set():
            self.connection_lost(None)
        else:
            message = frame(msgspec.json.encode({"type": type, "id": 1, **fields}))
            self._asked_at = perf_counter()
            self.transport.write(message)
        return self._reply

    async def must(self, type, **fields):
        reply = await patiently(self.ask(type, **fields))
        assert reply["type"] != "error", reply
        return reply

    async def close(self):
        self.transport.write(frame((1000).to_bytes(2), CLOSE))
        await patiently(self.closed.wait())

    def connection_made(self, transport):
        self.transport = transport  # asyncio sets TCP_NODELAY

    def connection_lost(self, _):
        self.closed.set()
        self._answer({"type": "error", "reason": "closed"} if self._is_open else None)

    def data_received(self, data):
        at = perf_counter()
        self.received += len(data)
        data = self._buffer + data
        if not self._is_open and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            self._is_open = head.startswith(b"HTTP/1.1 101")
            self._answer(self._is_open)
        while self._is_open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            self._hear(data[0] & 0x0F, data[start:end], at)
            data = data[end:]
        self._buffer = data

    def _hear(self, opcode, payload, at):
        if opcode == PING:
            self.transport.write(frame(payload, PONG))
        elif opcode == CLOSE:
            self.transport.close()
        elif opcode == TEXT:
            message = msgspec.json.decode(payload)
            if message["type"] == "state":
                self.state = message
            self.on_message(message, at)
            if "re" in message or "id" in message:  # the echo sends the question back
                self.round_trip = at - self._asked_at
                self._answer(message)

    def _answer(self, reply):
        if not self._reply.done():
            self._reply.set_result(reply)
