"""Makes a backup each day, in a process of its own so that no player waits for it."""

import logging
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

import gevent
from gevent.lock import Semaphore

from webapp.game.mode import translatable
from webapp.game.refusal import Refused
from webapp.live.workers import Worker
from webapp.store import backup_shelf
from webapp.store.backup_shelf import NO_SPACE, Backup
from webapp.store.notices import Notice

FIRST_LOOK_SECONDS = 15  # the first hands are dealt before it
LOOK_SECONDS = 600
LONGEST_SECONDS = 3600
log = logging.getLogger(__name__)


class Backups:
    def __init__(self, folder: Path, say: Callable[[str], None] = log.warning) -> None:
        self.folder = folder.resolve()  # the worker starts in another folder
        self.trouble: str | None = None  # why the last try failed
        self._say = say
        self._turn = Semaphore()
        self._worker = Worker(places=1, seconds=LONGEST_SECONDS)

    def latest(self) -> Backup | None:
        return max(backup_shelf.on_shelf(self.folder), default=None)

    def run(self) -> None:
        started = datetime.now()
        gevent.sleep(FIRST_LOOK_SECONDS)
        self.make_if_due(started)
        while True:
            gevent.sleep(LOOK_SECONDS)
            self.make_if_due(datetime.now())

    def make_if_due(self, now: datetime) -> None:
        if backup_shelf.is_due(backup_shelf.on_shelf(self.folder), now):
            self.make(starts_a_day=True)

    def make(self, starts_a_day: bool = False) -> None:
        with self._turn:
            now = datetime.now()
            starts_a_day |= backup_shelf.is_due(backup_shelf.on_shelf(self.folder), now)
            try:
                trouble = self._worker.run(backup_shelf.add, self.folder, now, starts_a_day)
            except (Refused, EOFError, OSError):
                trouble = "it did not finish"
            finally:
                self._worker.stop()
            was, self.trouble = self.trouble, trouble
            if trouble and trouble != was:
                self._say(self._complaint(trouble))

    def _complaint(self, trouble: str) -> Notice:
        if trouble == NO_SPACE:
            sentence = translatable("No backup was made: free some space on the disk that holds {folder}.")
            return Notice(sentence, folder=self.folder)
        sentence = translatable("No backup of {folder} was made: {cause}")
        return Notice(sentence, folder=self.folder, cause=trouble)
