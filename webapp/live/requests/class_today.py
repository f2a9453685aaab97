"""Answers the Today tab of a class."""

from webapp.game.reply import Reply
from webapp.live.hub import Hub
from webapp.live.today_messages import AboutToday
from webapp.store.classes import Class


class TodayReply(Reply, tag="class_today"):
    pass


def answer(request: AboutToday, school_class: Class, hub: Hub) -> Reply:
    return TodayReply()
