"""Printable documents: rendering long ones on a server with clocks to keep, and who may keep them open."""

import time
from typing import Any

from flask import Blueprint, Response, request, stream_template

from webapp import identity
from webapp.store import access
from webapp.store.database import Database

PIECES_BETWEEN_BREAKS = 1000  # a few milliseconds of rendering


def render_document(template: str, **context: Any) -> str:
    pieces = []
    for count, piece in enumerate(stream_template(template, **context), 1):
        pieces.append(piece)
        if count % PIECES_BETWEEN_BREAKS == 0:
            time.sleep(0.001)
    return "".join(pieces)


def blueprint(db: Database) -> Blueprint:
    pages = Blueprint("documents", __name__)

    @pages.get("/access")
    def standing() -> Response:
        """An open document asks who is at its device, and whether they may still see its class or game."""
        profile = identity.profile(db)
        class_id, game = (request.args.get(each, "") for each in ("class", "game"))
        may_see = access.may_keep_open(db.sql, profile, class_id, game)
        headers = {"X-Profile": profile, "X-May-See": "yes" if may_see else "no", "Cache-Control": "no-store"}
        return Response(status=204, headers=headers)

    return pages
