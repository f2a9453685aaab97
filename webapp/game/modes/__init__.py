"""The one registry of modes. The socket, storage, histories and the solver's guard all read it."""

from webapp.game.match.duel import Duel
from webapp.game.match.room import Room
from webapp.game.match.team_room import TeamRoom
from webapp.game.match.tournament import Tournament
from webapp.game.mode import Game
from webapp.game.modes.assignment import Assignment
from webapp.game.modes.challenge import ChallengeRace
from webapp.game.modes.daily import Daily
from webapp.game.modes.hand_set import HandSet
from webapp.game.modes.lesson import Lesson
from webapp.game.modes.practice import Practice
from webapp.game.modes.projector import Projector
from webapp.game.modes.sprint import Sprint

_ALL: list[type[Game]] = [
    Practice,
    Sprint,
    Daily,
    Lesson,
    HandSet,
    Assignment,
    ChallengeRace,
    Duel,
    Projector,
    Room,
    TeamRoom,
    Tournament,
]
MODES = {kind.mode: kind for kind in _ALL}
OPENINGS = list(dict.fromkeys(kind.opening for kind in _ALL))


def opened_by(opening: object) -> type[Game]:
    return next(kind for kind in _ALL if type(opening) is kind.opening and kind.is_opened_by(opening))
