"""Carries out what teachers ask about their classes."""

import sqlite3
import time
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec.structs import replace

from webapp.game.people import names
from webapp.game.people.classes import LONGEST_NAME, Pupil
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.live import class_messages as asked
from webapp.live.hub import Hub
from webapp.live.requests.class_views import class_list, class_reply
from webapp.live.requests.register import ReadRegister, preview
from webapp.live.session import Watcher
from webapp.store import access, assignments, classes, profiles


def answer(request: asked.ForTeachers, hub: Hub, asker: Watcher) -> Reply:
    db, teacher = hub.services.db, asker.profile
    match request:
        case asked.NewClass():
            said = _settle_names(request, [], hub)
            reply = class_reply(
                db, hub.change(asker, request, lambda: _new_class(request, db.sql, teacher)), teacher
            )
            numbers = {pupil.profile: pupil.number for pupil in classes.roll(db.sql, reply.view.id)}
            reply.view.pupils.sort(key=lambda pupil: numbers.get(pupil.id, 0))  # as they were listed
            return replace(reply, **said)
        case asked.AcceptInvitation(invitation):
            access.refuse_pupil(db.sql, teacher)
            joined = hub.change(
                asker, request, lambda: classes.accept(db.sql, invitation, teacher, time.time())
            )
            hub.matches.refresh([joined or ""])
            return class_reply(db, joined, teacher)
        case asked.OpenClass(class_id):
            return class_reply(db, class_id, teacher)
        case asked.AboutClass(class_id):
            said = {}
            if isinstance(request, asked.AddPupils):
                roll = classes.roll(db.sql, access.open_class(db.sql, class_id, teacher).id)
                said = _settle_names(request, [pupil.name for pupil in roll], hub)
            changed = {class_id, getattr(request, "move_to", None) or class_id}
            changed.update(pupil.profile for pupil in classes.roll(db.sql, class_id))
            made = hub.change(asker, request, lambda: _change(request, db.sql, teacher), changed)
            if isinstance(request, asked.DeleteClass | asked.DeletePupil):
                hub.sweep()
            if not isinstance(request, asked.DeleteClass):
                return replace(class_reply(db, class_id, teacher), invitation=made, **said)
    return class_list(db, teacher)


def _settle_names(
    request: asked.NewClass | asked.AddPupils, present: list[str], hub: Hub
) -> dict[str, list[str]]:
    """Fill in the request's `names`. Returns what the reply should say of the rest of its register."""
    if request.names is not None:
        request.names = [names.clean(name, 2 * LONGEST_NAME + 5) for name in request.names]
        return {}
    found = hub.services.search.on_text(preview, ReadRegister(request.pupils, request.first_names), present)
    request.names, already_there = found.named("new"), found.named("already_there")
    if found.rows and not (request.names or already_there):
        raise Refused("no_pupils" if found.columns else "no_name_column")
    return {"left_out": found.named("left_out") + found.named("bad_name"), "already_there": already_there}


def _known_zone(name: str | None) -> str | None:
    """A browser may name one that this machine does not know. The server's is then the likeliest."""
    try:
        return name and ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


def _own_name(sql: sqlite3.Connection, wanted: str, teacher: str, but: str = "") -> str:
    others = [each.name for each in classes.taught_by(sql, teacher, time.time()) if each.id != but]
    return names.unique([names.clean(wanted, LONGEST_NAME)], others)


def _new_class(request: asked.NewClass, sql: sqlite3.Connection, teacher: str) -> str:
    access.refuse_pupil(sql, teacher)
    name = _own_name(sql, request.name, teacher)
    class_id = classes.create(sql, name, teacher, _known_zone(request.time_zone), time.time())
    classes.choose_pack(sql, class_id, request.pack)
    classes.add_pupils(sql, class_id, request.names or [])
    return class_id


def _change(request: asked.AboutClass, sql: sqlite3.Connection, teacher: str) -> str | None:
    """Returns the invitation, if it makes one."""
    school_class, now = access.open_class(sql, request.class_id, teacher, request.needs), time.time()
    class_id = school_class.id
    match request:
        case asked.RenameClass(name=name):
            classes.rename(sql, class_id, _own_name(sql, name, teacher, but=class_id))
        case asked.ChoosePack(pack=pack, for_all=for_all):
            classes.choose_pack(sql, class_id, pack)
            for each in classes.roll(sql, class_id) if for_all else ():
                classes.give_pack(sql, each.profile, pack)
        case asked.DeleteClass():
            classes.delete(sql, class_id)
        case asked.AddPupils():
            added = classes.add_pupils(sql, class_id, request.names or [])
            assignments.give_to_newcomers(sql, class_id, added, now)
        case asked.EditPupil():
            _edit_pupil(request, sql, teacher)
        case asked.ReplaceCards():
            for each in classes.roll(sql, class_id):
                profiles.replace_key(sql, each.profile)
        case asked.DeletePupil(pupil=pupil):
            profiles.delete(sql, _pupil(sql, class_id, pupil).profile)
        case asked.InviteColleague():
            return classes.invite(sql, class_id, now)
        case asked.RemoveColleague(teacher=colleague) if colleague != school_class.owner:
            classes.remove_teacher(sql, class_id, colleague)
    return None


def _pupil(sql: sqlite3.Connection, class_id: str, profile: str) -> Pupil:
    for pupil in classes.roll(sql, class_id):
        if pupil.profile == profile:
            return pupil
    raise Refused("no_such_pupil")


def _edit_pupil(request: asked.EditPupil, sql: sqlite3.Connection, teacher: str) -> None:
    class_id, pupil = request.class_id, _pupil(sql, request.class_id, request.pupil).profile
    name = None if request.name is None else names.clean(request.name, LONGEST_NAME)
    if request.group:
        classes.choose_group(sql, pupil, None if request.group == "suggested" else request.group)
    if request.new_card:
        profiles.replace_key(sql, pupil)
    if request.move_to and request.move_to != class_id:
        access.open_class(sql, class_id, teacher, "manage")
        name = name or _pupil(sql, class_id, pupil).name
        class_id = access.open_class(sql, request.move_to, teacher).id
        classes.move_pupil(sql, pupil, class_id)
        assignments.give_to_newcomers(sql, class_id, [pupil], time.time())
    if request.pack:
        classes.give_pack(sql, pupil, request.pack)
    if name:
        classes.rename_pupil(sql, class_id, pupil, name)
