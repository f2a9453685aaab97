"""The one registry of modes. The socket, storage, histories and the solver's guard all read it."""

from collections.abc import Callable
from typing import Any

from webapp.game.duel.duel import Duel
from webapp.game.duel.views import DuelViews
from webapp.game.match.messages import Views
from webapp.game.match.presence import Presence
from webapp.game.mode import Game
from webapp.game.modes.assignment import Assignment
from webapp.game.modes.challenge import ChallengeRace
from webapp.game.modes.daily import Daily, JuniorDaily
from webapp.game.modes.hand_set import HandSet
from webapp.game.modes.lesson import Lesson
from webapp.game.modes.practice import Practice
from webapp.game.modes.projector import Projector
from webapp.game.modes.sprint import Sprint
from webapp.game.room.formats import FORMATS
from webapp.game.room.room import Room
from webapp.game.room.views import RoomViews

_ALL: list[type[Game]] = [
    Practice,
    Sprint,
    Daily,
    JuniorDaily,
    Lesson,
    HandSet,
    Assignment,
    ChallengeRace,
    Duel,
    Projector,
    Room,
]
MODES = {kind.mode: kind for kind in _ALL} | dict.fromkeys(FORMATS, Room)
TITLES = {kind.mode: kind.title for kind in _ALL} | {name: kind.title for name, kind in FORMATS.items()}
OPENED_BY = {kind.opening: kind for kind in _ALL if kind is not JuniorDaily}  # see `Solo.kind_for`
VIEWS: dict[type[Game], Callable[[Any, Presence], Views]] = {Duel: DuelViews, Room: RoomViews}
