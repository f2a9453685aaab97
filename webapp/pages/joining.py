"""How other devices get in: the addresses, their QR codes, and opening the network listener."""

from urllib.parse import urlsplit

import segno
from flask import Blueprint, Response, abort, jsonify, request
from flask_babel import gettext as _

from webapp.network import Network, is_loopback

PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")


def _is_local_name() -> bool:
    return is_loopback(urlsplit(request.host_url).hostname or "")


def is_at_this_machine() -> bool:
    """The name matters too: a proxy, or a page whose DNS now points here, also connects from loopback."""
    is_proxied = any(header in request.headers for header in PROXY_HEADERS)
    return is_loopback(request.remote_addr or "") and _is_local_name() and not is_proxied


def qr_code(address: str) -> str:
    drawing = segno.make(address, error="m", micro=False).svg_inline(border=4, light="#fff", omitsize=True)
    return drawing.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)


def reachable_urls(network: Network) -> list[str]:
    # The address that the host's own device came by is known to work.
    own = [] if _is_local_name() or network.public_url else [request.host_url.rstrip("/")]
    return list(dict.fromkeys([*own, *network.urls()]))


def qr_response(network: Network, path: str) -> Response:
    """For the one of this server's addresses that the request names."""
    url = request.args.get("url", "")
    if url not in reachable_urls(network):
        abort(404)
    return Response(qr_code(url + path), mimetype="image/svg+xml")


def blueprint(network: Network) -> Blueprint:
    pages = Blueprint("joining", __name__)

    @pages.get("/network")
    def describe() -> Response:
        network.drop_dead_lines()
        return jsonify(urls=reachable_urls(network), can_open=network.can_open and is_at_this_machine())

    @pages.post("/network")
    def open_listener() -> Response:
        if not (network.can_open and is_at_this_machine() and request.origin):
            abort(403, _("Only a browser on the server's own machine can open it to the network."))
        network.open()
        return describe()

    @pages.get("/qr/<int(fixed_digits=6):code>.svg")
    def room_qr(code: int) -> Response:
        return qr_response(network, f"/join/{code}")

    return pages
