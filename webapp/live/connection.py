"""One open socket: each message gets exactly one reply."""

import logging
import time

import gevent

from webapp.game.intents import Intent
from webapp.game.practice import Practice
from webapp.game.refusal import Refused
from webapp.game.world import View
from webapp.live import messages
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
        if isinstance(message, messages.Start):
            session = self.hub.sessions.get(self.player) or Session(Practice.begin(world), world.now)
            session.game.open(message.cards, message.deck, world)
            self._leave()
            self.session = self.hub.sessions[self.player] = session
            session.watchers.add(self.channel)
        elif not isinstance(message, Intent):
            return {"type": "pong"}
        elif self.session is None:
            raise Refused("no_game")
        else:
            self.session.game.act(message, world)
        return self.session.publish(world.now, but=self.channel)

    def _leave(self) -> None:
        if self.session:
            self.session.watchers.discard(self.channel)
