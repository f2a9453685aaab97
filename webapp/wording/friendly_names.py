"""Generated names for pupils."""

import random
from collections.abc import Iterator
from itertools import product

from flask_babel import gettext as _
from flask_babel import lazy_pgettext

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
ANIMALS = [
    lazy_pgettext("name", "Otter"),
    lazy_pgettext("name", "Panda"),
    lazy_pgettext("name", "Falcon"),
    lazy_pgettext("name", "Dolphin"),
    lazy_pgettext("name", "Tiger"),
    lazy_pgettext("name", "Koala"),
    lazy_pgettext("name", "Penguin"),
    lazy_pgettext("name", "Owl"),
    lazy_pgettext("name", "Lion"),
    lazy_pgettext("name", "Lynx"),
    lazy_pgettext("name", "Robin"),
    lazy_pgettext("name", "Squirrel"),
    lazy_pgettext("name", "Gecko"),
    lazy_pgettext("name", "Toucan"),
    lazy_pgettext("name", "Zebra"),
    lazy_pgettext("name", "Puma"),
    lazy_pgettext("name", "Heron"),
    lazy_pgettext("name", "Badger"),
    lazy_pgettext("name", "Swan"),
    lazy_pgettext("name", "Hedgehog"),
]
_PAIRS = list(product(QUALITIES, ANIMALS))


def friendly_names() -> Iterator[str]:
    """More than a room has seats, in a random order."""
    for quality, animal in random.sample(_PAIRS, len(_PAIRS)):
        yield _("%(quality)s %(animal)s", quality=quality, animal=animal)
