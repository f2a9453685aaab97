"""The real time, randomness, solver and database behind each game's World."""

import hmac
import logging
import sqlite3
import time
from random import Random

from webapp.game.search import Search
from webapp.game.world import World
from webapp.store import games
from webapp.store.database import Database
from webapp.store.history import History

QUIET_MS = 60_000
RECONNECT_MS = 10_000
log = logging.getLogger(__name__)


class Surroundings:
    def __init__(self, db: Database, search: Search) -> None:
        self.db = db
        self.search = search
        # Game time goes on from where the last run stopped, so no clock counts the server's downtime.
        self.booted_at = games.last_uptime(db) + 1
        self._origin = time.monotonic_ns() // 1_000_000 - self.booted_at
        self._random = Random()
        self._daily_secret = hmac.digest(db.secret, b"daily", "sha256")
        self._complained_at = -QUIET_MS

    def now(self) -> int:
        return time.monotonic_ns() // 1_000_000 - self._origin

    def world(self, player: str) -> World:
        past = History(self.db, player)
        return World(
            self.now(), time.time(), self._random, self.search, past, self._daily_secret, read_clock=self.now
        )

    def unclaimed_ms(self, saved_at: int) -> int:
        """For a game saved before this run: the time that its players needed to find the server again."""
        return min(self.now() - self.booted_at, RECONNECT_MS) if saved_at < self.booted_at else 0

    def save_uptime(self) -> None:
        try:
            games.save_uptime(self.db, self.now())
        except sqlite3.Error as fault:
            self.note_store_fault(fault)

    def note_store_fault(self, fault: sqlite3.Error) -> None:
        """Log it, but not once for each player's move."""
        if self.now() - self._complained_at >= QUIET_MS:
            self._complained_at = self.now()
            log.error("Cannot save to %s: %s", self.db.path, fault)
