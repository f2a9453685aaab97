"""Following a laptop to its new address. Cookies stay with the old one, so an open page holds a ticket."""

import re
import time
from contextlib import suppress
from urllib.parse import urlsplit

from flask import Blueprint, Response, current_app, jsonify, request
from itsdangerous import BadData, URLSafeTimedSerializer

from webapp import identity, network
from webapp.game.refusal import Refused
from webapp.live.hub import Hub
from webapp.store import access, profiles, receipts

TICKET_SECONDS = 24 * 3600  # a page that was left open overnight can still follow
_OWN_PATH = re.compile(r"/(?!/)[\w/?&=%.,+~*:-]*", re.ASCII)


def _tickets() -> URLSafeTimedSerializer:
    return URLSafeTimedSerializer(current_app.config["SECRET_KEY"], salt="moving")


def blueprint(hub: Hub) -> Blueprint:
    db, pages = hub.services.db, Blueprint("moving", __name__)

    def redeem(ticket: str) -> str | None:
        """The device that it was given to: once, and only while the address that gave it is gone."""
        try:
            device, address, serial = _tickets().loads(ticket, max_age=TICKET_SECONDS)
        except BadData:
            return None
        if address in network.lan_addresses() or not access.may_follow_ticket(db.sql, device):
            return None
        with db.transaction():
            if receipts.has(db.sql, serial):  # a browser's history keeps a ticket
                return None
            receipts.once(db.sql, serial, lambda: None, time.time())
        return str(device)

    def bring_players(old: str, new: str) -> None:
        with db.transaction():
            for person in reversed(profiles.on_device(db.sql, old)):
                if profiles.exists(db.sql, person.profile):
                    with suppress(Refused):  # the device is full
                        profiles.sign_in(db.sql, new, person.profile)
        hub.follow_profiles([new])

    @pages.post("/moved/ticket")
    def ticket() -> Response:
        device, address = identity.device(), urlsplit(request.host_url).hostname
        can_move = device and address in network.lan_addresses()
        made = _tickets().dumps([device, address, identity.new_device()]) if can_move else None
        return jsonify(server=identity.cookie_name(), ticket=made)

    @pages.get("/moved/here")
    def here() -> Response:
        """Any page may ask, so that a slip in typing an address does not cost a pupil her page."""
        return Response(
            identity.cookie_name(), mimetype="text/plain", headers={"Access-Control-Allow-Origin": "*"}
        )

    @pages.get("/moved")
    def arrive() -> Response:
        path = request.args.get("to", "/")
        if not _OWN_PATH.fullmatch(path):
            path = "/"
        # Never the old device itself, or a ticket would also bring whoever signs in there later.
        old, new = redeem(request.args.get("ticket", "")), identity.device_to_be()
        if old and access.may_follow_ticket(db.sql, new):
            bring_players(old, new)
        response = Response(status=303, headers={"Location": path})
        identity.remember_choices(response, request.args)
        if old:
            identity.name_device(response, new)
        return response

    return pages
