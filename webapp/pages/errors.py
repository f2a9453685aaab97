"""A friendly page for every refusal and fault."""

import logging
import sqlite3

from flask import Blueprint, Response, render_template, request
from flask_babel import gettext as _
from werkzeug.exceptions import HTTPException

from webapp.game.refusal import Refused
from webapp.wording.refusals import explain_refusal

log = logging.getLogger(__name__)
blueprint = Blueprint("errors", __name__)


def _usual_message(status: int) -> str:
    messages: dict[int, str] = {
        400: _("The server could not understand that request."),
        403: _("That can be done only from the game's own pages."),
        404: _("There is no page at this address. Check it for a typing slip."),
        413: _("That is too much to send at once. Try again with less."),
        500: _("Something went wrong on the server. Try again in a moment."),
        503: _("The server cannot do that just now. Try again in a moment."),
    }
    return messages.get(status, messages[500 if status >= 500 else 400])


def _page(status: int, message: str | None = None) -> Response:
    text = render_template("error.html", status=status, message=message or _usual_message(status))
    return Response(text, status)


@blueprint.app_errorhandler(HTTPException)
def refused(refusal: HTTPException) -> Response:
    # Werkzeug's own descriptions are English only; one that was passed to `abort` is ours.
    is_ours = refusal.description != type(refusal).description and refusal is not request.routing_exception
    response = _page(refusal.code or 500, refusal.description if is_ours else None)
    response.headers.update([header for header in refusal.get_headers() if header[0] != "Content-Type"])
    return response


@blueprint.app_errorhandler(Refused)
def declined(refusal: Refused) -> Response:
    return _page(503 if refusal.reason == "busy" else 400, explain_refusal(refusal))


@blueprint.app_errorhandler(sqlite3.OperationalError)
def store_failed(fault: sqlite3.OperationalError) -> Response:
    log.error("Cannot use the database: %s", fault)
    return _page(503)


@blueprint.app_errorhandler(Exception)
def failed(fault: Exception) -> Response:
    # Flask's own report would give the path, which may hold a room code.
    log.error("The page %s failed", request.endpoint, exc_info=fault)
    return _page(500)
