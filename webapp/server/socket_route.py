"""The address `/ws`."""

from typing import Any
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, g, request
from flask_sock import Sock
from gevent.lock import Semaphore
from wsproto.utilities import RemoteProtocolError

from webapp import identity
from webapp.live.connection import Connection
from webapp.live.hub import Hub
from webapp.network import Network
from webapp.server.doorman import FULL
from webapp.server.transport import SOCKET_OPTIONS, Channel, decline_deflate

MOST_CONNECTIONS = 5000


def blueprint(hub: Hub, network: Network) -> Blueprint:
    live = Blueprint("live", __name__)
    live.record_once(lambda state: state.app.config.update(SOCK_SERVER_OPTIONS=SOCKET_OPTIONS))

    places = Semaphore(MOST_CONNECTIONS)  # taken before the handshake, during which others come in

    @live.teardown_request
    def give_up_place(_fault: BaseException | None) -> None:
        if g.pop("has_place", False):
            places.release()

    @live.before_request
    def vet_handshake() -> None:
        g.has_place = places.acquire(blocking=False)
        if not g.has_place:
            abort(503, FULL)
        if not identity.is_same_origin():
            abort(403, "This socket serves only the game's own pages.")
        if (
            request.method != "GET"
            or request.content_length
            or not request.headers.get("Sec-WebSocket-Key")
            or request.headers.get("Sec-WebSocket-Version") != "13"
        ):
            why = "This address takes a WebSocket handshake, version 13."
            abort(Response(why, 400, {"Sec-WebSocket-Version": "13"}))
        decline_deflate(request.environ)

    @live.errorhandler(RemoteProtocolError)
    @live.errorhandler(UnicodeError)
    @live.errorhandler(ConnectionError)
    def broken_handshake(_fault: Exception) -> tuple[str, int, dict[str, str]]:
        return "The WebSocket handshake failed.", 400, {"Connection": "close"}

    def play(ws: Any) -> None:
        # A browser that refuses cookies can still play, until its socket drops.
        device, channel = identity.device() or identity.new_device(), Channel(ws)
        try:
            connection = Connection(hub, channel, device, request.remote_addr or "")
            with network.line(urlsplit(request.host_url).hostname or "", connection.hang_up):
                connection.serve()
        finally:
            channel.finish()

    Sock().route("/ws", bp=live)(play)
    return live
