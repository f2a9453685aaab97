"""The base of every message that is about no game."""

from msgspec import Struct

from webapp.game.intents import Once


class Request(Struct, tag_field="type", kw_only=True):
    once: Once = None
