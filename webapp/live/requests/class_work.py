"""Answers the Work tab of a class: what has been set, and the games."""

import sqlite3
import time

from msgspec import field

from webapp.game.dealing.work_hands import as_set
from webapp.game.people import names
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.live import work_messages as asked
from webapp.live.hub import Hub
from webapp.live.requests import games
from webapp.live.requests.class_views import class_reply
from webapp.live.session import Watcher
from webapp.store import access, assignments, pupils, work_reports
from webapp.store.classes import Class
from webapp.store.work_reports import AssignmentReport, WorkList


class WorkReply(Reply, tag="class_work"):
    listed: WorkList | None = field(name="list")  # where there is no report
    report: AssignmentReport | None


def answer(request: asked.AboutWork, school_class: Class, hub: Hub, asker: Watcher) -> Reply:
    """A change is answered with the class as it then stands."""
    db, class_id = hub.services.db, school_class.id
    match request:
        case asked.AskWork(assignment=assignment, page=page):
            now = time.time()
            report = work_reports.report(db.sql, school_class, assignment, now) if assignment else None
            return WorkReply(None if report else work_reports.listed(db.sql, school_class, page, now), report)
        case asked.DeleteGame(game=game):
            games.delete(game, hub, asker.profile)
        case _:
            if isinstance(request, asked.Assign):
                request.task = as_set(request.task, hub.services.world(asker.profile))
            changed = {class_id, *(pupil.profile for pupil in pupils.roll(db.sql, class_id))}
            hub.change(asker, request, lambda: _change(request, db.sql, asker.profile), changed)
    return class_reply(db, class_id, asker.profile)


def _change(request: asked.AboutWork, sql: sqlite3.Connection, teacher: str) -> None:
    # Opened again, since the class may have gone while a search was under way.
    school_class = access.open_class(sql, request.class_id, teacher, request.needs)
    match request:
        case asked.Assign(title=title, pupils=given_to):
            if not set(given_to or ()) <= {each.profile for each in pupils.roll(sql, school_class.id)}:
                raise Refused("no_such_pupil")
            title = names.clean(title, names.LONGEST_TITLE)
            assignments.add(sql, school_class, title, request.task, request.due, given_to, time.time())
        case asked.DeleteAssignment(assignment=assignment):
            assignments.delete(sql, school_class.id, assignment)
        case asked.CloseWork(assignments=chosen, closed=closed):
            assignments.close(sql, school_class.id, chosen, time.time() if closed else None)
