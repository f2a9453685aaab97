"""Questions that the page asks outside any game, and their replies."""

from solver import difficulty
from solver.tricks import TRICKS, AnyTrick, Trick, trick_in
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.setup import Level, Setup
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.game.table.deal import DealView, lay_out, playable
from webapp.live import messages
from webapp.live.hub import Hub
from webapp.live.requests import dailies, family, games, lists, progress, rivals
from webapp.live.requests.earned import earned_since
from webapp.live.requests.facts import facts_of
from webapp.live.session import Watcher
from webapp.wording.refusals import explain_refusal


class Pong(Reply, tag="pong"):
    pass


class Solutions(Reply, tag="solutions"):
    deal: DealView
    ways: tuple[str, ...]
    tricks: list[AnyTrick]
    level: Level | None
    seconds: float | None


class SetupChoices(Reply, tag="options"):
    """What a setup has to deal: how many hands at each level, or why there are none."""

    levels: dict[str, int]
    tricks: list[Trick]
    problem: str | None = None


def answer(request: messages.Request, hub: Hub, asker: Watcher) -> Reply:
    profile = asker.profile
    match request:
        case messages.Solve():
            return _solve(request, hub, profile)
        case messages.AskChoices(setup):
            return _choices(setup, hub)
        case messages.ReadList():
            return lists.preview(request, hub.services.search)
        case messages.CountWays():
            return lists.count_ways(request, hub.services.search)
        case messages.KeepLists():
            return lists.keep(request, hub, asker)
        case messages.AskProgress(utc_offset_minutes):
            return progress.progress_of(profile, utc_offset_minutes, hub)
        case messages.AskRivals():
            return rivals.rivals_of(profile, hub)
        case messages.SendChallenge(mode, about):
            return rivals.send_challenge(mode, about, profile, hub)
        case messages.AskLessons():
            return progress.path_of(profile, hub)
        case messages.AskFacts(utc_offset_minutes, pack):
            return facts_of(profile, utc_offset_minutes, pack, hub)
        case messages.AskDailies():
            return dailies.calendar_of(request, profile, hub)
        case messages.AskPastDaily():
            return dailies.past_day(request, profile, hub)
        case messages.AskDailyFamily():
            return family.at_daily(request, hub, asker)
        case messages.AskSprintFamily():
            return family.at_sprint(request, hub, asker)
        case messages.AskEarned(since):
            return earned_since(since, hub, asker)
        case messages.ChooseBack():
            return progress.choose_back(request, hub, asker)
        case messages.Erase():
            return progress.erase(request, hub, asker)
        case messages.ListRooms():
            return games.hosted_rooms(request, hub, asker)
        case messages.AskSeats() | messages.WhoPlayed():
            return games.seats_of(request, hub, asker)
    return Pong()


def _solve(request: messages.Solve, hub: Hub, profile: str) -> Solutions:
    world = hub.services.world(profile)
    if request.cards is None:
        deal = Deck(Setup(request.rules)).deal(world)
    else:
        deal = lay_out(playable(request.cards), request.rules, world)
    hub.decline_if_live(profile, [deal.cards], deal.rules)
    seconds = world.search.on_hand(len(deal.cards), difficulty, deal.cards, deal.rules)
    return Solutions(deal.view(), deal.ways, list(map(trick_in, deal.ways)), deal.level, seconds)


def _choices(setup: Setup, hub: Hub) -> SetupChoices:
    try:
        pool = hub.services.search.pool(setup.with_dealing(level="auto"))
        whole = hub.services.search.pool(setup.with_dealing(level="auto", trick=None))
    except Refused as refusal:
        return SetupChoices({}, [], explain_refusal(refusal))
    levels = {"auto": pool.solvable, **pool.levels}
    tricks = [trick for trick in TRICKS if whole.with_trick(trick).solvable]
    return SetupChoices({name: len(hands) for name, hands in levels.items()}, tricks)
