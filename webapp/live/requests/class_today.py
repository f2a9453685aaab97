"""Answers the Today tab of a class: what the rules find, and what the teacher has already done about it."""

import time

import gevent

from webapp.game.people.classes import Homework
from webapp.game.people.insight import Insight
from webapp.game.reply import Reply
from webapp.live.hub import Hub
from webapp.store import follow_ups, insight
from webapp.store.classes import Class


class TodayReply(Reply, tag="class_today"):
    insight: Insight
    own_work: dict[str, Homework]  # by pupil: the latest that was lately set for her alone
    topic_work: int | None  # that has lately set the topic's hands


def answer(school_class: Class, hub: Hub) -> Reply:
    sql, now = hub.services.db.sql, time.time()
    own_work = follow_ups.for_one_pupil(sql, school_class.id, now, _let_the_clocks_tick)
    seen_to = {pupil for pupil, work in own_work.items() if not work.is_finished}
    found = insight.of_class(sql, school_class, now, _let_the_clocks_tick, seen_to)
    task = found.topic and found.topic.task
    return TodayReply(
        found,
        {need.pupil: own_work[need.pupil] for need in found.needs if need.pupil in own_work},
        follow_ups.with_hands(sql, school_class.id, task.hands, now) if task else None,
    )


def _let_the_clocks_tick() -> None:
    gevent.sleep(0.001)
