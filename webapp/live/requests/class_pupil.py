"""Answers for one pupil's page."""

import time
from collections import Counter
from datetime import date

import gevent
from msgspec import Struct

from solver import Rules
from solver.rules import Hand
from webapp.game.dealing.hand_list import HandList
from webapp.game.dealing.packs import pack_of
from webapp.game.people.attempts import SOLVED, Figures, MistakeKind
from webapp.game.people.classes import Task
from webapp.game.people.insight import PlayedHand
from webapp.game.people.lessons import LessonName, lessons_of
from webapp.game.reply import Reply
from webapp.live.pupils_messages import AskPupil, Only
from webapp.store import class_record, played, progress, pupils, sums
from webapp.store.classes import Class
from webapp.store.database import Database
from webapp.store.history import History
from webapp.store.progress import Strength

LATEST_HANDS, READ_AT_ONCE, MOST_SET_AGAIN = 200, 20, 10


class SetAgain(Struct):
    task: Task
    hands: list[tuple[Hand, int]]  # each with its target


class PupilReply(Reply, tag="class_pupil"):
    pupil: str
    total: Figures
    this_week: Figures  # the seven days that end today
    last_played: date | None
    weeks: list[tuple[date, Figures]]
    tricks: list[Strength]
    stars: dict[LessonName, list[int]]  # of her pack's lessons
    # The rest is about her latest hands.
    latest: int
    missed: int
    slips: list[tuple[MistakeKind, int]]  # on how many hands, the commonest first
    only: Only | None
    hands: list[PlayedHand]
    has_more: bool
    again: SetAgain | None
    waiting: int  # hands left out of that, since work that she has yet to finish has them


def answer(request: AskPupil, school_class: Class, db: Database) -> PupilReply:
    profile, only, now = request.pupil, request.only, time.time()
    pupil = pupils.pupil_in(db.sql, school_class.id, profile)
    latest = _latest_hands(db, profile)
    chosen = [hand for hand in latest if only is None or _is(hand, only)]
    slips = Counter(kind for hand in latest for kind in dict.fromkeys(each.kind for each in hand.wrong))
    unmended = [hand for hand in _last_go_at_each(latest) if _is(hand, only or "missed")]
    in_work = class_record.hands_in_open_work(db, school_class, pupil, now)
    again = [hand for hand in unmended if (hand.cards, hand.rules) not in in_work]
    mondays, history = class_record.weeks_of(db, school_class, now), History(db.sql, profile)
    weeks, stars = (
        class_record.by_week(db, profile, class_record.bounds_of(school_class, mondays)),
        history.stars(),
    )
    return PupilReply(
        pupil=profile,
        total=sums.figures(db.sql, profile),
        this_week=class_record.of_last_days(db, school_class, profile, 7, now),
        last_played=class_record.last_played(db, school_class, profile),
        weeks=list(zip(mondays, weeks, strict=True)),
        tricks=progress.strengths(db, profile),
        stars={lesson: stars[lesson] for lesson in lessons_of(pack_of(history.setup()))},
        latest=len(latest),
        missed=sum(_is(hand, "missed") for hand in latest),
        slips=slips.most_common(),
        only=only,
        hands=chosen[: request.most],
        has_more=len(chosen) > request.most,
        again=_again(again) if again else None,
        waiting=len(unmended) - len(again),
    )


def _latest_hands(db: Database, profile: str) -> list[PlayedHand]:
    """A few at a time, since the wrong answers of earlier releases must be checked again for their kinds."""
    query = f"SELECT id FROM history WHERE profile = ? ORDER BY at DESC, id DESC LIMIT {LATEST_HANDS}"
    ids, hands = [str(each) for (each,) in db.sql.execute(query, (profile,))], []
    for at in range(0, len(ids), READ_AT_ONCE):
        some = ", ".join(ids[at : at + READ_AT_ONCE])
        hands += played.hands_where(
            db.sql, f"id IN ({some}) AND +profile = ? ORDER BY at DESC, id DESC", profile
        )
        gevent.sleep(0.001)  # lets the clocks tick
    return hands


def _is(hand: PlayedHand, only: Only) -> bool:
    return hand.ending not in SOLVED if only == "missed" else any(each.kind == only for each in hand.wrong)


def _last_go_at_each(latest: list[PlayedHand]) -> list[PlayedHand]:
    last: dict[tuple[Hand, Rules], PlayedHand] = {}
    for hand in latest:
        last.setdefault((hand.cards, hand.rules), hand)
    return list(last.values())


def _again(hands: list[PlayedHand]) -> SetAgain:
    """Those with another pack or other rules than the latest are offered once these have been set."""
    task = played.task_of(hands[:MOST_SET_AGAIN])
    listed = HandList.of(task.hands, task.setup)
    return SetAgain(task, [(cards, listed.rules_at(at).target) for at, cards in enumerate(listed.hands)])
