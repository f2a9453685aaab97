"""Questions that the page asks outside any game."""

from msgspec.structs import replace

from solver import difficulty
from webapp.game.deal import lay_out, playable
from webapp.game.dealer import Dealer
from webapp.game.refusal import Refused
from webapp.game.setup import PRESETS, Dealing, Setup
from webapp.game.world import View, World
from webapp.live import messages
from webapp.wording import explain_refusal
from webapp.wording.names import PRESET_NAMES


def solve(request: messages.Solve, world: World) -> View:
    if request.cards is None:
        deal = Dealer().deal(Setup(request.rules, Dealing()), world)
    else:
        deal = lay_out(playable(request.cards), request.rules, world)
    seconds = world.search.on_hand(len(deal.cards), difficulty, deal.cards, deal.rules)
    return {
        "type": "solutions",
        "deal": deal.view(),
        "ways": deal.ways,
        "level": deal.level,
        "seconds": seconds,
    }


def options(request: messages.Options, world: World) -> View:
    """The presets, and what a setup has to deal: how many hands at each level, or why there are none."""
    presets = [{"name": name, "label": str(PRESET_NAMES[name]), "setup": PRESETS[name]} for name in PRESETS]
    reply: View = {"type": "options", "presets": presets, "levels": {}, "problem": None}
    try:
        pool = world.search.pool(Setup(request.setup.rules, replace(request.setup.dealing, level="auto")))
    except Refused as refusal:
        return {**reply, "problem": explain_refusal(refusal)}
    levels = {"auto": pool.solvable, **pool.levels}
    return {**reply, "levels": {name: len(hands) for name, hands in levels.items()}}
