"""What a teacher does both at the projector and in a room."""

from collections.abc import Collection

from solver.rules import Hand
from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.deal import Deal
from webapp.game.hand_list import read_hand_list
from webapp.game.refusal import Refused


def own_hands(text: str) -> list[Hand]:
    hands = [line.cards for line in read_hand_list(text) if line.cards]
    if text and not hands:
        raise Refused("no_hands_in_list")
    return hands


def turnable(way: int | None, deal: Deal, face_up: Collection[int]) -> int:
    """That way, or the first that is face down."""
    face_down = [each for each in range(len(deal.ways)) if each not in face_up]
    if not face_down or way not in (None, *face_down):
        raise Refused("no_other_way")
    return face_down[0] if way is None else way


def control_clock(clock: Clock, intent: intents.Pause | intents.AddTime, now: int) -> None:
    if isinstance(intent, intents.AddTime):
        if clock.limit is None:
            raise Refused("no_limit")
        had_run_out = clock.remaining(now) == 0
        clock.limit += intent.seconds * 1000
        if had_run_out:
            clock.resume(now)
    elif intent.paused:
        clock.pause(now)
    else:
        clock.resume(now)
