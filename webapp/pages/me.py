"""Bringing a profile to a device by its key, and what waits for it there."""

import msgspec
from flask import Blueprint, Response, abort, request

from webapp import identity
from webapp.game.refusal import Refused
from webapp.live.hub import Hub
from webapp.live.requests.waiting import waiting_for
from webapp.network import Network
from webapp.pages.joining import qr_response
from webapp.store import access, profiles, teachers
from webapp.wording.refusals import explain_refusal


def blueprint(hub: Hub, network: Network) -> Blueprint:
    db, pages = hub.services.db, Blueprint("me", __name__)

    @pages.app_template_global()
    def active_profile() -> str:
        return identity.profile(db)

    @pages.post("/me")
    def sign_in() -> Response:
        device = identity.device_to_be()
        try:
            profile = hub.profile_with_key(request.form.get("key", ""), request.remote_addr or "")
        except Refused as refusal:
            abort(429 if refusal.reason == "too_many_keys" else 403, explain_refusal(refusal))
        with db.transaction():
            profiles.sign_in(db.sql, device, profile)
        hub.follow_profiles([device])
        # The page goes on to where that player has something to do.
        onward = (
            "/classes"
            if teachers.is_teacher(db.sql, profile)
            else "/me?own"
            if access.movable(db.sql, device) and waiting_for(profile, hub).is_empty
            else "/"
        )
        return identity.remember(Response(status=204, headers={"X-Next": onward}))

    @pages.get("/waiting.json")
    def waiting() -> Response:
        body = msgspec.json.encode(waiting_for(identity.profile(db), hub))
        return Response(body, mimetype="application/json", headers={"Cache-Control": "no-store"})

    @pages.get("/qr/me.svg")
    def key_qr() -> Response:
        """The key is not in this address, so no log can have it."""
        profile = identity.profile(db)
        if not access.may_have_key_as_code(db.sql, profile):
            abort(404)
        with db.transaction():
            key = profiles.key_of(db.sql, profile)
        return qr_response(network, f"/me/{key}")

    return pages
