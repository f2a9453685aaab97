"""Deletes what is old, and says so in the log."""

import logging
import sqlite3
import time
from contextlib import suppress

import gevent
from gevent import Greenlet

from webapp.live.hub import Hub
from webapp.store import (
    attempts,
    calendar,
    challenges,
    classes,
    deleted,
    expiry,
    invitations,
    pupils,
    receipts,
    rooms,
    saved,
)
from webapp.store.upgrading import COPY_KEPT_DAYS

TIDY_MS = 3_600_000
CHECKPOINT_MS = 60_000
BREAK_SECONDS = 0.001  # lets the clocks tick
# Each is named after its table.
PLAIN = (challenges.EXPIRY, invitations.EXPIRY, receipts.EXPIRY, saved.EXPIRY)
log = logging.getLogger(__name__)  # a server prints warnings, and nothing milder


class Tidier:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._db = hub.services.db
        self._next_tidy = self._next_checkpoint = 0
        self._noted_at = hub.services.booted_at
        self.job: Greenlet | None = None

    def tidy(self, now: int) -> None:
        db = self._db
        if now >= self._next_checkpoint:
            self._next_checkpoint = now + CHECKPOINT_MS
            db.checkpoint()
            if attempts.has_leftovers(db.sql):
                self._hub.sweep(wait_seconds=0)
            calendar.note(db.sql, time.time(), now - self._noted_at)
            self._noted_at = now
        if now >= self._next_tidy and not self.job:
            self._next_tidy = now + TIDY_MS
            self._plain()
            self._copies()
            # The job asks again, since what is due now may be used before it starts.
            if any(map(self._due, (classes.EXPIRY, deleted.EXPIRY, rooms.EXPIRY))):
                self.job = gevent.spawn(self._delete_with_breaks)  # a room may be busy

    def _delete_with_breaks(self) -> None:
        try:
            self._classes()
            self._deleted()
            self._rooms()
        except sqlite3.Error as fault:
            self._hub.services.note_store_fault(fault)

    def _due(self, kind: expiry.Kind) -> list[str]:
        with self._db.transaction():
            calendar.note(self._db.sql, time.time(), 0)  # so that no mark is ahead of it
            return expiry.due(self._db.sql, kind, time.time())

    def _classes(self) -> None:
        db = self._db
        while due := self._due(classes.EXPIRY):  # asked afresh, since one may be used during a break
            people = [pupil.profile for pupil in pupils.roll(db.sql, due[0])]
            with db.transaction():
                deleted.add_class(db.sql, classes.with_id(db.sql, due[0]))
            news = "Deleted class %s, unused for %d days (pupils: %d). It can be brought back for %d days."
            log.warning(news, due[0], classes.KEPT_DAYS, len(people), deleted.KEPT_DAYS)
            self._hub.follow({due[0], *people})
            gevent.sleep(BREAK_SECONDS)

    def _deleted(self) -> None:
        while due := self._due(deleted.EXPIRY):
            with self._db.transaction():
                deleted.forget(self._db.sql, due[0])
            log.warning("Deleted for good the class or pupil %s, which nobody brought back", due[0])
            self._hub.sweep()

    def _rooms(self) -> None:
        count = 0
        try:
            for room in self._due(rooms.EXPIRY):
                if rooms.is_still_marked(self._db.sql, room):
                    self._hub.matches.delete(room)
                    count += 1
                    gevent.sleep(BREAK_SECONDS)
        finally:
            _say(rooms.EXPIRY, count)

    def _plain(self) -> None:
        for kind in PLAIN:
            with self._db.transaction():
                due = [(each,) for each in self._due(kind)]
                self._db.sql.executemany(f"DELETE FROM {kind.name} WHERE id = ?", due)
            _say(kind, len(due))

    def _copies(self) -> None:
        """Those made before an upgrade. A file's date proves nothing, so each is timed from first sight."""
        path = self._db.path
        found = path.parent.glob(f"{path.stem}.format-[0-9]*{path.suffix}")
        with suppress(OSError):  # it is tried again later
            # By its date too, as a second upgrade makes a new one of the same name.
            copies = {f"{each.name.encode().hex()} {each.stat().st_mtime_ns}": each for each in found}
            listed = "".join(f" UNION ALL SELECT '{each}', 0" for each in copies)
            kind = expiry.Kind("copies", f"SELECT '' AS id, 0 AS at WHERE 0{listed}", 0, COPY_KEPT_DAYS + 1)
            for each in self._due(kind):
                copies[each].unlink()
                log.warning("Deleted %s, the copy made before an upgrade", copies[each].name)


def _say(kind: expiry.Kind, count: int) -> None:
    if count:
        log.warning("Deleted %d of the %s, unused for %d days", count, kind.name, kind.kept_days)
