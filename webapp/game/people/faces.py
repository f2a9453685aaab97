"""Every player has an animal's face. Each is drawn in static/pictures/faces."""

from typing import Literal, NamedTuple, get_args
from zlib import crc32

Face = Literal[
    "otter", "panda", "falcon", "dolphin", "tiger", "koala", "penguin", "owl", "lion", "lynx",
    "robin", "squirrel", "gecko", "toucan", "zebra", "puma", "heron", "badger", "swan", "hedgehog",
]  # fmt: skip
FACES: tuple[Face, ...] = get_args(Face)


class Person(NamedTuple):
    profile: str
    nickname: str | None
    face: Face


def face_of(profile: str) -> Face:
    """Until they choose one: the same on every visit, with nothing stored."""
    return FACES[crc32(profile.encode()) % len(FACES)]
