"""The last backup, for a teacher at her own computer. It holds everybody's keys, and signs any cookie."""

from flask import Blueprint, Response, abort, jsonify, request, send_file
from flask_babel import gettext as _

from webapp import identity
from webapp.live.backups import Backups
from webapp.network import Network
from webapp.pages.joining import is_at_this_machine
from webapp.store import access, teachers
from webapp.store.backup_shelf import NO_SPACE, SHELF
from webapp.store.database import Database


def blueprint(db: Database, network: Network, backups: Backups) -> Blueprint:
    pages = Blueprint("backups", __name__)

    def is_teacher_at_this_machine() -> bool:
        is_here = is_at_this_machine() and not network.public_url
        return is_here and teachers.is_teacher(db.sql, identity.profile(db))

    def may_download() -> bool:
        return is_teacher_at_this_machine() and access.may_have_backup(db.sql, identity.profile(db))

    @pages.get("/backup.json")
    def describe() -> Response:
        if not is_teacher_at_this_machine():
            return jsonify(None)
        latest = backups.latest()
        return jsonify(
            made=latest and latest.made.isoformat(),
            trouble=backups.trouble and ("no_space" if backups.trouble == NO_SPACE else "failed"),
            may_download=may_download(),
            folder=str(backups.folder / SHELF),
        )

    @pages.post("/backup.zip")
    def download() -> Response:
        if not (may_download() and request.origin):
            abort(404, _("There is no backup that you can download."))
        backups.make()  # this morning's would lack the class that she has just made
        latest = None if backups.trouble else backups.latest()  # an older one may hold another's class
        if not (latest and may_download()):  # somebody may have made a class meanwhile
            abort(404, _("There is no backup that you can download."))
        return send_file(latest.path, "application/zip", as_attachment=True, conditional=False)

    @pages.after_request
    def forbid_keeping(response: Response) -> Response:
        response.headers["Cache-Control"] = "no-store"
        return response

    return pages
