"""The base of every message that is about no game."""

from typing import ClassVar

from msgspec import Struct

from webapp.game.intents import Once


class Request(Struct, tag_field="type", kw_only=True):
    once: Once = None
    # The page lets a later request take its place. Any other is a change, so a new one is safe by default.
    is_question: ClassVar[bool] = False
