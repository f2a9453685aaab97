"""A device's profiles, on the socket."""

import sqlite3

from msgspec import Struct

from webapp.game.match import names
from webapp.game.people.faces import FACES, Face, Person
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.live import messages, removal
from webapp.live.hub import Hub
from webapp.live.session import Watcher
from webapp.store import classes, profiles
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
            return KeyOwner(name_of(person), person.face, classes.name_for_pupil(db.sql, person.profile))
        case messages.ListProfiles():
            return _on_device(db.sql, asker.device)
        case messages.BringProgress(source):
            if source not in movable(db.sql, asker.device):
                raise Refused("no_such_profile")
            removal.merge(hub, source, asker.profile)
        case messages.SwitchProfile() | messages.AddProfile() | messages.RemoveProfile():
            with db.transaction():
                _change_device(request, hub, asker)
            hub.follow_profiles([asker.device], but=asker)
            return _on_device(db.sql, asker.device)
    return _own(request, hub, asker)


def movable(sql: sqlite3.Connection, device: str) -> list[str]:
    active, *others = (each.profile for each in profiles.on_device(sql, device))
    if not classes.name_for_pupil(sql, active):
        return []
    return [
        each for each in others if not classes.name_for_pupil(sql, each) and History(sql, each).has_played()
    ]


def _on_device(sql: sqlite3.Connection, device: str) -> DeviceProfiles:
    return DeviceProfiles(list(map(shown, profiles.on_device(sql, device))), movable(sql, device))


def _own(request: messages.AboutProfiles, hub: Hub, asker: Watcher) -> OwnProfile:
    sql, signed_out = hub.services.db.sql, []
    class_name = classes.name_for_pupil(sql, asker.profile)
    is_renaming = isinstance(request, messages.EditProfile) and request.name is not None
    if class_name and (is_renaming or isinstance(request, messages.ReplaceKey)):
        raise Refused("ask_your_teacher")
    with hub.services.db.transaction():
        if isinstance(request, messages.EditProfile):
            name = None if request.name is None else names.clean(request.name)
            profiles.describe(sql, asker.profile, name, request.face)
        elif isinstance(request, messages.ReplaceKey):
            signed_out = profiles.replace_key(sql, asker.profile, but_on=asker.device)
        key = profiles.key_of(sql, asker.profile)
    hub.follow_profiles(signed_out)
    person = profiles.person(sql, asker.profile)
    return OwnProfile(
        name_of(person),
        key,
        person.face,
        person.nickname is not None,
        class_name,
        classes.is_teacher(sql, asker.profile),
    )


def _change_device(request: messages.AboutProfiles, hub: Hub, asker: Watcher) -> None:
    sql, device = hub.services.db.sql, asker.device
    here = profiles.on_device(sql, device)
    profiles.keep(sql, asker.profile)
    match request:
        case messages.AddProfile(name, face):
            taken = [each.face for each in here]
            wanted = None if name is None else names.unique([names.clean(name)], map(name_of, here))
            profiles.activate(sql, device, profiles.create(sql, wanted, face or min(FACES, key=taken.count)))
        case messages.SwitchProfile(to) if any(each.profile == to for each in here):
            profiles.activate(sql, device, to)
        case messages.RemoveProfile(profile):
            profiles.take_off(sql, device, profile)
        case _:
            raise Refused("no_such_profile")
