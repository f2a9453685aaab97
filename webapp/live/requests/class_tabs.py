"""Hands a teacher's request to the module that answers it. A tab's gets a class that she may open."""

from webapp.game.reply import Reply
from webapp.live.class_messages import AboutDeleted, ForTeachers
from webapp.live.hub import Hub
from webapp.live.pupils_messages import AboutPupils
from webapp.live.requests import class_pupils, class_today, class_work, teaching, undeleting
from webapp.live.session import Watcher
from webapp.live.today_messages import AboutToday
from webapp.live.work_messages import AboutWork
from webapp.store import access


def answer(request: ForTeachers, hub: Hub, asker: Watcher) -> Reply:
    if isinstance(request, AboutDeleted):
        return undeleting.answer(request, hub, asker)
    if not isinstance(request, AboutToday | AboutPupils | AboutWork):
        return teaching.answer(request, hub, asker)
    school_class = access.open_class(hub.services.db.sql, request.class_id, asker.profile, request.needs)
    match request:
        case AboutToday():
            return class_today.answer(school_class, hub)
        case AboutPupils():
            return class_pupils.answer(request, school_class, hub)
        case AboutWork():
            return class_work.answer(request, school_class, hub, asker)
