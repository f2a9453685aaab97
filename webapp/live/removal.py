"""Deleting pupils and classes, from memory and from the database, with breaks for other players."""

from collections.abc import Iterable

import gevent

from webapp.live.hub import Hub
from webapp.store import classes, matches, profiles, removal
from webapp.store.history import History


def _take_out_of_play(hub: Hub, profile: str) -> None:
    """With a new key, so that nobody can come back as it meanwhile."""
    with hub.services.db.transaction():
        devices = profiles.replace_key(hub.services.db.sql, profile, but_on=None)
    hub.follow_profiles(devices)
    hub.forget(profile)
    hub.matches.forget(profile)


def delete_profile(hub: Hub, profile: str) -> None:
    db = hub.services.db
    _take_out_of_play(hub, profile)
    for _ in History(db.sql, profile).erase():
        gevent.sleep(0.001)
    hub.matches.forget(profile)  # again, since someone may have tapped the name during a break
    with db.transaction():
        removal.delete_profile(db.sql, profile)


def merge(hub: Hub, source: str, to: str) -> None:
    with hub.services.db.transaction():
        removal.move_history(hub.services.db.sql, source, to)
    delete_profile(hub, source)


def delete_classes(hub: Hub, class_ids: Iterable[str]) -> None:
    db = hub.services.db
    for class_id in class_ids:
        hub.matches.delete(*(game.id for game in matches.of_class(db, class_id)))
        for pupil in classes.roll(db.sql, class_id):
            delete_profile(hub, pupil.profile)
            gevent.sleep(0.001)
        removal.delete_empty_class(db.sql, class_id)
    db.checkpoint()
