"""Set work on paper, for homes that cannot reach the server. It leads to a worksheet."""

from random import Random

from flask import Blueprint, abort, redirect
from flask_babel import gettext as _
from werkzeug import Response

from webapp import identity
from webapp.game.dealing.course import Course
from webapp.game.dealing.hand_list import as_link
from webapp.game.dealing.lesson_sums import for_pack
from webapp.game.people.classes import Task
from webapp.game.people.lessons import PACK_OF, STAGES, LessonName
from webapp.game.refusal import Refused
from webapp.pages.worksheet import PATH
from webapp.pages.worksheet_options import BETWEEN_VERSIONS, address, page_size, setup_fields
from webapp.store import access, assignments
from webapp.store.database import Database


def blueprint(db: Database) -> Blueprint:
    pages = Blueprint("work", __name__)

    @pages.get(f"/classes/<class_id>/work/<int(max={2**62}):assignment>")
    def on_paper(class_id: str, assignment: int) -> Response:
        try:
            access.open_class(db.sql, class_id, identity.profile(db))
        except Refused:
            abort(404, _("There is no such class, or you are not one of its teachers."))
        task = assignments.task_of(db.sql, class_id, assignment)
        if task is None:
            abort(404, _("This work has been deleted, or cannot be read."))
        return redirect(address(PATH, _fields(task, seed=assignment)))

    return pages


def _fields(task: Task, seed: int) -> dict[str, str]:
    if task.lesson:
        return _like_lesson(task.lesson, seed)
    if not task.links:
        return {**setup_fields(task.setup), "n": str(task.count), "seed": str(seed)}
    hidden = {"levels": "0"} if task.by_group else {}  # a level would tell the group
    return {"hands": BETWEEN_VERSIONS.join(task.links), **setup_fields(task.setup), **hidden}


def _like_lesson(lesson: LessonName, seed: int) -> dict[str, str]:
    """A lesson deals as the pupil goes, so paper gets other hands on the same idea."""
    course = Course(lesson)
    setup = course.setup
    if lesson not in PACK_OF:
        setup = setup.with_dealing(trick=course.trick) if course.trick else setup.with_dealing(level="easy")
        return {**setup_fields(setup), "seed": str(seed)}
    random, each = Random(seed), page_size(setup) // STAGES
    hands = [hand for stage in range(STAGES) for hand in random.sample(for_pack(lesson, stage), each)]
    cards = [tuple(random.sample(hand.cards, len(hand.cards))) for hand in hands]
    return {"hands": as_link(cards, [hand.target for hand in hands]), **setup_fields(setup)}
