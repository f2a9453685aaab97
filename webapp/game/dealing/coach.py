"""The level called Auto: it follows the player, and brings missed hands back."""

from contextlib import suppress
from dataclasses import replace

from msgspec import field

from solver import Rules, solvable
from solver.cards import in_order
from solver.effort import LEVEL_LIMITS, MOST_CARDS_WITH_LEVELS
from solver.rules import FEWEST_CARDS, Hand
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.offers import Offers
from webapp.game.dealing.pack_hands import listed, pack_of_hand, predicted_seconds
from webapp.game.dealing.packs import PACKS, pack_of
from webapp.game.dealing.setup import Dealing, PackName, Setup
from webapp.game.dealing.source import HandSource
from webapp.game.people.attempts import Attempt
from webapp.game.people.skill import Skill
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal, lay_out
from webapp.game.world import World

VARIETY = 0.15  # the scatter of the aim, in natural logarithms
CARDS_BELOW_SECONDS = {2: 3.6, 3: 5.2}  # about the predicted time of the easiest hand with one card more
FLOOR = 24  # hands that the easiest of all are mixed into, since only five pairs of cards make 24
FIRST_CEILING, CLIMB = 6.5, 1.12  # in predicted seconds, and how it rises with each hand of the pack
CLIMBING_HANDS = 25
COMEBACK_EVERY = 5
COMEBACK_REACH = 1.2  # times the aim; a harder hand waits until the player has grown
MISSED_LOOKED_AT = 500


class Coach(HandSource, tag="coach"):
    deck: Deck
    reaches_down: bool = False  # to three cards and two
    recent: list[Hand] = field(default_factory=list)
    since_comeback: int = 0
    is_reviewing: bool = False  # dealing the missed hands, for as long as there are any
    comeback: Hand | None = None  # the hand last dealt, if it is one that was missed
    offers: Offers = field(default_factory=Offers)

    def change_to(self, setup: Setup) -> None:
        if setup != self.deck.setup:
            self.deck.setup, self.offers = setup, Offers()

    def deal(self, world: World, aim: int | None = None) -> Deal:
        missed = self._next_to_review(world) if self.is_reviewing else self._due_comeback(world)
        self.comeback = missed[0] if missed else None
        setup = self.deck.setup
        if missed:
            return lay_out(*missed, world)
        if setup.dealing.level != "auto":
            return self.deck.deal(world)
        pack = setup.dealing.pack
        played = world.past.hands_of(pack, CLIMBING_HANDS) + len(_just_left(world, pack))
        if not played and pack_of(setup) and not (setup.dealing.trick or setup.dealing.impossible):
            return self.deck.deal_gently(world)
        seconds = _skill_now(world, pack).aim_seconds * world.random.lognormvariate(0, VARIETY)
        # However quick the first hands are, they are too few to leap on.
        return self._deal_near(min(seconds, FIRST_CEILING * CLIMB**played), world)

    def _deal_near(self, seconds: float, world: World) -> Deal:
        setup = self.deck.setup
        for count, limit in CARDS_BELOW_SECONDS.items():
            if seconds < limit and count < setup.dealing.count and self._may_deal(count):
                with suppress(Refused):  # so few cards may not reach the target
                    if count == FEWEST_CARDS:
                        return self._deal_from_floor(world)
                    return self.deck.deal_near(seconds, setup.with_dealing(count=count), world)
        return self.deck.deal_near(seconds, setup, world)

    def _deal_from_floor(self, world: World) -> Deal:
        """Pairs first, and then the easiest hands of three before any pair comes again."""
        pairs, threes = (world.search.pool(self.deck.setup.with_dealing(count=count)) for count in (2, 3))
        easiest = threes.small_by_seconds if len(threes.small_by_seconds) > FLOOR else threes.by_seconds
        return self.deck.deal_from([pairs.solvable, easiest[: max(0, FLOOR - len(pairs.solvable))]], world)

    def _may_deal(self, count: int) -> bool:
        """Fewer cards come only in place of the usual four, with nothing special asked of them."""
        dealing = self.deck.setup.dealing
        is_plain = dealing == Dealing(deck=dealing.deck)
        return count == dealing.count or (self.reaches_down and is_plain and count < dealing.count)

    def learn(self, attempt: Attempt) -> None:
        self.recent = [*self.recent[1 - COMEBACK_EVERY :], in_order(attempt.cards)]
        self.since_comeback += 1
        setup = self.deck.setup
        if (pack := pack_of(setup)) and setup.dealing.level == "auto" and not self.is_reviewing:
            self.offers.learn(attempt, PACKS[pack])

    def _next_to_review(self, world: World) -> tuple[Hand, Rules] | None:
        missed = next((hand for hand in world.past.missed(2) if hand[0] != self.comeback), None)
        self.is_reviewing = missed is not None
        return missed

    def would_bring_back(self, cards: Hand, rules: Rules) -> bool:
        """Only Auto does, and only a hand that its deck could deal."""
        setup = self.deck.setup
        dealing = setup.dealing
        if dealing.pack:
            is_in_pack = pack_of_hand(cards, rules) == dealing.pack and listed(cards, rules) is not None
            return dealing.level == "auto" and is_in_pack
        is_in_deck = self._may_deal(len(cards)) and all(card in range(1, dealing.deck + 1) for card in cards)
        if dealing.level != "auto" or dealing.trick or rules != setup.rules or not is_in_deck:
            return False
        return not (dealing.need_fractions and solvable(cards, replace(rules, fractions=False)))

    def _due_comeback(self, world: World) -> tuple[Hand, Rules] | None:
        """Now and then, a hand that was missed a while ago."""
        if self.deck.setup.dealing.level != "auto" or self.since_comeback < COMEBACK_EVERY:
            return None
        self.since_comeback = 0
        aim = _skill_now(world, self.deck.setup.dealing.pack).aim_seconds
        for cards, rules in world.past.missed(MISSED_LOOKED_AT):
            is_due = cards not in self.recent and self.would_bring_back(cards, rules)
            if is_due and _is_within_reach(cards, rules, aim):
                return cards, rules
        return None


def _is_within_reach(cards: Hand, rules: Rules, aim: float) -> bool:
    """Every hand is, for someone who is dealt expert ones."""
    has_no_level = len(cards) > MOST_CARDS_WITH_LEVELS and not listed(cards, rules)
    if has_no_level or aim >= LEVEL_LIMITS[-1]:
        return True
    return (predicted_seconds(cards, rules) or 0) <= COMEBACK_REACH * aim


def _just_left(world: World, pack: PackName | None) -> list[Attempt]:
    """The hand that has just been left is not in the history yet."""
    attempts = (record for record in world.records if isinstance(record, Attempt))
    return [attempt for attempt in attempts if pack_of_hand(attempt.cards, attempt.rules) == pack]


def _skill_now(world: World, pack: PackName | None) -> Skill:
    skill = world.past.skill(pack)
    for attempt in _just_left(world, pack):
        if predicted := predicted_seconds(attempt.cards, attempt.rules):
            skill = skill.after(predicted, attempt.ms / 1000, attempt.ending == "unaided")
    return skill
