"""Keeps a crowd outside. A socket costs as much as several moves to open, and memory while it waits."""

from collections.abc import Iterable
from dataclasses import dataclass
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from werkzeug.http import parse_cookie

from webapp import identity
from webapp.live.hub import Hub

FULL = "The server is full. Try again in a moment."


@dataclass(frozen=True)
class Doorman:
    """In front of the app, since even a refusal from Flask takes too long when thousands ask."""

    app: Flask
    hub: Hub

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] == "/ws" and self.hub.load.is_crowded and not self._has_room_for(environ):
            start_response(
                "503 Service Unavailable", [("Content-Type", "text/plain"), ("Connection", "close")]
            )
            return [FULL.encode()]
        return self.app(environ, start_response)

    def _has_room_for(self, environ: WSGIEnvironment) -> bool:
        with self.app.app_context():
            device = identity.device_in(parse_cookie(environ))
        return self.hub.load.has_room_for(device or "", self.hub.services.now())
