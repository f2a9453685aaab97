"""Generated names for players."""

import random
from collections.abc import Iterator
from functools import cache
from itertools import product
from zlib import adler32

from flask_babel import LazyString, get_locale, lazy_pgettext
from flask_babel import gettext as _

from webapp.game.people.faces import Face, Person, animal_of

QUALITIES = [
    lazy_pgettext("name", "Brave"),
    lazy_pgettext("name", "Bright"),
    lazy_pgettext("name", "Cheerful"),
    lazy_pgettext("name", "Clever"),
    lazy_pgettext("name", "Friendly"),
    lazy_pgettext("name", "Gentle"),
    lazy_pgettext("name", "Happy"),
    lazy_pgettext("name", "Jolly"),
    lazy_pgettext("name", "Kind"),
    lazy_pgettext("name", "Loyal"),
    lazy_pgettext("name", "Nimble"),
    lazy_pgettext("name", "Patient"),
    lazy_pgettext("name", "Smiling"),
    lazy_pgettext("name", "Strong"),
    lazy_pgettext("name", "Swift"),
    lazy_pgettext("name", "Bold"),
]
ANIMALS: dict[Face, LazyString] = {
    "otter": lazy_pgettext("name", "Otter"),
    "panda": lazy_pgettext("name", "Panda"),
    "falcon": lazy_pgettext("name", "Falcon"),
    "dolphin": lazy_pgettext("name", "Dolphin"),
    "tiger": lazy_pgettext("name", "Tiger"),
    "koala": lazy_pgettext("name", "Koala"),
    "penguin": lazy_pgettext("name", "Penguin"),
    "owl": lazy_pgettext("name", "Owl"),
    "lion": lazy_pgettext("name", "Lion"),
    "lynx": lazy_pgettext("name", "Lynx"),
    "robin": lazy_pgettext("name", "Robin"),
    "squirrel": lazy_pgettext("name", "Squirrel"),
    "gecko": lazy_pgettext("name", "Gecko"),
    "toucan": lazy_pgettext("name", "Toucan"),
    "zebra": lazy_pgettext("name", "Zebra"),
    "puma": lazy_pgettext("name", "Puma"),
    "heron": lazy_pgettext("name", "Heron"),
    "badger": lazy_pgettext("name", "Badger"),
    "swan": lazy_pgettext("name", "Swan"),
    "hedgehog": lazy_pgettext("name", "Hedgehog"),
}


def friendly_names() -> Iterator[tuple[str, Face]]:
    """More than a room has seats, in a random order."""
    names = _all_names(str(get_locale()))
    return iter(random.sample(names, len(names)))


@cache
def _all_names(_language: str) -> list[tuple[str, Face]]:
    return [(_name(quality, face), face) for quality, face in product(QUALITIES, ANIMALS)]


def name_of(person: Person) -> str:
    """Their nickname, or until they have one, a name that goes with their face."""
    quality = QUALITIES[adler32(person.profile.encode()) % len(QUALITIES)]
    return person.nickname or _name(quality, person.face)


def _name(quality: LazyString, face: Face) -> str:
    return str(_("%(quality)s %(animal)s", quality=quality, animal=ANIMALS[animal_of(face)]))
