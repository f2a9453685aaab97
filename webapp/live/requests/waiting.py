"""What a pupil's class has waiting for her. Her page asks every few seconds, so it does little."""

import time

from msgspec import Struct

from webapp.game.dealing.setup import Setup
from webapp.game.match.presence import Player
from webapp.game.people.classes import Homework
from webapp.game.refusal import Refused
from webapp.game.room.room import Room
from webapp.live.hub import Hub
from webapp.store import assignments, profiles, rooms

LEFT_SECONDS = 600  # after so long with no move and no host, a game no longer stands in front of her work


class Waiting(Struct):
    code: str | None  # of a game that would let her in
    work: Homework | None  # the next that is unfinished
    setup: Setup  # her teacher may have changed it since the page was opened

    @property
    def is_empty(self) -> bool:
        return not (self.code or self.work)


def waiting_for(profile: str, hub: Hub) -> Waiting:
    sql = hub.services.db.sql
    to_do = (each for each in assignments.of_pupil(sql, profile, time.time()) if not each.is_finished)
    return Waiting(
        _open_code(profile, hub), next(to_do, None), profiles.chosen_setup(sql, profile) or Setup()
    )


def _open_code(profile: str, hub: Hub) -> str | None:
    now = time.time()
    for room, used_at in rooms.unfinished_for_pupil(hub.services.db.sql, profile):
        is_recent = now - used_at < LEFT_SECONDS
        session = hub.matches.load(room) if is_recent else hub.sessions.get(("room", room))
        if session is None or not isinstance(game := session.game, Room):
            continue
        has_host = any(each.profile in game.venue.hosts for each in session.watchers)
        if (is_recent or has_host) and _lets_in(game, profile):
            return game.venue.code
    return None


def _lets_in(room: Room, profile: str) -> bool:
    try:
        room.check_entry(Player(profile), may_sit=True)
    except Refused:
        return False
    return True
