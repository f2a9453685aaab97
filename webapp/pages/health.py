"""Whether the server can do its job."""

import shutil
import sqlite3

from flask import Blueprint, Response

from webapp import identity
from webapp.live.services import Services
from webapp.pages.assets import build

LEAST_FREE_BYTES = 256 * 1024


def blueprint(services: Services) -> Blueprint:
    pages = Blueprint("health", __name__)

    def trouble() -> str | None:
        if shutil.disk_usage(services.db.path.parent).free < LEAST_FREE_BYTES:
            return "the disk is full"
        try:
            services.db.save_uptime(services.now())
        except sqlite3.Error as fault:
            return str(fault)
        return None

    @pages.get("/healthz")
    def health() -> Response:
        cause = trouble()
        text, status = (f"cannot save: {cause}\n", 503) if cause else ("ok\n", 200)
        # A page that was made for another release or another player reloads.
        headers = {"X-Build": build(), "X-Profile": identity.profile(services.db)}
        return Response(text, status, mimetype="text/plain", headers=headers)

    return pages
