"""Every player has an animal's face. Each is drawn in static/pictures/faces."""

from typing import TYPE_CHECKING, Literal, NamedTuple
from zlib import crc32

ANIMALS = (
    "otter", "panda", "falcon", "dolphin", "tiger", "koala", "penguin", "owl", "lion", "lynx",
    "robin", "squirrel", "gecko", "toucan", "zebra", "puma", "heron", "badger", "swan", "hedgehog",
)  # fmt: skip
# An animal has a pale colour of its own behind it. Classmates who share one get these: "owl-2" and so on.
SHADES = ("", "-2", "-3", "-4", "-5")
FACES = tuple(animal + shade for shade in SHADES for animal in ANIMALS)

if TYPE_CHECKING:
    Face = str
else:
    Face = Literal[FACES]


class Person(NamedTuple):
    profile: str
    nickname: str | None
    face: Face


def face_of(profile: str) -> Face:
    """Until they choose one: the same on every visit, with nothing stored."""
    return ANIMALS[crc32(profile.encode()) % len(ANIMALS)]


def animal_of(face: Face) -> Face:
    return face.partition("-")[0]
