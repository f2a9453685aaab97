"""Questions that the page asks outside any game."""

import time

import gevent
from msgspec.structs import asdict, replace

from solver import difficulty
from webapp.game.daily import local_time
from webapp.game.deal import lay_out, playable
from webapp.game.dealer import Dealer
from webapp.game.hand_list import MOST_HANDS, preview
from webapp.game.refusal import Refused
from webapp.game.setup import PRESETS, Dealing, Setup
from webapp.game.world import View
from webapp.live import messages
from webapp.live.hub import Hub
from webapp.store import rooms
from webapp.store.history import History
from webapp.store.progress import summary
from webapp.wording import explain_refusal
from webapp.wording.hand_list import explain_line
from webapp.wording.names import PRESET_NAMES


def solve(request: messages.Solve, hub: Hub, player: str) -> View:
    world = hub.surroundings.world(player)
    if request.cards is None:
        deal = Dealer().deal(Setup(request.rules, Dealing()), world)
    else:
        deal = lay_out(playable(request.cards), request.rules, world)
    hub.decline_if_contested(player, [deal.cards], deal.rules)
    seconds = world.search.on_hand(len(deal.cards), difficulty, deal.cards, deal.rules)
    return {
        "type": "solutions",
        "deal": deal.view(),
        "ways": deal.ways,
        "level": deal.level,
        "seconds": seconds,
    }


def options(request: messages.Options, hub: Hub) -> View:
    """The presets, and what a setup has to deal: how many hands at each level, or why there are none."""
    presets = [{"name": name, "label": str(PRESET_NAMES[name]), "setup": PRESETS[name]} for name in PRESETS]
    reply: View = {"type": "options", "presets": presets, "levels": {}, "problem": None}
    try:
        pool = hub.surroundings.search.pool(
            Setup(request.setup.rules, replace(request.setup.dealing, level="auto"))
        )
    except Refused as refusal:
        return {**reply, "problem": explain_refusal(refusal)}
    levels = {"auto": pool.solvable, **pool.levels}
    return {**reply, "levels": {name: len(hands) for name, hands in levels.items()}}


def hand_list(request: messages.HandList, hub: Hub) -> View:
    lines = hub.surroundings.search.slowly(preview, request.text, request.rules)[: 2 * MOST_HANDS]
    shown = [{**asdict(line), "why": explain_line(line)} for line in lines]
    return {"type": "hand_list", "lines": shown}


def progress(request: messages.Progress, hub: Hub, player: str) -> View:
    today = local_time(time.time(), request.utc_offset_minutes).date()
    hands = len(hub.surroundings.search.pool(Setup()).solvable)
    return {"type": "progress", "hands": hands, **summary(hub.surroundings.db, player, today)}


def erase(hub: Hub, player: str) -> View:
    hub.forget(player)
    for _ in History(hub.surroundings.db, player).erase():
        gevent.sleep(0.001)
    return progress(messages.Progress(), hub, player)


def hosted_rooms(request: messages.Rooms, hub: Hub, player: str) -> View:
    if request.delete:
        hub.lobby.delete(player, request.delete)
    return {"type": "rooms", "rooms": rooms.listed(hub.surroundings.db, player), "kept_days": rooms.KEPT_DAYS}
