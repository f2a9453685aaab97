"""One open socket: each message gets exactly one reply."""

import logging
import sqlite3
import time

import gevent

from webapp.game.intents import Intent, Start
from webapp.game.refusal import Refused
from webapp.game.world import View
from webapp.live import lookups, messages
from webapp.live.hub import Hub
from webapp.live.session import Session
from webapp.live.solo_session import SoloSession
from webapp.live.transport import GOING_AWAY, Channel
from webapp.wording import error_for

MESSAGES_A_SECOND, BURST = 50, 100
log = logging.getLogger(__name__)


class Connection:
    def __init__(self, hub: Hub, channel: Channel, player: str) -> None:
        self.hub = hub
        self.channel = channel
        self.player = player
        self.session: Session | None = None
        self._paid_until = 0.0

    def serve(self) -> None:
        self.hub.connections.add(self)
        try:
            while (frame := self.channel.receive()) is not None:
                self.channel.send(messages.encode({**self._reply(frame), **messages.echo_of(frame)}))
                self._keep_pace()
        finally:
            self._watch(None)
            self.channel.finish()
            self.hub.connections.discard(self)

    def _keep_pace(self) -> None:
        """Past the rate, messages wait their turn, and the channel closes when too many are waiting."""
        now = time.monotonic()
        self._paid_until = max(self._paid_until, now - BURST / MESSAGES_A_SECOND) + 1 / MESSAGES_A_SECOND
        gevent.sleep(max(0, self._paid_until - now))

    def _reply(self, frame: str) -> View:
        try:
            return self._handle(messages.decode(frame))
        except Refused as refusal:
            return error_for(refusal)
        except sqlite3.Error as fault:
            self.hub.surroundings.note_store_fault(fault)
            return error_for(Refused("not_saved"))
        except Exception:
            log.exception("A message could not be handled")
            return error_for(Refused("server_fault"))

    def _handle(self, message: messages.Message) -> View:
        match message:
            case Intent():
                return self._act(message)
            case Start():
                return self._start(message)
            case messages.Solve():
                return lookups.solve(message, self.hub, self.player)
            case messages.Options():
                return lookups.options(message, self.hub)
            case messages.HandList():
                return lookups.hand_list(message, self.hub)
            case messages.Progress():
                return lookups.progress(message, self.hub, self.player)
            case messages.Erase():
                return lookups.erase(self.hub, self.player)
        return {"type": "pong"}

    def _act(self, intent: Intent) -> View:
        session = self.session
        if session is None:
            raise Refused("no_game")
        if intent.asks_solver and isinstance(session, SoloSession) and session.game.studied:
            self.hub.decline_if_contested(self.player, session.game.studied)
        return session.act(intent, self)

    def _start(self, start: Start) -> View:
        if start.setup and not (start.cards or start.hands or start.resume):
            # Surveying the deck can take seconds, which must not run on the new hand's clock.
            self.hub.surroundings.search.pool(start.setup)
        session, is_new = self.hub.open_solo(self.player, start)
        state = session.enter(start, self, is_new)
        self._watch(session)
        return state

    def _watch(self, session: Session | None) -> None:
        if self.session and self.session is not session:
            self.session.leave(self)
        self.session = session

    def send(self, text: str) -> None:
        self.channel.send(text)

    def hang_up(self) -> None:
        self.channel.close(GOING_AWAY)
