"""How the others who play on this device did, at a day's daily or at a sprint."""

import sqlite3
from collections import Counter
from datetime import date

from msgspec import Struct

from webapp.game.dealing.packs import is_infants_pack
from webapp.game.dealing.setup import PackName
from webapp.game.modes.daily import Daily, JuniorDaily, daily_for
from webapp.game.people.faces import Face, Person
from webapp.game.reply import Reply
from webapp.live.hub import Hub
from webapp.live.messages import AskDailyFamily, AskSprintFamily
from webapp.live.session import Watcher
from webapp.store import dailies, profiles
from webapp.store.history import History
from webapp.wording.friendly_names import name_of

MOST_SHOWN = 8


class OthersScore(Struct):
    solved: int
    total: int | None = None  # of a daily, which tells the five from the three
    ms: int | None = None  # of a daily with every hand solved, but never an infant's


class Relative(Struct):
    name: str
    face: Face
    score: OthersScore | None


class Family(Reply, tag="family"):
    players: list[Relative]  # by name, and never by score


def at_daily(request: AskDailyFamily, hub: Hub, asker: Watcher) -> Family:
    sql = hub.services.db.sql
    others = _others(sql, asker)
    return _family(others, [_daily_score(sql, each.profile, request.day, request.pack) for each in others])


def at_sprint(request: AskSprintFamily, hub: Hub, asker: Watcher) -> Family:
    sql = hub.services.db.sql
    others = _others(sql, asker)
    paces = [History(sql, each.profile).best_pace(request.seconds, request.setup) for each in others]
    return _family(others, [None if pace is None else OthersScore(len(pace)) for pace in paces])


def _family(people: list[Person], scores: list[OthersScore | None]) -> Family:
    """Once one has a score all are shown, so that nobody is the only one left out."""
    players = [Relative(name_of(each), each.face, score) for each, score in zip(people, scores, strict=True)]
    return Family(sorted(players, key=lambda each: each.name.casefold()) if any(scores) else [])


def _others(sql: sqlite3.Connection, asker: Watcher) -> list[Person]:
    """Classmates who share a device are shown to nobody, since any of them could look as a guest."""
    people = profiles.on_device(sql, asker.device)
    class_of = profiles.classes_on(sql, asker.device)
    sizes = Counter(class_of.values())
    return [
        each
        for each in people
        if each.profile != asker.profile
        and not (each.profile in class_of and sizes[class_of[each.profile]] > 1)
        and (each.nickname or profiles.has_played(sql, each.profile))
    ][:MOST_SHOWN]


def _daily_score(
    sql: sqlite3.Connection, profile: str, day: date, pack: PackName | None
) -> OthersScore | None:
    """At the asker's daily, or else at the other one, so that an older child sees a younger."""
    is_infant = is_infants_pack(History(sql, profile).setup().dealing.pack)
    kinds: list[type[Daily]] = [daily_for(pack), Daily, JuniorDaily]
    for kind in dict.fromkeys(kinds):
        result, total = dailies.result_on(sql, profile, kind.mode, day), len(kind.ramp)
        if result and result.played == total:
            return OthersScore(
                result.score, total, result.ms if result.score == total and not is_infant else None
            )
    return None
