"""The level called Auto: it follows the player, and brings missed hands back."""

from contextlib import suppress
from dataclasses import replace

from msgspec import field

from solver import Rules, difficulty, solvable
from solver.cards import in_order
from solver.effort import LEVEL_LIMITS, MOST_CARDS_WITH_LEVELS
from solver.rules import Hand
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.setup import Dealing
from webapp.game.dealing.source import HandSource
from webapp.game.people.attempts import Attempt
from webapp.game.people.skill import Skill
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal, lay_out
from webapp.game.world import World

VARIETY = 0.15  # the scatter of the aim, in natural logarithms
CARDS_BELOW_SECONDS = {2: 3.6, 3: 5.2}  # about the predicted time of the easiest hand with one card more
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

    def deal(self, world: World, aim: int | None = None) -> Deal:
        missed = self._next_to_review(world) if self.is_reviewing else self._due_comeback(world)
        self.comeback = missed[0] if missed else None
        setup = self.deck.setup
        if missed:
            return lay_out(*missed, world)
        if setup.dealing.level != "auto":
            return self.deck.deal(world)
        seconds = _skill_now(world).aim_seconds * world.random.lognormvariate(0, VARIETY)
        for count, limit in CARDS_BELOW_SECONDS.items():
            if seconds < limit and self._may_deal(count):
                with suppress(Refused):  # so few cards may not reach the target
                    return self.deck.deal_near(seconds, setup.with_dealing(count=count), world)
        return self.deck.deal_near(seconds, setup, world)

    def _may_deal(self, count: int) -> bool:
        """Fewer cards come only in place of the usual four, with nothing special asked of them."""
        dealing = self.deck.setup.dealing
        is_plain = dealing == Dealing(deck=dealing.deck)
        return count == dealing.count or (self.reaches_down and is_plain and count < dealing.count)

    def learn(self, attempt: Attempt) -> None:
        self.recent = [*self.recent[1 - COMEBACK_EVERY :], in_order(attempt.cards)]
        self.since_comeback += 1

    def _next_to_review(self, world: World) -> tuple[Hand, Rules] | None:
        missed = next((hand for hand in world.past.missed(2) if hand[0] != self.comeback), None)
        self.is_reviewing = missed is not None
        return missed

    def would_bring_back(self, cards: Hand, rules: Rules) -> bool:
        """Only Auto does, and only a hand that its deck could deal."""
        setup = self.deck.setup
        dealing = setup.dealing
        is_in_deck = self._may_deal(len(cards)) and all(card in range(1, dealing.deck + 1) for card in cards)
        if dealing.level != "auto" or dealing.trick or rules != setup.rules or not is_in_deck:
            return False
        return not (dealing.need_fractions and solvable(cards, replace(rules, fractions=False)))

    def _due_comeback(self, world: World) -> tuple[Hand, Rules] | None:
        """Now and then, a hand that was missed a while ago."""
        if self.deck.setup.dealing.level != "auto" or self.since_comeback < COMEBACK_EVERY:
            return None
        self.since_comeback = 0
        aim = _skill_now(world).aim_seconds
        for cards, rules in world.past.missed(MISSED_LOOKED_AT):
            is_due = cards not in self.recent and self.would_bring_back(cards, rules)
            if is_due and _is_within_reach(cards, rules, aim):
                return cards, rules
        return None


def _is_within_reach(cards: Hand, rules: Rules, aim: float) -> bool:
    """Every hand is, for someone who is dealt expert ones."""
    if len(cards) > MOST_CARDS_WITH_LEVELS or aim >= LEVEL_LIMITS[-1]:
        return True
    return (difficulty(cards, rules) or 0) <= COMEBACK_REACH * aim


def _skill_now(world: World) -> Skill:
    """With the hand that has just been left, which is not in the history yet."""
    skill = world.past.skill()
    for attempt in world.records:
        if isinstance(attempt, Attempt) and (predicted := difficulty(attempt.cards, attempt.rules)):
            skill = skill.after(predicted, attempt.ms / 1000, attempt.ending == "unaided")
    return skill
