"""Carries out what teachers ask about their classes."""

import logging
import sqlite3
import time
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec.structs import replace

from webapp.game.people import names
from webapp.game.people.classes import LONGEST_NAME
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.live import class_messages as asked
from webapp.live.hub import Hub
from webapp.live.requests.class_views import ClassReply, class_list, class_reply, invitation_view
from webapp.live.requests.register import ReadRegister, preview
from webapp.live.session import Watcher
from webapp.store import (
    access,
    assignments,
    class_packs,
    classes,
    deleted,
    invitations,
    profiles,
    pupils,
    teachers,
)

log = logging.getLogger(__name__)


def answer(request: asked.ForTeachers, hub: Hub, asker: Watcher) -> Reply:
    db, teacher = hub.services.db, asker.profile
    match request:
        case asked.NewClass():
            said = _settle_names(request, [], hub)
            reply = class_reply(
                db, hub.change(asker, request, lambda: _new_class(request, db.sql, teacher)), teacher
            )
            numbers = {pupil.profile: pupil.number for pupil in pupils.roll(db.sql, reply.view.id)}
            reply.view.pupils.sort(key=lambda pupil: numbers.get(pupil.id, 0))  # as they were listed
            return replace(reply, **said)
        case asked.ListClasses(week):
            return class_list(db, teacher, week)
        case asked.ReadInvitation(invitation):
            access.refuse_pupil(db.sql, teacher)
            return invitation_view(db, invitation, teacher)
        case asked.AcceptInvitation():
            access.refuse_pupil(db.sql, teacher)
            joined = hub.change(asker, request, lambda: _accept(request, db.sql, teacher))
            hub.matches.refresh({each.id for each in classes.taught_by(db.sql, teacher, time.time())})
            return class_reply(db, joined, teacher)
        case asked.MovePupils():
            return _answer_move(request, hub, asker)
        case asked.OpenClass(class_id):
            return class_reply(db, class_id, teacher)
        case asked.AboutClass(class_id):
            said = {}
            if isinstance(request, asked.AddPupils):
                roll = pupils.roll(db.sql, access.open_class(db.sql, class_id, teacher).id)
                said = _settle_names(request, [pupil.name for pupil in roll], hub)
            changed = {class_id, getattr(request, "move_to", None) or class_id}
            changed.update(pupil.profile for pupil in pupils.roll(db.sql, class_id))
            made = hub.change(asker, request, lambda: _change(request, db.sql, teacher), changed)
            if isinstance(request, asked.DeleteClass | asked.DeletePupil):
                what = "a pupil of class" if isinstance(request, asked.DeletePupil) else "class"
                log.warning("A teacher deleted %s %s%s", what, class_id, " for good" * request.for_good)
                hub.sweep()
            if not isinstance(request, asked.DeleteClass | asked.LeaveClass):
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


def free_name(sql: sqlite3.Connection, wanted: str, teacher: str, but: str = "") -> str:
    """Next year's 5A can have the name of one that is put away."""
    taught = classes.taught_by(sql, teacher, time.time())
    others = [each.name for each in taught if each.id != but and not each.put_away]
    return names.unique([wanted], others)


def _name_teacher(sql: sqlite3.Connection, teacher: str, name: str | None) -> None:
    if name is not None:
        profiles.describe(sql, teacher, names.clean(name), None)


def _accept(request: asked.AcceptInvitation, sql: sqlite3.Connection, teacher: str) -> str:
    _name_teacher(sql, teacher, request.own_name)
    return invitations.accept(sql, request.invitation, teacher, time.time())


def _new_class(request: asked.NewClass, sql: sqlite3.Connection, teacher: str) -> str:
    access.refuse_pupil(sql, teacher)
    name = free_name(sql, names.clean(request.name, LONGEST_NAME), teacher)
    class_id = classes.create(sql, name, teacher, _known_zone(request.time_zone), time.time())
    class_packs.choose_pack(sql, class_id, request.pack)
    pupils.add_pupils(sql, class_id, request.names or [])
    return class_id


def _change(request: asked.AboutClass, sql: sqlite3.Connection, teacher: str) -> str | None:
    """Returns the invitation, if it makes one."""
    school_class, now = access.open_class(sql, request.class_id, teacher, request.needs), time.time()
    class_id = school_class.id
    match request:
        case asked.RenameClass(name=name):
            classes.rename(
                sql, class_id, free_name(sql, names.clean(name, LONGEST_NAME), teacher, but=class_id)
            )
        case asked.ChoosePack(pack=pack, for_all=for_all):
            class_packs.choose_pack(sql, class_id, pack)
            for each in pupils.roll(sql, class_id) if for_all else ():
                class_packs.give_pack(sql, each.profile, pack)
        case asked.DeleteClass(for_good=True):
            classes.delete(sql, class_id)
            deleted.forget(sql, class_id)
        case asked.DeleteClass():
            deleted.check_space(sql, teacher)
            deleted.add_class(sql, school_class)
        case asked.AddPupils():
            added = pupils.add_pupils(sql, class_id, request.names or [])
            assignments.give_to_newcomers(sql, class_id, added, now)
        case asked.EditPupil():
            _edit_pupil(request, sql, teacher)
        case asked.ReplaceCards():
            for each in pupils.roll(sql, class_id):
                profiles.replace_key(sql, each.profile)
            deleted.end_keys(sql, class_id)
        case asked.DeletePupil(pupil=pupil, for_good=True):
            profiles.delete(sql, pupils.pupil_in(sql, class_id, pupil).profile)
        case asked.DeletePupil(pupil=pupil):
            deleted.check_space(sql, teacher)
            deleted.add_pupil(sql, class_id, pupil)
        case asked.PutAway():
            classes.put_away(sql, school_class, now)
        case asked.BringBack() if school_class.put_away_at:
            classes.bring_back(sql, school_class)
            classes.rename(sql, class_id, free_name(sql, school_class.name, teacher, but=class_id))
        case asked.InviteColleague(also=also):
            shared = [access.open_class(sql, each, teacher, "manage").id for each in (class_id, *also)]
            _name_teacher(sql, teacher, request.own_name)
            return invitations.make(sql, shared, now)
        case asked.HandOver(teacher=colleague) if colleague != teacher:
            teachers.hand_over(sql, class_id, colleague)
            invitations.withdraw(sql, class_id)  # who else sees it is now for the new owner to say
        case asked.LeaveClass():
            if teacher == school_class.owner:
                raise Refused("owner_stays")
            teachers.remove_teacher(sql, class_id, teacher)
        case asked.RemoveColleague(teacher=colleague) if colleague != school_class.owner:
            teachers.remove_teacher(sql, class_id, colleague)
            invitations.withdraw(sql, class_id)  # she may have been sent more than one
    return None


def _edit_pupil(request: asked.EditPupil, sql: sqlite3.Connection, teacher: str) -> None:
    class_id, pupil = request.class_id, pupils.pupil_in(sql, request.class_id, request.pupil).profile
    name = None if request.name is None else names.clean(request.name, LONGEST_NAME)
    if request.group:
        pupils.choose_group(sql, pupil, None if request.group == "suggested" else request.group)
    if request.new_card:
        profiles.replace_key(sql, pupil)
    if request.move_to and request.move_to != class_id:
        access.open_class(sql, class_id, teacher, "manage")
        name = name or pupils.pupil_in(sql, class_id, pupil).name
        class_id = access.open_class(sql, request.move_to, teacher, "run").id
        _move(sql, {pupil: name}, class_id)
    if request.pack:
        class_packs.give_pack(sql, pupil, request.pack)
    if name:
        pupils.rename_pupil(sql, class_id, pupil, name)


def _move(sql: sqlite3.Connection, moving: dict[str, str], class_id: str) -> None:
    pupils.move_pupils(sql, moving, class_id)
    assignments.give_to_newcomers(sql, class_id, moving, time.time())


def _move_pupils(request: asked.MovePupils, sql: sqlite3.Connection, teacher: str) -> str:
    """Returns the class that they are now in."""
    old = access.open_class(sql, request.class_id, teacher, request.needs)
    present = {each.profile: each.name for each in pupils.roll(sql, old.id)}
    if not present.keys() >= set(request.pupils):
        raise Refused("no_such_pupil")
    new = asked.NewClass(request.new_class, time_zone=old.time_zone, pack=old.pack)
    target = access.open_class(sql, request.move_to or _new_class(new, sql, teacher), teacher, "run").id
    if target != old.id:
        _move(sql, {each: present[each] for each in request.pupils}, target)
    return target


def _answer_move(request: asked.MovePupils, hub: Hub, asker: Watcher) -> ClassReply:
    db, teacher, class_id = hub.services.db, asker.profile, request.class_id
    before = {each.profile: each.name for each in pupils.roll(db.sql, class_id)}
    changed = {class_id, request.move_to or class_id, *before}
    target = hub.change(asker, request, lambda: _move_pupils(request, db.sql, teacher), changed) or ""
    there = [(before.get(each.profile, each.name), each.name) for each in pupils.roll(db.sql, target)]
    reply = class_reply(db, class_id, teacher)
    moved_to = next((each for each in reply.view.others if each.id == target), None)
    return replace(reply, moved_to=moved_to, renamed=[(old, new) for old, new in there if old != new])
