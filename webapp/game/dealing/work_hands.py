"""Work is dealt when it is set, so that the screen and the paper have the same hands."""

from random import Random

from msgspec.structs import replace

from webapp.game.dealing.deck import Deck
from webapp.game.dealing.hand_list import as_link, tidy_link
from webapp.game.dealing.packs import as_dealt, is_infants_pack
from webapp.game.dealing.pool import Pool
from webapp.game.people.classes import GROUP_SECONDS, Task
from webapp.game.world import World


def as_set(task: Task, world: World) -> Task:
    """What a teacher asked for, as it is kept. It refuses now, and not when a pupil opens it."""
    level = "auto" if task.by_group else task.setup.dealing.level
    setup = as_dealt(task.setup).with_dealing(impossible=False, level=level)
    if task.hands:
        setup = replace(setup, rules=task.setup.rules)
    pack = setup.dealing.pack
    has_no_typing = bool(task.lesson) or is_infants_pack(pack)
    in_writing = task.in_writing and not has_no_typing
    task = replace(task, hands=tidy_link(task.hands), setup=setup, in_writing=in_writing, versions=())
    if task.lesson or task.hands:
        return task
    return replace(task, versions=_versions(task, world.search.pool(setup), world.random))


def _versions(task: Task, pool: Pool, random: Random) -> tuple[str, ...]:
    """With one for everyone, Auto goes from the easiest group's hands to the hardest's."""
    deck, aims, places = Deck(task.setup), list(GROUP_SECONDS.values()), range(task.count)
    rows = [aims if task.by_group else [aims[len(aims) * place // task.count]] for place in places]
    # Place by place, so that no two versions begin with the same hand.
    drawn = [[deck.draw_ahead(pool, seconds, random) for seconds in row] for row in rows]
    return tuple(
        as_link(
            [tuple(random.sample(hand.cards, len(hand.cards))) for hand in version],
            [hand.target for hand in version],
        )
        for version in zip(*drawn, strict=True)
    )
