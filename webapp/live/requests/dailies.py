"""What a daily remembers: its calendar, and each day that is past."""

import time
from datetime import date
from statistics import median

from webapp.game.dealing.hand_list import as_link
from webapp.game.dealing.setup import Setup
from webapp.game.modes.daily import JuniorDaily, daily_for, local_time
from webapp.game.people.attempts import Attempt
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.game.table.review import Review, review_of
from webapp.live.hub import Hub
from webapp.live.messages import AskDailies, AskPastDaily
from webapp.store import dailies
from webapp.store.dailies import DayResult


class Dailies(Reply, tag="dailies"):
    today: date
    days: list[DayResult]
    # Of the days with every hand solved, or skipping would be the way to a best.
    best_ms: int | None
    usual_ms: int | None  # the median


class PastDaily(Reply, tag="past_daily"):
    link: str  # its hands, to play as a set, which no daily's record hears of
    setup: Setup
    hands: list[Attempt]  # as they went on the day
    review: Review


def calendar_of(request: AskDailies, profile: str, hub: Hub) -> Dailies:
    kind, today = daily_for(request.pack), local_time(time.time(), request.utc_offset_minutes).date()
    days = dailies.results(hub.services.db.sql, profile, kind.mode)
    times = [day.ms for day in days if day.score == len(kind.ramp)]
    return Dailies(today, days, min(times, default=None), round(median(times)) if times else None)


def past_day(request: AskPastDaily, profile: str, hub: Hub) -> PastDaily:
    kind, world, day = daily_for(request.pack), hub.services.world(profile), request.day
    today, game = local_time(world.unix_time, request.utc_offset_minutes).date(), hub.game_of(profile, kind)
    if day >= today or (game and game.day == day and game.hands_open(today, world.now)):
        raise Refused("day_not_over")
    played = world.past.daily(day, kind.mode) or []
    setup = JuniorDaily.setup_for(request.pack) if kind is JuniorDaily else Setup()
    if len(played) == len(kind.ramp):  # an earlier release may have dealt others
        targets = [None if hand.rules == setup.rules else hand.rules.target for hand in played]
        link = as_link([hand.cards for hand in played], targets)
    else:
        link = kind.hands_of(day, world).link
    return PastDaily(link, setup, played, review_of(played, {}, None))
