"""A device's profiles, on the socket."""

import sqlite3

from msgspec import Struct

from webapp.game.people import names
from webapp.game.people.faces import FACES, Face, Person
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.live import messages
from webapp.live.hub import Hub
from webapp.live.session import Watcher
from webapp.store import access, album, profiles, pupils, teachers
from webapp.store.faces import tell_apart
from webapp.store.history import History
from webapp.wording.friendly_names import name_of


class Someone(Struct):
    id: str
    name: str
    face: Face


class OwnProfile(Reply, tag="profile"):
    name: str
    key: str
    face: Face
    is_named: bool  # otherwise the name is made up
    class_name: str | None  # of a pupil
    is_teacher: bool


class DeviceProfiles(Reply, tag="profiles"):
    profiles: list[Someone]  # the active one first
    movable: list[str]  # those whose progress it could bring into its place in a class


class KeyOwner(Reply, tag="key_owner"):
    name: str
    face: Face
    class_name: str | None


def shown(person: Person) -> Someone:
    return Someone(person.profile, name_of(person), person.face)


def answer(request: messages.AboutProfiles, hub: Hub, asker: Watcher) -> Reply:
    db = hub.services.db
    match request:
        case messages.AskKeyOwner(key):
            person = profiles.person(db.sql, hub.profile_with_key(key, asker.address))
            return KeyOwner(name_of(person), person.face, pupils.name_for_pupil(db.sql, person.profile))
        case messages.ListProfiles():
            return _on_device(db.sql, asker.device)
        case messages.BringProgress(source):
            hub.change(asker, request, lambda: _bring(db.sql, source, asker), {source, asker.profile})
        case messages.SwitchProfile() | messages.AddProfile() | messages.RemoveProfile():
            hub.change(asker, request, lambda: _change_device(request, db.sql, asker))
            return _on_device(db.sql, asker.device)
        case messages.ChooseSetup(setup, if_unchosen):
            profile = asker.profile  # it may be another after the search
            hub.services.search.pool(setup)  # refuses rules that deal nothing
            hub.change(asker, request, lambda: profiles.choose_setup(db.sql, profile, setup, if_unchosen))
            return _on_device(db.sql, asker.device)
        case messages.EditProfile() | messages.ReplaceKey():
            hub.change(asker, request, lambda: _edit(request, db.sql, asker), {asker.profile})
    with db.transaction():
        key = profiles.key_of(db.sql, asker.profile)
    person, class_name = profiles.person(db.sql, asker.profile), pupils.name_for_pupil(db.sql, asker.profile)
    is_named, is_teacher = person.nickname is not None, teachers.is_teacher(db.sql, asker.profile)
    return OwnProfile(name_of(person), key, person.face, is_named, class_name, is_teacher)


def _on_device(sql: sqlite3.Connection, device: str) -> DeviceProfiles:
    return DeviceProfiles(list(map(shown, profiles.on_device(sql, device))), access.movable(sql, device))


def _bring(sql: sqlite3.Connection, source: str, asker: Watcher) -> None:
    if source not in access.movable(sql, asker.device):
        raise Refused("no_such_profile")
    album.bring_back(sql, asker.profile, source)
    History(sql, asker.profile).take_over(source)


def _edit(
    request: messages.EditProfile | messages.ReplaceKey, sql: sqlite3.Connection, asker: Watcher
) -> None:
    if isinstance(request, messages.ReplaceKey) or request.name is not None:
        access.refuse_pupil(sql, asker.profile)
    if isinstance(request, messages.ReplaceKey):
        profiles.replace_key(sql, asker.profile, but_on=asker.device)
    else:
        name = None if request.name is None else names.clean(request.name)
        profiles.describe(sql, asker.profile, name, request.face)
        if request.face:
            tell_apart(sql, asker.profile)


def _change_device(request: messages.AboutProfiles, sql: sqlite3.Connection, asker: Watcher) -> None:
    device = asker.device
    here = profiles.on_device(sql, device)
    profiles.keep(sql, asker.profile)
    match request:
        case messages.AddProfile(name, face):
            taken = [each.face for each in here]
            wanted = None if name is None else names.unique([names.clean(name)], [*map(name_of, here)])
            profiles.activate(sql, device, profiles.create(sql, wanted, face or min(FACES, key=taken.count)))
        case messages.SwitchProfile(to) if any(each.profile == to for each in here):
            profiles.activate(sql, device, to)
        case messages.RemoveProfile(profile):
            profiles.take_off(sql, device, profile)
        case _:
            raise Refused("no_such_profile")
