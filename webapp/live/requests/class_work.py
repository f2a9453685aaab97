"""Answers the Work tab of a class: what has been set, and the games."""

import sqlite3
import time

from msgspec.structs import replace

from webapp.game.dealing.hand_list import tidy_link
from webapp.game.dealing.packs import PACKS, as_dealt
from webapp.game.people import names
from webapp.game.people.classes import Task
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.live import work_messages as asked
from webapp.live.hub import Hub
from webapp.live.requests import games
from webapp.live.requests.class_views import class_reply
from webapp.live.session import Watcher
from webapp.store import access, assignments, classes, rooms
from webapp.store.assignments import Assigned, AssignmentReport
from webapp.store.classes import Class
from webapp.store.rooms import HostedRoom


class WorkReply(Reply, tag="class_work"):
    assignments: list[Assigned]
    games: list[HostedRoom]
    report: AssignmentReport | None


def answer(request: asked.AboutWork, school_class: Class, hub: Hub, asker: Watcher) -> Reply:
    """A change is answered with the class as it then stands."""
    db, class_id = hub.services.db, school_class.id
    match request:
        case asked.AskWork(assignment=assignment):
            report = assignments.report(db.sql, class_id, assignment, time.time()) if assignment else None
            return WorkReply(
                assignments.listed(db.sql, school_class), rooms.of_class(db.sql, class_id), report
            )
        case asked.DeleteGame(game=game):
            games.delete(game, hub, asker.profile)
        case _:
            if isinstance(request, asked.Assign):
                request.task = _as_set(request.task, hub)
            changed = {class_id, *(pupil.profile for pupil in classes.roll(db.sql, class_id))}
            hub.change(asker, request, lambda: _change(request, db.sql, asker.profile), changed)
    return class_reply(db, class_id, asker.profile)


def _change(request: asked.AboutWork, sql: sqlite3.Connection, teacher: str) -> None:
    # Opened again, since the class may have gone while a search was under way.
    school_class = access.open_class(sql, request.class_id, teacher, request.needs)
    match request:
        case asked.Assign(title=title, pupils=pupils):
            if not set(pupils or ()) <= {each.profile for each in classes.roll(sql, school_class.id)}:
                raise Refused("no_such_pupil")
            title = names.clean(title, names.LONGEST_TITLE)
            assignments.add(sql, school_class, title, request.task, request.due, pupils, time.time())
        case asked.DeleteAssignment(assignment=assignment):
            assignments.delete(sql, school_class.id, assignment)


def _as_set(task: Task, hub: Hub) -> Task:
    level = "auto" if task.by_group else task.setup.dealing.level
    setup = as_dealt(task.setup).with_dealing(impossible=False, level=level)
    if task.hands:
        setup = replace(setup, rules=task.setup.rules)
    if not (task.lesson or task.hands):
        hub.services.search.pool(setup)  # refuses now, and not when a pupil opens it
    pack = setup.dealing.pack
    has_no_typing = bool(task.lesson or (pack and PACKS[pack].is_for_infants))
    in_writing = task.in_writing and not has_no_typing
    return replace(task, hands=tidy_link(task.hands), setup=setup, in_writing=in_writing)
