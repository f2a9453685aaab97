"""A game in memory, with the sockets that watch it. A change is saved before anyone hears of it."""

import logging
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Generic, Protocol, TypeVar

import gevent
from gevent.lock import Semaphore

from webapp.game.intents import Intent
from webapp.game.mode import Game
from webapp.game.refusal import Refused, WrongAnswer
from webapp.game.table.state import State
from webapp.game.world import Win, World
from webapp.live.messages import encode
from webapp.live.services import Services

AnyGame = TypeVar("AnyGame", bound=Game, covariant=True)
NEVER = 2**62
RETRY_MS = 1000
TICKS_GATHERED_MS = 100
log = logging.getLogger(__name__)


class Watcher(Protocol):
    device: str
    profile: str
    address: str

    @property
    def session(self) -> object:
        """What it is watching, or None."""

    def send(self, text: str) -> None: ...

    def hang_up(self) -> None: ...

    def become(self, profile: str) -> None:
        """Leave its game, and go on as this profile."""


class Session(Generic[AnyGame]):
    def __init__(self, services: Services, owner: str, game: AnyGame) -> None:
        self.services = services
        self.owner = owner
        self.game = game
        self.watchers: set[Watcher] = set()
        self.lock = Semaphore()  # a search in a worker lets other greenlets in
        self.is_closed = False  # deleted or put away, so that a save would bring back an old copy
        self.left_at = services.now()
        self.due = NEVER  # when the ticker should next call `pulse`
        self._next_tick = NEVER
        self._unsaved_wins: set[Win] = set()
        self._wake_at(0)

    @property
    def is_stored(self) -> bool:
        return True

    @property
    def deadline(self) -> int | None:
        raise NotImplementedError

    def act(self, intent: Intent, by: Watcher) -> State:
        raise NotImplementedError

    def view(self, watcher: Watcher, now: int) -> State:
        raise NotImplementedError

    def put_away(self) -> None:
        """Called just before the session leaves memory."""

    def _advance(self, world: World) -> None:
        """Do what the deadline calls for, and save it."""
        raise NotImplementedError

    def _begin_turn(self, world: World) -> None:
        pass

    def _check_open(self) -> None:
        if self.is_closed:
            raise Refused("no_game")

    @contextmanager
    def _turn(self) -> Iterator[World]:
        """Hold the lock on a game that has caught up with the time."""
        with self.lock:
            try:
                self._check_open()
                world = self.services.world(self.owner)
                world.unsaved_wins = self._unsaved_wins
                self._begin_turn(world)
                if world.now >= (self.deadline or NEVER):
                    self._advance(world)
                    self.publish(world.now)
                yield world
            except sqlite3.Error as fault:
                self._unsaved_wins.update(world.wins)
                raise self.services.note_store_fault(fault) from None
            finally:
                self._schedule(self.services.now())

    @contextmanager
    def _all_or_nothing(self, save: Callable[[], None], restore: Callable[[], None]) -> Iterator[None]:
        """A change is either saved whole or did not happen."""
        wrong_answer = None
        try:
            try:
                yield
            except WrongAnswer as refusal:
                if not refusal.is_noted:
                    raise
                wrong_answer = refusal  # refused, but on record
            self._check_open()  # it may have been deleted during a search
            save()
        except BaseException:
            restore()
            raise
        if wrong_answer:
            raise wrong_answer

    def _send(self, watchers: Iterable[Watcher], now: int) -> None:
        for watcher in watchers:
            watcher.send(encode(self.view(watcher, now)))

    def publish(self, now: int, but: Watcher | None = None) -> None:
        self._send([watcher for watcher in self.watchers if watcher is not but], now)

    def leave(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.left_at = self.services.now()

    def pulse(self, now: int) -> None:
        """Called by the ticker, so it never waits."""
        self.due = NEVER  # it has been taken off the agenda
        if now >= self._next_tick:
            self._next_tick += 1000 * (1 + (now - self._next_tick) // 1000)
            if self.game.clock.running:
                tick = encode(self.game.clock.tick(now))
                for watcher in self.watchers:
                    watcher.send(tick)
        if now < (self.deadline or NEVER) or self.lock.locked():
            self._schedule(now)
        elif self._may_have_to_search():
            self._wake_at(now + RETRY_MS)
            gevent.spawn(self._catch_up, now)
        else:
            self._catch_up(now)

    def _may_have_to_search(self) -> bool:
        return False

    def _catch_up(self, now: int) -> None:
        try:
            with self._turn():
                pass
        except Exception as fault:
            if not isinstance(fault, Refused):
                log.exception("A game could not go on")
            self._wake_at(min(now + RETRY_MS, self._next_tick))

    def _schedule(self, now: int) -> None:
        if not (self.game.clock.running and self.watchers):
            self._next_tick = NEVER
        elif self._next_tick == NEVER:
            # Ticks that go out together cost much less than those that each wake the loop.
            self._next_tick = now + 1000 - now % TICKS_GATHERED_MS
        self._wake_at(min(self._next_tick, self.deadline or NEVER, self._news_due))

    @property
    def _news_due(self) -> int:
        return NEVER

    def _wake_at(self, due: int) -> None:
        if due != self.due:
            self.due = due
            if due != NEVER:
                self.services.agenda.add(self)
