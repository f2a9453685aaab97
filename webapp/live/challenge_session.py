"""The session of a challenge. A finished try reaches the page of whoever sent it."""

from collections.abc import Iterator
from contextlib import contextmanager

from webapp.game.people.records import ChallengeRecord
from webapp.game.world import World
from webapp.live.solo_session import SoloSession


class ChallengeSession(SoloSession):
    @contextmanager
    def _saving(self, world: World, has_played: bool = False) -> Iterator[None]:
        with super()._saving(world, has_played):
            yield
            tried = [each.challenge for each in world.records if isinstance(each, ChallengeRecord)]
        for challenge in tried:
            self.services.tell_of_try(challenge)

    def show_tries(self) -> None:
        world = self.services.world(self.owner)
        self.game.look_up(world)
        self.publish(world.now)
