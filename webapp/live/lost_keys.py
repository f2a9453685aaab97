"""Replaces the keys that `twentyfour classes --new-key` asks for while the game is running."""

import logging
import sqlite3
from contextlib import suppress

import gevent

from webapp.live.hub import Hub
from webapp.store import profiles
from webapp.store.owners import REQUEST

LOOK_SECONDS = 1
log = logging.getLogger(__name__)


def watch_for_requests(hub: Hub) -> None:
    while True:
        gevent.sleep(LOOK_SECONDS)
        with suppress(OSError):  # whoever asked is told that nothing happened
            for request in list(hub.services.db.path.parent.glob(f"{REQUEST}*")):
                _replace(hub, request.name.removeprefix(REQUEST))
                request.unlink()


def _replace(hub: Hub, owner: str) -> None:
    db = hub.services.db
    try:
        if profiles.has_taught(db.sql, owner):
            with db.transaction():
                profiles.replace_key(db.sql, owner)
            hub.follow({owner})
            log.warning("A teacher's key was replaced, at the request of someone at this computer")
    except sqlite3.Error as fault:
        hub.services.note_store_fault(fault)
