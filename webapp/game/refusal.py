"""How the rules say no."""

from typing import Any


class Refused(Exception):
    """A request that changes nothing. `webapp.wording` turns the reason and details into a sentence."""

    def __init__(self, reason: str, **details: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
