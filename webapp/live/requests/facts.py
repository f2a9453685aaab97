"""A line of live fact for each thing that the menu offers."""

import time
from typing import Literal

from msgspec import Struct

from solver.rules import Hand
from webapp.game.dealing.setup import PackName, Setup
from webapp.game.duel.computer import CHARACTERS
from webapp.game.modes.daily import daily_for, local_time
from webapp.game.modes.hand_set import HandSet
from webapp.game.people.classes import Homework
from webapp.game.reply import Reply
from webapp.live.hub import Hub
from webapp.store import assignments, classes, progress, rooms, saved_lists, sums
from webapp.store.history import History
from webapp.store.progress import Calendar, DailyStanding


class WaitingSet(Struct):
    hands: list[Hand]
    link: str  # which also has any targets of their own
    setup: Setup
    done: int


class WaitingChallenge(Struct):
    id: str
    name: str  # the sender's


class Facts(Reply, tag="facts"):
    daily: Literal["waiting", "open", "done"]
    daily_solved: int
    standing: DailyStanding | None
    beaten: int  # of the computer's six characters
    streak: int  # days in a row with any play
    best_sprint: int | None  # of any length and rules
    solved: int  # in any mode
    missed: int
    rooms: int
    lists: int
    classes: int
    only_class: str | None  # its id
    class_pack: PackName | None  # if they are all on one
    expiring: int  # of those, and of any that are put away
    homework: list[Homework]  # a pupil's, unfinished first
    sets: list[WaitingSet]  # unfinished, the latest first, like the next
    challenges: list[WaitingChallenge]


def facts_of(profile: str, utc_offset_minutes: int, pack: PackName | None, hub: Hub) -> Facts:
    db, today = hub.services.db, local_time(time.time(), utc_offset_minutes).date()
    kind = daily_for(pack)
    history, daily = History(db.sql, profile), hub.game_of(profile, kind)
    taught = classes.taught_by(db.sql, profile, time.time())
    in_use = [each for each in taught if not each.put_away]
    packs = {each.pack for each in in_use}
    played = history.daily(today, kind.mode)
    is_open = daily and daily.hands_open(today, hub.services.now())
    return Facts(
        daily="open" if is_open else "waiting" if played is None else "done",
        daily_solved=sum(hand.is_solved for hand in played or []),
        standing=progress.daily_standing(db, profile, kind.mode, today, len(kind.ramp)),
        beaten=len(history.beaten() & CHARACTERS.keys()),
        streak=progress.days_in_a_row(db, profile, Calendar(today, utc_offset_minutes)),
        best_sprint=progress.best_sprint(db, profile),
        solved=sums.figures(db.sql, profile).solved,
        missed=history.missed_count(),
        rooms=len(rooms.of_owner(db.sql, profile)),
        classes=len(in_use),
        only_class=in_use[0].id if len(in_use) == 1 else None,
        class_pack=packs.pop() if len(packs) == 1 else None,
        expiring=sum(each.days_left is not None for each in taught),
        homework=assignments.of_pupil(db.sql, profile, time.time()),
        lists=len(saved_lists.listed(db, profile)),
        sets=[
            WaitingSet(each.source.hands, each.source.link, each.source.setup, len(each.hands))
            for each in hub.games_under_way(profile, HandSet)
        ],
        challenges=[WaitingChallenge(each.id, each.sender.name) for _, each in hub.open_challenges(profile)],
    )
