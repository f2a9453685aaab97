"""Where a game's next hand comes from."""

from msgspec import Struct

from webapp.game.table.deal import Deal
from webapp.game.world import World


class HandSource(Struct, tag_field="kind"):
    """It is saved with its game, so it goes on where it left off."""

    @property
    def hands_left(self) -> int | None:
        """None when it never runs out."""
        return None

    def deal(self, world: World, aim: int | None = None) -> Deal:
        """`aim` is the index of the level that the game would like, for a source that has a choice."""
        raise NotImplementedError
