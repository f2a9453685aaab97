"""What a teacher does both at the projector and in a room."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta

from webapp.game.clock import Clock
from webapp.game.intents import Control
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal


class Turn(Control, tag="turn"):
    """Turn a way face up: this one, or the best that is face down."""

    way: int | None = None
    asks_solver = True
    repeatable = False

    def chosen_way(self, deal: Deal, face_up: Collection[int]) -> int:
        face_down = [each for each in range(len(deal.ways)) if each not in face_up]
        if not face_down or self.way not in (None, *face_down):
            raise Refused("no_other_way")
        best = deal.ways.index(deal.best_way)
        return self.way if self.way is not None else best if best in face_down else face_down[0]


class Pause(Control, tag="pause"):
    paused: bool = True

    def apply(self, clock: Clock, now: int) -> None:
        if self.paused:
            clock.pause(now)
        else:
            clock.resume(now)


class AddTime(Control, tag="add_time"):
    seconds: Annotated[int, Meta(ge=1, le=600)] = 30
    repeatable = False

    def apply(self, clock: Clock, now: int) -> None:
        if clock.limit is None:
            raise Refused("no_limit")
        had_run_out = clock.remaining(now) == 0
        clock.limit += self.seconds * 1000
        if had_run_out:
            clock.resume(now)
