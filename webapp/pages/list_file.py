"""Turns a dropped file into the text that a teacher would have pasted."""

from flask import Blueprint, Response, jsonify, request
from flask_babel import gettext as _

from webapp.game.search import Search
from webapp.sheets.pasted_list import text_of_file


def blueprint(search: Search) -> Blueprint:
    pages = Blueprint("list_file", __name__)

    @pages.post("/list-text")
    def list_text() -> tuple[Response, int]:
        text = search.on_text(text_of_file, request.get_data())
        if text is None:
            return jsonify(problem=_("That file is not text. Save the sheet as CSV, or copy its cells.")), 415
        return jsonify(text=text), 200

    return pages
