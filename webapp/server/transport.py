"""The mends to flask-sock and simple-websocket, which touch undocumented attributes of both."""

import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent
from simple_websocket import ConnectionClosed

from webapp.server.frames import short_text_in, text_frame
from webapp.server.waiting import OneSocketSelector, OneWaiterEvent

LARGEST_FRAME = 32 * 1024
LARGEST_OUTBOX = 512 * 1024
LONGEST_BACKLOG = 100  # messages received and not yet answered
CLOSING_SECONDS = 1
SOCKET_OPTIONS = {
    "max_message_size": LARGEST_FRAME,
    "ping_interval": 20,
    "receive_bytes": 1024,  # all the frames in one read are parsed before anyone else has a turn
    "event_class": OneWaiterEvent,
    "selector_class": OneSocketSelector,
}

NORMAL, GOING_AWAY, UNSUPPORTED_DATA, POLICY_VIOLATION = 1000, 1001, 1003, 1008


def decline_deflate(environ: dict[str, Any]) -> None:
    """Call before the handshake: simple-websocket accepts any offer of deflate, which doubles the memory."""
    environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)


class _Outbox:
    """Stands in for simple-websocket's socket, so that frames, pings and pongs share one bounded writer."""

    def __init__(self, sock: Any) -> None:
        self._sock = sock
        self._frames: deque[bytes] = deque()
        self._size = 0
        self._writer: Any = None  # a greenlet, only while frames are waiting

    def fileno(self) -> int:
        return int(self._sock.fileno())

    def recv(self, size: int) -> bytes:
        return bytes(self._sock.recv(size))

    def sendall(self, frame: bytes) -> None:
        if not self._frames:
            frame = frame[self._send_at_once(frame) :]
        self._size += len(frame)
        if self._size > LARGEST_OUTBOX:
            self.cut()
        elif frame:
            self._frames.append(frame)
            if self._writer is None:
                self._writer = gevent.spawn(self._write)

    def _send_at_once(self, frame: bytes) -> int:
        """How many bytes the system takes without waiting: nearly always all of them."""
        try:
            return int(self._sock.send(frame, timeout=0.0))
        except OSError:  # full, or broken, which the writer will find
            return 0

    def close(self) -> None:
        """The reader is done. Frames may still be waiting, so the socket closes in `release`."""

    def _write(self) -> None:
        try:
            while self._frames:
                # It stays in the queue until it is out, so that no later frame overtakes it.
                self._sock.sendall(self._frames[0])
                self._size -= len(self._frames.popleft())
        except OSError:
            self.cut()
        finally:
            self._writer = None

    def cut(self) -> None:
        with suppress(OSError):
            self._sock.shutdown(socket.SHUT_RDWR)

    def flush(self) -> None:
        if (writer := self._writer) is not None:
            writer.join(CLOSING_SECONDS)
            writer.kill()

    def drain(self) -> None:
        """Read to the end: closing on unread data resets the connection, and the close frame is lost."""
        with suppress(OSError), gevent.Timeout(CLOSING_SECONDS, False):
            self._sock.shutdown(socket.SHUT_WR)
            while self._sock.recv(LARGEST_FRAME):
                gevent.sleep(0.001)

    def release(self) -> None:
        # Shut down, not just closed: pywsgi would write an HTTP response on its own descriptor.
        self.cut()
        self._sock.close()


class Channel:
    """A websocket whose `send` never blocks and never raises."""

    def __init__(self, ws: Any) -> None:
        self._ws = ws
        self.on_arrival: Callable[[str], bool] | None = None
        self._outbox = ws.sock = _Outbox(ws.sock)
        self._handle_events = ws._handle_events
        ws._handle_events = self._handle_events_within_bounds
        self._decoder = ws.ws.connection._proto._frame_decoder
        self._data = b""
        self._feed, ws.ws.receive_data = ws.ws.receive_data, self._hold

    def _hold(self, data: bytes) -> None:
        self._data = data

    def _read_frames(self) -> bool:
        is_between_messages = (
            not (self._decoder.header or self._decoder.buffer) and self._ws.incoming_message is None
        )
        if is_between_messages and (text := short_text_in(self._data)):
            self._ws.input_buffer.append(text)
            self._ws.event.set()
            return True
        self._feed(self._data)
        return bool(self._handle_events())

    def _handle_events_within_bounds(self) -> bool:
        """Runs in the reader after each read, and tells it whether to go on."""
        was_open, waiting = self._ws.connected, self._ws.input_buffer
        earlier = len(waiting)
        going_on = self._read_frames()
        if takes := self.on_arrival:
            waiting[earlier:] = [
                each for each in waiting[earlier:] if not (isinstance(each, str) and takes(each))
            ]
        if going_on and len(self._ws.input_buffer) > LONGEST_BACKLOG:
            self.close(POLICY_VIOLATION, "Too many messages")
            return False
        return bool(going_on and was_open)

    @property
    def is_open(self) -> bool:
        return bool(self._ws.connected)

    def send(self, text: str) -> None:
        if self._ws.connected:
            self._outbox.sendall(text_frame(text))

    @property
    def has_more(self) -> bool:
        return bool(self._ws.input_buffer)

    def receive(self) -> str | None:
        """The next text frame, or None once the socket has closed."""
        try:
            frame = self._ws.receive()
        except ConnectionClosed:
            return None
        if isinstance(frame, str):
            return frame
        self.close(UNSUPPORTED_DATA, "Text frames only")
        return None

    def hang_up(self) -> None:
        self.close(GOING_AWAY)

    def close(self, code: int, why: str = "") -> None:
        if self._ws.connected:
            self._ws.close(code, why)
            self._ws.input_buffer.clear()
            self._ws.event.set()

    def finish(self) -> None:
        """End the close handshake and free the socket. Call last, from the connection's own greenlet."""
        self.close(NORMAL)
        self._outbox.flush()
        self._ws.thread.join(CLOSING_SECONDS)
        if not self._ws.thread.is_alive():
            self._outbox.drain()
        self._outbox.cut()
        self._ws.thread.join(CLOSING_SECONDS)
        self._outbox.release()
        del (
            self._ws._handle_events,
            self._ws.ws.receive_data,
        )  # reference cycles, which would wait for the collector
