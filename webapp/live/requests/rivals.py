"""Whom a profile can play against, and sending a challenge."""

import hmac
import time

import msgspec
from msgspec import Struct

from solver.cards import in_order
from solver.rules import Hand
from webapp.game.dealing.setup import Setup
from webapp.game.duel.computer import CHARACTERS, RIVALS, STRONGEST, face_before, nearest_to
from webapp.game.duel.state import Tally
from webapp.game.modes import MODES
from webapp.game.modes.hand_set import HandSet
from webapp.game.modes.own_pace import OwnPace
from webapp.game.modes.practice import Practice
from webapp.game.modes.solo import Solo
from webapp.game.people.challenges import KEPT_DAYS
from webapp.game.people.faces import Face
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.live.hub import Hub
from webapp.store import challenges, duels
from webapp.store.challenges import SentChallenge
from webapp.store.history import History


class Opponent(Struct):
    number: int
    name: str
    face: Face
    is_beaten: bool
    record: Tally
    under_way: Setup | None  # of an unfinished duel


class Rivals(Reply, tag="rivals"):
    opponents: list[Opponent]
    suggested: int
    challenges: list[SentChallenge]


class ChallengeLink(Reply, tag="challenge"):
    challenge: str
    kept_days: int
    pace: list[int]  # the clock at each solve that counts
    total: int


def rivals_of(profile: str, hub: Hub) -> Rivals:
    sql = hub.services.db.sql
    history = History(sql, profile)
    beaten = history.beaten()
    setups = {duel.rival: duel.setup for duel in hub.matches.duels_under_way(profile)}
    _, own_face = hub.services.name_and_face(profile)
    opponents = [
        Opponent(
            number,
            each.name,
            face_before(number, own_face),
            number in beaten,
            duels.against_rival(sql, profile, number),
            setups.get(number),
        )
        for number, each in (RIVALS if STRONGEST in beaten else CHARACTERS).items()
    ]
    sent = challenges.sent_by(sql, profile, time.time(), hub.services.name_and_face)
    return Rivals(opponents, nearest_to(history.skill(history.setup().dealing.pack)), sent)


def _hinted_hands(profile: str, hub: Hub) -> list[Hand]:
    """Those that lie open in another game, and so have no attempt yet."""
    games: list[OwnPace] = [*hub.games_under_way(profile, Practice), *hub.games_under_way(profile, HandSet)]
    return [in_order(game.table.deal.cards) for game in games if game.is_open and game.table.hints_taken]


def send_challenge(mode: str, about: str | None, profile: str, hub: Hub) -> ChallengeLink:
    """On the run that the profile has just finished in that mode."""
    db, kind = hub.services.db, MODES.get(mode)
    game = hub.game_of(profile, kind, about) if kind and issubclass(kind, Solo) else None
    run = game.finished_run() if game else None
    if run and run.seconds is None:  # a sprint's hands cannot be chosen, or looked at first
        run = challenges.at_first_try(db.sql, profile, run, _hinted_hands(profile, hub), time.time())
    if run is None or not run.pace:
        raise Refused("nothing_to_send")
    # The same run gives the same link, and the link says nothing of either.
    challenge = hmac.digest(db.secret, msgspec.json.encode(["challenge", profile, run]), "sha256")[:8].hex()
    with db.transaction():
        challenges.add(db.sql, challenge, profile, run, time.time())
    return ChallengeLink(challenge, KEPT_DAYS, run.pace, len(run.laps))
