"""Lists what a teacher has deleted, and brings it back or lets it go."""

import logging
import sqlite3
import time

from webapp.game.reply import Reply
from webapp.live import class_messages as asked
from webapp.live.hub import Hub
from webapp.live.requests.teaching import free_name
from webapp.live.session import Watcher
from webapp.store import assignments, classes, deleted, pupils

log = logging.getLogger(__name__)


class DeletedList(Reply, tag="deleted"):
    deleted: list[deleted.Deleted]


def answer(request: asked.AboutDeleted, hub: Hub, asker: Watcher) -> DeletedList:
    sql, teacher = hub.services.db.sql, asker.profile
    match request:
        case asked.Undelete(which):
            changed: set[str] = set()
            hub.change(asker, request, lambda: changed.update(_bring_back(sql, which, teacher)))
            hub.matches.refresh(changed)
        case asked.DeleteForGood(which):
            hub.change(asker, request, lambda: _forget(sql, which, teacher))
            hub.sweep()
    return DeletedList(deleted.listed(sql, teacher, time.time()))


def _forget(sql: sqlite3.Connection, which: str, teacher: str) -> None:
    deleted.check_owner(sql, which, teacher)
    deleted.forget(sql, which)
    log.warning("A teacher deleted for good the deleted class or pupil %s", which)


def _bring_back(sql: sqlite3.Connection, which: str, teacher: str) -> set[str]:
    """Returns the class and the rooms that it changes."""
    deleted.check_owner(sql, which, teacher)
    back = deleted.bring_back(sql, which)
    if which == back.class_id:
        school_class = classes.with_id(sql, which)
        if school_class.put_away_at:
            classes.put_away(sql, school_class, time.time())
        else:
            classes.bring_back(sql, school_class)
            classes.rename(sql, which, free_name(sql, school_class.name, teacher, but=which))
    else:
        pupils.fit_in(sql, back.class_id, which)
        assignments.give_to_newcomers(sql, back.class_id, [which], time.time())
    classes.note_use(sql, back.class_id, time.time())
    return {back.class_id, *back.rooms}
