"""What the progress page and the path of lessons show."""

import time
from datetime import date

import gevent
from msgspec import Struct

from solver import Rules
from solver.rules import Hand
from solver.tricks import Trick
from webapp.game.dealing.packs import pack_of
from webapp.game.dealing.setup import PackName, Setup
from webapp.game.modes.daily import daily_for, local_time
from webapp.game.modes.lesson import Lesson
from webapp.game.people.attempts import Figures
from webapp.game.people.classes import Homework
from webapp.game.people.lessons import LessonName, lessons_of, suggested
from webapp.game.people.ranks import RANKS, Rank
from webapp.game.reply import Reply
from webapp.live.hub import Hub
from webapp.live.messages import ChooseBack, Erase
from webapp.live.session import Watcher
from webapp.store import access, album, assignments, progress, ratings, receipts
from webapp.store.history import History
from webapp.store.progress import Calendar, SprintRun, Strength
from webapp.store.ratings import Rating

MISSED_SHOWN = 24
WEEK = 7


class MissedHand(Struct):
    cards: Hand
    rules: Rules


class DayOfPlay(Struct):
    day: date
    solved: int


class ProgressView(Reply, tag="progress"):
    rank: Rank
    ratings: list[Rating]
    card_back: int | None  # the page of the album that gave it
    work: Homework | None  # a pupil's next
    streak: int
    daily_left: int  # hands of a try that is still open
    this_week: Figures  # the seven days that end today
    last_week: Figures
    days: list[DayOfPlay]  # of both
    tricks: list[Strength]
    weakest: Trick
    album: list[Hand]
    in_album: list[Hand]
    collected: int  # how many those are
    sprints: list[SprintRun]
    missed: list[MissedHand]
    missed_count: int
    setup: Setup  # the player's own
    stars: dict[LessonName, list[int]]  # of that pack's lessons


class LessonPath(Reply, tag="lessons"):
    stars: dict[LessonName, list[int]]
    suggested: LessonName
    missed: int
    under_way: list[LessonName]
    pack: PackName | None  # whose path it is


def calendar_at(utc_offset_minutes: int) -> Calendar:
    return Calendar(local_time(time.time(), utc_offset_minutes).date(), utc_offset_minutes)


def progress_of(profile: str, utc_offset_minutes: int, hub: Hub) -> ProgressView:
    db, calendar = hub.services.db, calendar_at(utc_offset_minutes)
    search, homework = hub.services.search, assignments.of_pupil(db.sql, profile, time.time())
    history = History(db.sql, profile)
    in_album, missed = progress.collected(db, profile), history.missed(most=-1)
    setup, stars = history.setup(), history.stars()
    daily, tricks = hub.game_of(profile, daily_for(setup.dealing.pack)), progress.strengths(db, profile)
    days = [calendar.ago(ago) for ago in reversed(range(2 * WEEK))]
    return ProgressView(
        rank=progress.rank(db, profile),
        ratings=ratings.of_profile(db.sql, profile, calendar),
        card_back=album.card_back(db.sql, profile, search),
        work=next((each for each in homework if not each.is_finished), None),
        streak=progress.days_in_a_row(db, profile, calendar),
        daily_left=daily.hands_open(calendar.today, hub.services.now()) if daily else 0,
        this_week=progress.of_days(db, profile, calendar, days[WEEK], WEEK),
        last_week=progress.of_days(db, profile, calendar, days[0], WEEK),
        days=[DayOfPlay(day, progress.of_days(db, profile, calendar, day, 1).solved) for day in days],
        tricks=tricks,
        weakest=progress.weakest(tricks),
        album=album.hands(search),
        in_album=in_album,
        collected=len(in_album),
        sprints=progress.sprint_runs(db, profile),
        missed=[MissedHand(*hand) for hand in missed[:MISSED_SHOWN]],
        missed_count=len(missed),
        setup=setup,
        stars={lesson: stars[lesson] for lesson in lessons_of(pack_of(setup))},
    )


def erase(request: Erase, hub: Hub, asker: Watcher) -> ProgressView:
    """It takes many steps, so its receipt is written last."""
    db, profile = hub.services.db, asker.profile
    access.refuse_pupil(db.sql, profile)
    if not receipts.has(db.sql, hub.services.receipt_for(asker.device, request)):
        hub.forget(profile)
        for _ in History(db.sql, profile).erase():
            gevent.sleep(0.001)
        hub.change(asker, request, lambda: album.choose_back(db.sql, profile, None, hub.services.search))
        db.checkpoint()
    return progress_of(profile, request.utc_offset_minutes, hub)


def choose_back(request: ChooseBack, hub: Hub, asker: Watcher) -> ProgressView:
    sql, profile = hub.services.db.sql, asker.profile
    hub.change(asker, request, lambda: album.choose_back(sql, profile, request.page, hub.services.search))
    return progress_of(profile, request.utc_offset_minutes, hub)


def path_of(profile: str, hub: Hub) -> LessonPath:
    db, lesson = hub.services.db, hub.game_of(profile, Lesson)
    history = History(db.sql, profile)
    stars, pack = history.stars(), pack_of(history.setup())
    can_play = progress.rank(db, profile).points >= RANKS["counter"]
    latest = lesson.source.lesson if lesson else None
    under_way = [each.source.lesson for each in hub.games_under_way(profile, Lesson)]
    return LessonPath(
        stars, suggested(stars, latest, can_play, pack), history.missed_count(), under_way, pack
    )
