"""One HTTP connection: pywsgi's handler, bounded in time and size, and quiet about what clients get wrong."""

import logging
from contextlib import suppress
from io import BytesIO
from socket import IPPROTO_TCP, SHUT_WR, TCP_NODELAY
from typing import Any

import gevent
from gevent.pywsgi import Input, WSGIHandler

from webapp.pages.security import HEADERS, LARGEST_BODY

REQUEST_SECONDS = 30.0  # for a whole request to arrive, so that a trickle gains nothing
SEND_SECONDS = 60
LINGER_SECONDS = 2
TLS_GREETING = b"\x16"
log = logging.getLogger(__name__)


def _bare_response(status: str) -> bytes:
    """For what is too broken to reach the app."""
    headers = {**HEADERS, "Content-Type": "text/plain", "Content-Length": len(status), "Connection": "close"}
    lines = [f"HTTP/1.1 {status}", *(f"{name}: {value}" for name, value in headers.items()), "", status]
    return "\r\n".join(lines).encode()


class Handler(WSGIHandler):  # type: ignore[misc]
    close_connection: bool

    def handle(self) -> None:
        with suppress(OSError):
            self.socket.settimeout(SEND_SECONDS)
            # Or each response on a kept connection waits 40 ms between its head and its body.
            self.socket.setsockopt(IPPROTO_TCP, TCP_NODELAY, 1)
            super().handle()

    def handle_one_request(self) -> bool | None:
        """True keeps the connection for another request."""
        self._has_unread_input = False
        self._deadline = gevent.Timeout.start_new(REQUEST_SECONDS, TimeoutError("No whole request arrived"))
        try:
            if self.rfile.closed or self.rfile.peek(1).startswith(TLS_GREETING):
                return None
            outcome = super().handle_one_request()
        except ValueError:  # a header line that pywsgi accepts and then cannot split
            outcome = ("400", b"")
        finally:
            self._deadline.close()
        if isinstance(outcome, tuple):
            self.socket.sendall(
                _bare_response("414 URI Too Long" if outcome[0] == "414" else "400 Bad Request")
            )
        elif outcome:
            return True
        # Not left to close: a failed socket handshake keeps a second descriptor until it is collected.
        self.socket.shutdown(SHUT_WR)
        if outcome or self._has_unread_input:
            self._linger()
        return None

    def read_request(self, raw_requestline: str) -> bool:
        try:
            return bool(super().read_request(raw_requestline))
        except Exception:  # pywsgi would log the request, or a traceback
            return False

    def run_application(self) -> None:
        length = self.content_length or 0
        if length > LARGEST_BODY or "HTTP_TRANSFER_ENCODING" in self.environ:
            # The app refuses these unread, and pywsgi would then read them to the end.
            self.wsgi_input = self.environ["wsgi.input"] = Input(self.rfile, 0)
            self.close_connection = self._has_unread_input = True
        elif length:
            # Taken from pywsgi first, or it would wait again for a body that has timed out.
            body, self.wsgi_input = self.wsgi_input, Input(self.rfile, 0)
            self.environ["wsgi.input"] = BytesIO(body.read())
        self._deadline.cancel()
        super().run_application()

    def _linger(self) -> None:
        """Closing on unread input resets the connection, and the client never sees its refusal."""
        with gevent.Timeout(LINGER_SECONDS, False):
            while self.socket.recv(65_536):
                gevent.sleep(0.001)

    def handle_error(self, kind: type[BaseException], fault: BaseException, _traceback: Any) -> None:
        """pywsgi's own report would print the request."""
        self.close_connection = True
        if not issubclass(kind, OSError | gevent.GreenletExit):
            log.error("A response could not be finished", exc_info=fault)
            if not self.headers_sent:
                self.socket.sendall(_bare_response("500 Internal Server Error"))

    def log_request(self) -> None:
        """Addresses hold room codes, so there is no access log."""
