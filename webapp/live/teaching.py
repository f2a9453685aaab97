"""Carries out what teachers ask about their classes."""

import time
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec.structs import replace

from webapp.game.dealing.hand_list import as_link, from_link
from webapp.game.match import names
from webapp.game.people.classes import LONGEST_NAME, MOST_PUPILS, Pupil
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.live import class_messages as asked
from webapp.live import removal
from webapp.live.class_views import ClassReply, PupilPreview, class_list, view_of
from webapp.live.hub import Hub
from webapp.sheets.pupil_list import PupilList, read_pupils
from webapp.store import assignments, classes, matches, profiles
from webapp.store.classes import Class

LONGEST_TITLE = 60


def answer(request: asked.ForTeachers, hub: Hub, profile: str) -> Reply:
    db, now = hub.services.db, time.time()
    match request:
        case asked.ReadPupils():
            found = read_pupils(request.pupils, request.order, request.first_names)
            return PupilPreview(found.names, found.left_out, found.order, MOST_PUPILS)
        case asked.NewClass():
            return _new_class(request, hub, profile)
        case asked.AcceptInvitation(invitation):
            with db.transaction():
                class_id = classes.accept(db.sql, invitation, profile, now)
            return _reply(hub, class_id, profile)
        case asked.DeleteClass(class_id):
            _check_owner(classes.open_as_teacher(db.sql, class_id, profile, now), profile)
            removal.delete_classes(hub, [class_id])
        case asked.AboutClass(class_id):
            return _about(request, classes.open_as_teacher(db.sql, class_id, profile, now), hub, profile)
    return class_list(db, profile)


def _reply(hub: Hub, class_id: str, profile: str) -> ClassReply:
    db = hub.services.db
    return ClassReply(view_of(db, classes.open_as_teacher(db.sql, class_id, profile, time.time()), profile))


def _check_owner(school_class: Class, profile: str) -> None:
    if school_class.owner != profile:
        raise Refused("owner_only")


def _listed_in(request: asked.NewClass | asked.AddPupils) -> PupilList:
    found = read_pupils(request.pupils, request.order, request.first_names)
    if not found.names:
        raise Refused("no_pupils")
    return found


def _known_zone(name: str | None) -> str | None:
    """A browser may name one that this machine does not know. The server's is then the likeliest."""
    try:
        return name and ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


def _own_name(hub: Hub, wanted: str, profile: str, but: str = "") -> str:
    others = (each.name for each in class_list(hub.services.db, profile).classes if each.id != but)
    return names.unique([names.clean(wanted, LONGEST_NAME)], others)


def _new_class(request: asked.NewClass, hub: Hub, profile: str) -> ClassReply:
    db, name, found = hub.services.db, _own_name(hub, request.name, profile), _listed_in(request)
    with db.transaction():
        class_id = classes.create(db.sql, name, profile, _known_zone(request.time_zone), time.time())
        added = classes.add_pupils(db.sql, class_id, found.names)
    reply = _reply(hub, class_id, profile)
    reply.view.pupils.sort(key=lambda pupil: added.index(pupil.id))  # as they were listed
    return replace(reply, left_out=found.left_out)


def _about(request: asked.AboutClass, school_class: Class, hub: Hub, profile: str) -> ClassReply:
    db, class_id, now = hub.services.db, school_class.id, time.time()
    report = invitation = None
    match request:
        case asked.OpenClass(assignment=int(assignment)):
            report = assignments.report(db.sql, class_id, assignment, now)
        case asked.RenameClass(name=name):
            classes.rename(db.sql, class_id, _own_name(hub, name, profile, but=class_id))
        case asked.AddPupils():
            wanted = _listed_in(request).names
            with db.transaction():
                assignments.give_to_newcomers(
                    db.sql, class_id, classes.add_pupils(db.sql, class_id, wanted), now
                )
        case asked.EditPupil():
            _edit_pupil(request, hub, profile)
        case asked.DeletePupil(pupil=pupil):
            removal.delete_profile(hub, _pupil(hub, class_id, pupil).profile)
            db.checkpoint()
        case asked.Assign():
            _assign(request, school_class, hub)
        case asked.DeleteAssignment(assignment=assignment):
            assignments.delete(db.sql, class_id, assignment)
        case asked.DeleteGame(game=game):
            doomed = matches.with_earlier_games(db, game)
            hub.matches.delete(*(each.id for each in matches.of_class(db, class_id) if each.id in doomed))
        case asked.InviteColleague():
            _check_owner(school_class, profile)
            invitation = classes.invite(db.sql, class_id, now)
        case asked.RemoveColleague(teacher=teacher) if teacher != school_class.owner:
            _check_owner(school_class, profile)
            classes.remove_teacher(db.sql, class_id, teacher)
            hub.hang_up_profile(teacher)  # or a room that she has open would go on showing her the class
    return replace(_reply(hub, class_id, profile), report=report, invitation=invitation)


def _pupil(hub: Hub, class_id: str, profile: str) -> Pupil:
    for pupil in classes.roll(hub.services.db.sql, class_id):
        if pupil.profile == profile:
            return pupil
    raise Refused("no_such_pupil")


def _edit_pupil(request: asked.EditPupil, hub: Hub, teacher: str) -> None:
    sql, pupil, signed_out = hub.services.db.sql, _pupil(hub, request.class_id, request.pupil), []
    with hub.services.db.transaction():
        if request.name is not None:
            classes.rename_pupil(
                sql, request.class_id, pupil.profile, names.clean(request.name, LONGEST_NAME)
            )
        if request.group:
            classes.choose_group(sql, pupil.profile, None if request.group == "suggested" else request.group)
        if request.new_card:
            signed_out = profiles.replace_key(sql, pupil.profile, but_on=None)
        if request.move_to not in (None, request.class_id):
            other = classes.open_as_teacher(sql, request.move_to or "", teacher, time.time())
            classes.move_pupil(sql, _pupil(hub, request.class_id, pupil.profile), other.id)
            assignments.give_to_newcomers(sql, other.id, [pupil.profile], time.time())
    hub.follow_profiles(signed_out)


def _assign(request: asked.Assign, school_class: Class, hub: Hub) -> None:
    db, task = hub.services.db, request.task
    dealing = replace(
        task.setup.dealing, impossible=False, level="auto" if task.by_group else task.setup.dealing.level
    )
    task = replace(task, hands=as_link(from_link(task.hands)), setup=replace(task.setup, dealing=dealing))
    if not (task.lesson or task.hands):
        hub.services.search.pool(task.setup)  # refuses now, and not when a pupil opens it
    roll = {pupil.profile for pupil in classes.roll(db.sql, school_class.id)}
    if not set(request.pupils or ()) <= roll:
        raise Refused("no_such_pupil")
    title = names.clean(request.title, LONGEST_TITLE)
    with db.transaction():
        assignments.add(db.sql, school_class, title, task, request.due, request.pupils, time.time())
