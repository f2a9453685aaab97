"""The base of every message that is about no game."""

from msgspec import Struct


class Request(Struct, tag_field="type", kw_only=True):
    pass
