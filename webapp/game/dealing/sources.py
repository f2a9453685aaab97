"""Every kind of hand source, for the games that can play any."""

from msgspec.structs import replace

from webapp.game.dealing.coach import Coach
from webapp.game.dealing.course import Course
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.hand_list import HandList
from webapp.game.dealing.setup import Setup
from webapp.game.world import World

Source = Deck | HandList | Coach | Course


def for_a_class(link: str, setup: Setup, before: Source | None, world: World) -> Source:
    """The teacher's own hands, or else a deck. It remembers what the one before has dealt."""
    if (own := HandList.of(link, setup)).hands:
        return own
    world.search.pool(setup)  # refuses now, and not at the first deal
    return replace(before, setup=setup) if isinstance(before, Deck) else Deck(setup, prefers_many_ways=True)


def own_link(source: Source) -> str:
    """Empty unless the hands were chosen beforehand."""
    return source.link if isinstance(source, HandList) else ""


def own_count(source: Source) -> int:
    return len(source.hands) if isinstance(source, HandList) else 0
