"""The games in memory, and the ticker that keeps their time."""

import logging
import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from operator import attrgetter

import gevent

from solver import Rules
from solver.rules import Hand
from webapp.game.intents import Start
from webapp.game.refusal import Refused
from webapp.game.world import View
from webapp.live.collector import Collector
from webapp.live.guessing import Guesses
from webapp.live.lobby import Lobby
from webapp.live.session import Session, Watcher
from webapp.live.solo_session import MODES, SoloSession
from webapp.live.surroundings import Surroundings

PULSE_SECONDS = 0.025
SLICE_MS = 5  # how long the ticker works before the players have a turn
IDLE_MS = 300_000
MOST_IDLE = 1000
log = logging.getLogger(__name__)


class Hub:
    def __init__(self, surroundings: Surroundings) -> None:
        self.surroundings = surroundings
        self.sessions: dict[tuple[str, str], Session] = {}  # by mode and player, or by "room" and code
        self.lobby = Lobby(surroundings, self.sessions)
        self.guesses = Guesses()
        self.connections: set[Watcher] = set()

    def solo(self, player: str, mode: str) -> SoloSession | None:
        session = self.sessions.get((mode, player)) or SoloSession.load(self.surroundings, player, mode)
        if not isinstance(session, SoloSession):
            return None
        self.sessions[mode, player] = session
        return session

    def enter_solo(self, start: Start, by: Watcher) -> tuple[SoloSession, View]:
        """Resume the player's game of that mode, or begin one."""
        session = self.solo(by.player, start.mode)
        if session is None:
            game = MODES[start.mode].begin(start, self.surroundings.world(by.player))
            # Another tab may have opened one while this one was being dealt.
            session = self.solo(by.player, start.mode)
        if session:
            return session, session.enter(start, by, is_new=False)
        session = SoloSession(self.surroundings, by.player, start.mode, game)
        state = session.enter(start, by, is_new=True)
        self.sessions[start.mode, by.player] = (
            session  # only now: a start that could not be saved did not happen
        )
        return session, state

    def decline_if_contested(self, player: str, hands: Sequence[Hand], rules: Rules) -> None:
        """The solver does not help with a hand that this player is racing on."""
        races = filter(None, (self.solo(player, mode) for mode in ("sprint", "daily")))
        for live in filter(None, [*(race.game.contested for race in races), *self.lobby.live_hands(player)]):
            # An added 0 or 1 would give the same answer away.
            if live.rules.target == rules.target and any(
                Counter(live.cards) <= Counter(hand) for hand in hands
            ):
                raise Refused("live_hand")

    def forget(self, player: str) -> None:
        for mode in MODES:
            if session := self.sessions.pop((mode, player), None):
                session.is_closed = True
                for watcher in list(session.watchers):
                    watcher.hang_up()

    def tick_forever(self) -> None:
        collector = Collector()
        collector.take_over()
        next_sweep, is_pulsed, is_swept = 0, True, True
        while True:
            # Unlike a sleep of 0, a short one lets the sockets be read.
            seconds = PULSE_SECONDS if is_pulsed and is_swept else 0.001
            wake_at = self.surroundings.now() + round(1000 * seconds)
            gevent.sleep(seconds)
            now = self.surroundings.now()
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
        due = [session for session in self.sessions.values() if session.due <= now]
        for session in sorted(due, key=attrgetter("due")):
            try:
                session.pulse(now)
            except Exception:
                log.exception("A game could not tick")
            if self.surroundings.now() - now > most_ms:
                return False
        return True

    def sweep(self, now: int) -> bool:
        """Once a second: note the game time, delete old rooms, and let idle games leave memory."""
        if any(
            session.is_stored and (session.clock.running or session.deadline)
            for session in self.sessions.values()
        ):
            self.surroundings.save_uptime()
        try:
            self.lobby.purge(now)
        except sqlite3.Error as fault:
            self.surroundings.note_store_fault(fault)
        return self._put_away_idle(now)

    def _put_away_idle(self, now: int) -> bool:
        """False when its time ran out, with some still to go."""
        idle = [key for key, session in self.sessions.items() if not session.watchers]
        idle.sort(key=lambda key: self.sessions[key].left_at, reverse=True)
        until = self.surroundings.now() + SLICE_MS
        for rank, key in enumerate(idle):
            session = self.sessions[key]
            if (rank >= MOST_IDLE or now - session.left_at > IDLE_MS) and not (
                session.deadline or session.lock.locked()
            ):
                with suppress(Refused):  # it stays until it can be saved
                    session.rest()
                    self.sessions.pop(key).is_closed = True
                    if self.surroundings.now() > until:
                        return False
        return True

    def close(self) -> None:
        for connection in list(self.connections):
            connection.hang_up()
        if any(session.is_stored for session in self.sessions.values()):
            self.surroundings.save_uptime()
