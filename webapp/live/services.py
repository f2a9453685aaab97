"""What the whole server shares: the database, the searches and game time. Each World is made from these."""

import hmac
import logging
import sqlite3
import time
from collections.abc import Callable
from functools import partial
from random import Random

from webapp.game.intents import Start
from webapp.game.people.challenges import Challenge
from webapp.game.people.faces import Face
from webapp.game.refusal import Refused
from webapp.game.room.messages import Host
from webapp.game.search import Search
from webapp.game.world import World
from webapp.live.agenda import Agenda
from webapp.live.request import Request
from webapp.store import challenges, profiles, pupils
from webapp.store.database import Database
from webapp.store.history import History
from webapp.wording.friendly_names import friendly_names, name_of

QUIET_MS = 60_000
RECONNECT_MS = 10_000
LONGEST_GAP_MS = 5000  # any longer is downtime
log = logging.getLogger(__name__)


class Services:
    def __init__(self, db: Database, search: Search) -> None:
        self.db = db
        self.search = search
        self.agenda = Agenda()
        self.tell_of_try: Callable[[str], None] = lambda _challenge: None  # the hub listens
        # Game time goes on from where the last run stopped, so no clock counts the server's downtime.
        self.booted_at = db.last_uptime() + 1
        self._origin = time.monotonic_ns() // 1_000_000 - self.booted_at
        self._latest = self.booted_at
        self._random = Random()
        self._daily_secret = hmac.digest(db.secret, b"daily", "sha256")
        self._pace_of = partial(pupils.pace_of, db.sql)
        self._complained_at = -QUIET_MS

    def now(self) -> int:
        now = time.monotonic_ns() // 1_000_000 - self._origin
        # The ticker asks many times a second. On Windows the monotonic clock runs on under a closed lid.
        if now - self._latest > LONGEST_GAP_MS:
            self._origin, now = self._origin + now - self._latest, self._latest
        self._latest = now
        return now

    def world(self, profile: str) -> World:
        return World(
            now=self.now(),
            unix_time=time.time(),
            random=self._random,
            search=self.search,
            profile=profile,
            past=History(self.db.sql, profile),
            daily_secret=self._daily_secret,
            suggest_names=friendly_names,
            name_and_face=self.name_and_face,
            is_named=self._is_named,
            challenge=self._challenge,
            pace_of=self._pace_of,
            read_clock=self.now,
        )

    def name_and_face(self, profile: str) -> tuple[str, Face]:
        person = profiles.person(self.db.sql, profile)
        return name_of(person), person.face

    def _is_named(self, profile: str) -> bool:
        return profiles.person(self.db.sql, profile).nickname is not None

    def _challenge(self, challenge: str, profile: str) -> Challenge | None:
        return challenges.seen_by(self.db.sql, challenge, profile, time.time(), self.name_and_face)

    def receipt_for(self, sender: str, message: Request | Start | Host) -> str | None:
        """The same each time that this sender sends this message, if it has a `once`."""
        words = f"{sender} {type(message).__name__} {message.once}".encode()
        return hmac.digest(self.db.secret, words, "sha256")[:12].hex() if message.once else None

    def reconnecting_ms(self, saved_at: int) -> int:
        """For a game saved before this run: the time that its players needed to find the server again."""
        return min(self.now() - self.booted_at, RECONNECT_MS) if saved_at < self.booted_at else 0

    def save_uptime(self) -> None:
        try:
            self.db.save_uptime(self.now())
        except sqlite3.Error as fault:
            self.note_store_fault(fault)

    def note_store_fault(self, fault: sqlite3.Error) -> Refused:
        """Log it, but not once for each player's move. Returns what to tell whoever asked."""
        if self.now() - self._complained_at >= QUIET_MS:
            self._complained_at = self.now()
            log.error("Cannot save to %s: %s", self.db.path, fault)
        is_full = getattr(fault, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        return Refused("disk_full" if is_full else "not_saved")
