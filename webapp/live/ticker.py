"""Keeps every game's time, and tidies up."""

import logging
import sqlite3
from contextlib import suppress

import gevent

from webapp.game.refusal import Refused
from webapp.live.collector import Collector
from webapp.live.hub import Hub
from webapp.live.session import RETRY_MS
from webapp.live.tidier import Tidier

PULSE_SECONDS = 0.05
SLICE_MS = 5  # how long the ticker works before the players have a turn
IDLE_MS = 300_000
MOST_IDLE = 1000
log = logging.getLogger(__name__)


class Ticker:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._services = hub.services
        self._sessions = hub.sessions
        self._tidier = Tidier(hub)

    def run(self) -> None:
        # Apart, or the clocks would wait in the queue that it measures.
        readings = gevent.spawn(self._hub.load.keep_reading, self._services.now)
        try:
            self._keep_time()
        finally:
            readings.kill()

    def _keep_time(self) -> None:
        collector = Collector()
        collector.take_over()
        next_sweep, is_pulsed, is_swept = 0, True, True
        while True:
            # Unlike a sleep of 0, a short one lets the sockets be read.
            seconds = PULSE_SECONDS if is_pulsed and is_swept else 0.001
            wake_at = self._services.now() + round(1000 * seconds)
            gevent.sleep(seconds)
            now = self._services.now()
            # Kept waiting, it takes as long itself, or an overload would stop the clocks.
            is_pulsed = self.pulse(now, max(SLICE_MS, now - wake_at))
            try:
                if now >= next_sweep:
                    next_sweep = now + 1000
                    collector.collect()
                    is_swept = self.sweep(now)
                elif not is_swept:
                    is_swept = self._put_away_idle(now)
            except Exception:
                is_swept = True
                log.exception("Idle games could not be put away")

    def pulse(self, now: int, most_ms: int = SLICE_MS) -> bool:
        """False when its time ran out, with some games still due."""
        agenda = self._services.agenda
        due = iter(agenda.take_due(now))
        for session in due:
            try:
                session.pulse(now)
            except Exception:
                log.exception("A game could not tick")
                session.due = now + RETRY_MS
                agenda.add(session)
            if self._services.now() - now > most_ms:
                for waiting in due:
                    agenda.add(waiting)
                return False
        return True

    def sweep(self, now: int) -> bool:
        """Once a second: note the game time, delete what is old, and let idle games leave memory."""
        stored = (session for session in self._sessions.values() if session.is_stored)
        if any(session.game.clock.running or session.deadline for session in stored):
            self._services.save_uptime()
        try:
            self._tidier.tidy(now)
        except sqlite3.Error as fault:
            self._services.note_store_fault(fault)
        return self._put_away_idle(now)

    def _put_away_idle(self, now: int) -> bool:
        """False when its time ran out, with some still to go."""
        idle = [key for key, session in self._sessions.items() if not session.watchers]
        idle.sort(key=lambda key: self._sessions[key].left_at, reverse=True)
        until = self._services.now() + SLICE_MS
        for rank, key in enumerate(idle):
            session = self._sessions[key]
            is_due = rank >= MOST_IDLE or now - session.left_at > IDLE_MS
            if is_due and not (session.deadline or session.lock.locked()):
                with suppress(Refused):  # it stays until it can be saved
                    session.put_away()
                    self._sessions.pop(key).is_closed = True
                    if self._services.now() > until:
                        return False
        return True
