"""Deletes what is old."""

import gevent

from webapp.live.hub import Hub
from webapp.store import attempts, challenges, classes, receipts
from webapp.store.saved import remove_old_set_aside
from webapp.store.upgrading import remove_old_copies

TIDY_MS = 3_600_000
CHECKPOINT_MS = 60_000


class Tidier:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._services = hub.services
        self._next_tidy = self._next_checkpoint = 0

    def tidy(self, now: int) -> None:
        db, unix_time = self._services.db, self._services.unix_time_for_deleting(now)
        self._hub.matches.purge(unix_time)
        if now >= self._next_tidy:
            self._next_tidy = now + TIDY_MS
            remove_old_copies(db.path, unix_time)
            remove_old_set_aside(db.sql, unix_time)
            challenges.remove_expired(db.sql, unix_time)
            receipts.remove_old(db.sql, unix_time)
            if expired := classes.expired(db.sql, unix_time):
                gevent.spawn(self._delete_classes, expired)  # a room may be busy
        if now >= self._next_checkpoint:
            self._next_checkpoint = now + CHECKPOINT_MS
            db.checkpoint()
            if attempts.has_leftovers(db.sql):
                self._hub.sweep(wait_seconds=0)

    def _delete_classes(self, class_ids: list[str]) -> None:
        db = self._services.db
        for class_id in class_ids:
            pupils = [pupil.profile for pupil in classes.roll(db.sql, class_id)]
            with db.transaction():
                classes.delete(db.sql, class_id)
            self._hub.follow({class_id, *pupils})
            self._hub.sweep()
