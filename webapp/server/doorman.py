"""Keeps a crowd outside. A socket costs as much as several moves to open, and memory while it waits."""

from collections.abc import Iterable
from dataclasses import dataclass
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from werkzeug.http import parse_cookie

from webapp import identity
from webapp.live.hub import Hub
from webapp.pages.security import HEADERS
from webapp.store import profiles

FULL = "The server is full. Try again in a moment."
_REFUSAL_HEADERS = {**HEADERS, "Content-Type": "text/plain", "Connection": "close"}


@dataclass(frozen=True)
class Doorman:
    """In front of the app, since even a refusal from Flask takes too long when thousands ask."""

    app: Flask
    hub: Hub

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] == "/ws" and self.hub.load.is_crowded and not self._lets_in(environ):
            start_response("503 Service Unavailable", list(_REFUSAL_HEADERS.items()))
            return [FULL.encode()]
        return self.app(environ, start_response)

    def _lets_in(self, environ: WSGIEnvironment) -> bool:
        """To a socket, on which a new game may still be refused."""
        if environ.get("QUERY_STRING") == "again":  # after a restart, only its page knows who was playing
            return True
        with self.app.app_context():
            device = identity.device_in(parse_cookie(environ)) or ""
        sql, now = self.hub.services.db.sql, self.hub.services.now()
        return self.hub.load.has_room_for(device, now) or profiles.has_teacher_at(sql, device)
