"""A game in memory, with the sockets that watch it. A change is saved before anyone hears of it."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from gevent.lock import Semaphore

from webapp.game.clock import Clock
from webapp.game.intents import Intent
from webapp.game.refusal import Refused
from webapp.game.world import View, World
from webapp.live.messages import encode
from webapp.live.surroundings import Surroundings

NEVER = 2**62
RETRY_MS = 1000
log = logging.getLogger(__name__)


class Watcher(Protocol):
    player: str

    def send(self, text: str) -> None: ...

    def hang_up(self) -> None: ...

    def friendly_names(self) -> Iterator[str]: ...


class Session:
    def __init__(self, surroundings: Surroundings, owner: str) -> None:
        self.surroundings = surroundings
        self.owner = owner
        self.watchers: set[Watcher] = set()
        self.lock = Semaphore()  # a search in a worker lets other greenlets in
        self.is_stored = False
        self.is_closed = False  # deleted or put away, so that a save would bring back an old copy
        self.left_at = surroundings.now()
        self.due = 0  # when the ticker should next call `pulse`
        self._next_tick = NEVER

    @property
    def clock(self) -> Clock:
        raise NotImplementedError

    @property
    def deadline(self) -> int | None:
        raise NotImplementedError

    def act(self, intent: Intent, by: Watcher) -> View:
        raise NotImplementedError

    def view(self, watcher: Watcher, now: int) -> View:
        raise NotImplementedError

    def rest(self) -> None:
        """Called just before the session leaves memory."""

    def _advance(self, world: World) -> None:
        """Do what the deadline calls for, and save it."""
        raise NotImplementedError

    def _roll_back(self) -> None:
        raise NotImplementedError

    def _check_open(self) -> None:
        if self.is_closed:
            raise Refused("no_game")

    @contextmanager
    def _change(self) -> Iterator[World]:
        """Hold the lock for a change that either is saved whole or did not happen."""
        with self.lock:
            try:
                self._check_open()
                world = self.surroundings.world(self.owner)
                if world.now >= (self.deadline or NEVER):
                    self._advance(world)
                    self.publish(world.now)
                    world.records.clear()
                yield world
            except sqlite3.Error as fault:
                self._roll_back()
                self.surroundings.note_store_fault(fault)
                is_full = getattr(fault, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
                raise Refused("disk_full" if is_full else "not_saved") from None
            except BaseException:
                self._roll_back()
                raise
            finally:
                self._schedule(self.surroundings.now())

    def publish(self, now: int, but: Watcher | None = None) -> None:
        for watcher in list(self.watchers):
            if watcher is not but:
                watcher.send(encode(self.view(watcher, now)))

    def leave(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.left_at = self.surroundings.now()

    def pulse(self, now: int) -> None:
        """Called by the ticker, so it never waits."""
        self.due = now + RETRY_MS
        if now >= self._next_tick:
            self._next_tick += 1000 * (1 + (now - self._next_tick) // 1000)
            if self.clock.running:
                tick = encode({"type": "tick", **self.clock.reading(now)})
                for watcher in self.watchers:
                    watcher.send(tick)
        if now >= (self.deadline or NEVER) and not self.lock.locked():
            try:
                with self._change():
                    pass
            except Exception as fault:
                if not isinstance(fault, Refused):
                    log.exception("A game could not go on")
                self.due = min(now + RETRY_MS, self._next_tick)
                return
        self._schedule(now)

    def _schedule(self, now: int) -> None:
        if not (self.clock.running and self.watchers):
            self._next_tick = NEVER
        elif self._next_tick == NEVER:
            self._next_tick = now + 1000
        self.due = min(self._next_tick, self.deadline or NEVER)
