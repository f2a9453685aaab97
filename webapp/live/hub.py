"""The games in memory, and the ticker that streams their clocks."""

import logging
import time
from random import Random

import gevent
from gevent.lock import Semaphore

from webapp.game.practice import Practice
from webapp.game.world import View, World
from webapp.live.messages import encode
from webapp.live.transport import GOING_AWAY, Channel
from webapp.live.workers import WorkerSearch

IDLE_MS = 3_600_000
log = logging.getLogger(__name__)


class Session:
    def __init__(self, game: Practice, now: int) -> None:
        self.game = game
        self.watchers: set[Channel] = set()
        self.lock = Semaphore()
        self.next_tick = now + 1000
        self.last_watched = now

    def publish(self, now: int, but: Channel) -> View:
        state = {"type": "state", **self.game.view(now)}
        for watcher in self.watchers - {but}:
            watcher.send(encode(state))
        return state


class Hub:
    def __init__(self) -> None:
        self.sessions: dict[str, Session] = {}
        self.channels: set[Channel] = set()
        self.search = WorkerSearch()
        self._random = Random()

    def world(self) -> World:
        return World(time.monotonic_ns() // 1_000_000, self._random, self.search)

    def tick_forever(self) -> None:
        while True:
            gevent.sleep(0.05)
            now = self.world().now
            for player, session in list(self.sessions.items()):
                if session.watchers:
                    session.last_watched = now
                elif now - session.last_watched > IDLE_MS:
                    del self.sessions[player]
                if now >= session.next_tick and session.game.clock.running:
                    session.next_tick = now + 1000
                    for watcher in session.watchers:
                        watcher.send(encode({"type": "tick", **session.game.clock.reading(now)}))

    def close(self) -> None:
        for channel in list(self.channels):
            channel.close(GOING_AWAY, "The server is stopping")
        self.search.stop()
