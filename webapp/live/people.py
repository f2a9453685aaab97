"""A device's profiles, on the socket."""

from msgspec import Struct

from webapp.game.match import names
from webapp.game.people.faces import FACES, Face, Person
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.live import messages
from webapp.live.hub import Hub
from webapp.live.session import Watcher
from webapp.store import profiles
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


class DeviceProfiles(Reply, tag="profiles"):
    profiles: list[Someone]  # the active one first


class KeyOwner(Reply, tag="key_owner"):
    name: str
    face: Face


def shown(person: Person) -> Someone:
    return Someone(person.profile, name_of(person), person.face)


def answer(request: messages.AboutProfiles, hub: Hub, asker: Watcher) -> Reply:
    db = hub.services.db
    match request:
        case messages.AskKeyOwner(key):
            person = profiles.person(db.sql, hub.profile_with_key(key, asker.address))
            return KeyOwner(name_of(person), person.face)
        case messages.ListProfiles():
            return DeviceProfiles(list(map(shown, profiles.on_device(db.sql, asker.device))))
        case messages.SwitchProfile() | messages.AddProfile() | messages.RemoveProfile():
            with db.transaction():
                _change_device(request, hub, asker)
            hub.follow_profiles([asker.device], but=asker)
            return DeviceProfiles(list(map(shown, profiles.on_device(db.sql, asker.device))))
    return _own(request, hub, asker)


def _own(request: messages.AboutProfiles, hub: Hub, asker: Watcher) -> OwnProfile:
    sql, signed_out = hub.services.db.sql, []
    with hub.services.db.transaction():
        if isinstance(request, messages.EditProfile):
            name = None if request.name is None else names.clean(request.name)
            profiles.describe(sql, asker.profile, name, request.face)
        elif isinstance(request, messages.ReplaceKey):
            signed_out = profiles.replace_key(sql, asker.profile, but_on=asker.device)
        key = profiles.key_of(sql, asker.profile)
    hub.follow_profiles(signed_out)
    person = profiles.person(sql, asker.profile)
    return OwnProfile(name_of(person), key, person.face, person.nickname is not None)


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
