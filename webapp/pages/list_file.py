"""Reading what may be too long for the socket: a dropped file, and a register. Nothing of either is kept."""

import msgspec
from flask import Blueprint, Response, jsonify, request

from webapp import identity, languages
from webapp.game.refusal import Refused
from webapp.live.requests.register import ReadRegister, preview
from webapp.live.services import Services
from webapp.sheets.grid import text_of_file
from webapp.store import access, pupils
from webapp.wording.refusals import explain_refusal


def blueprint(services: Services) -> Blueprint:
    db, search, pages = services.db, services.search, Blueprint("list_file", __name__)

    @pages.errorhandler(Refused)
    def refuse(refusal: Refused) -> tuple[Response, int]:
        return jsonify(problem=explain_refusal(refusal)), 503 if refusal.reason == "busy" else 400

    @pages.post("/list-text")
    def list_text() -> Response:
        return jsonify(text=search.on_text(text_of_file, request.get_data(), languages.chosen()))

    @pages.post("/register")
    def register() -> Response:
        try:
            asked = msgspec.json.decode(request.get_data(), type=ReadRegister)
        except msgspec.DecodeError:
            raise Refused("not_a_list") from None
        class_id = asked.class_id and access.open_class(db.sql, asked.class_id, identity.profile(db)).id
        present = [pupil.name for pupil in pupils.roll(db.sql, class_id or "")]
        return Response(
            msgspec.json.encode(search.on_text(preview, asked, present)), mimetype="application/json"
        )

    return pages
