"""One open socket: each message gets exactly one reply."""

import logging
import time

import gevent

from webapp.game.deal import playable
from webapp.game.intents import Intent
from webapp.game.practice import Practice
from webapp.game.refusal import Refused
from webapp.game.setup import Setup
from webapp.game.world import View, World
from webapp.live import lookups, messages
from webapp.live.hub import Hub, Session
from webapp.live.transport import Channel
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
        self.hub.channels.add(self.channel)
        try:
            while (frame := self.channel.receive()) is not None:
                self.channel.send(messages.encode({**self._reply(frame), **messages.echo_of(frame)}))
                self._keep_pace()
        finally:
            self._leave()
            self.channel.finish()
            self.hub.channels.discard(self.channel)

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
        except Exception:
            log.exception("A message could not be handled")
            return error_for(Refused("server_fault"))

    def _handle(self, message: messages.Message) -> View:
        world = self.hub.world()
        match message:
            case messages.Start():
                return self._start(message, world)
            case messages.Solve():
                return lookups.solve(message, world)
            case messages.Options():
                return lookups.options(message, world)
            case Intent():
                if self.session is None:
                    raise Refused("no_game")
                with self.session.lock:
                    self.session.game.act(message, world)
                    return self.session.publish(world.now, but=self.channel)
        return {"type": "pong"}

    def _start(self, start: messages.Start, world: World) -> View:
        cards = None if start.cards is None else playable(start.cards)
        if self.player not in self.hub.sessions:
            game = Practice.begin(start.setup or Setup(), cards, world)
            self.hub.sessions.setdefault(self.player, Session(game, world.now))
        session = self.hub.sessions[self.player]
        with session.lock:
            if not start.resume:
                session.game.reopen(start.setup, cards, world)
            self._leave()
            self.session = session
            session.watchers.add(self.channel)
            return session.publish(world.now, but=self.channel)

    def _leave(self) -> None:
        if self.session:
            self.session.watchers.discard(self.channel)
