"""A simulated child at one hand. She knows the game's rules, and nothing of how Today judges her."""

from contextlib import suppress
from dataclasses import dataclass
from math import exp
from random import Random

from solver.cards import cards_of
from solver.expression import leaves, written
from solver.reading import read
from webapp.game.dealing.pack_hands import predicted_seconds
from webapp.game.intents import Answer, AskHint, Move, Restart, Reveal
from webapp.game.refusal import Refused
from webapp.game.table.position import plays_of


@dataclass
class Child:
    name: str
    pace: float  # the logarithm of how many times the predicted time she takes
    growth: float  # what a week takes off it
    patience: float  # seconds
    diligence: float  # her chance of playing on a day when the class does
    sitting: float  # hands
    carelessness: float  # her chance of a slip on a hand
    types: float  # the share of hands; she moves the cards on the rest
    asks: float  # her chance of taking hints when stuck, and not giving up
    away: tuple[int, ...] = ()  # weeks
    planted: str | None = None
    onset: float = 0  # the week from which it shows
    strength: float = 0  # the share of hands on which it does

    def shows(self, habit, week, random):
        return self.planted == habit and week >= self.onset and random.random() < self.strength

    def pace_in(self, week):
        decline = 0.4 * min(max(week - self.onset, 0), 2.5) if self.planted == "worse" else 0
        return self.pace - self.growth * week + decline


class Sitting:
    """Her hands on one day, in a game that is played by its own rules."""

    def __init__(self, child, game, world, week, random: Random):
        self.child, self.game, self.world, self.week, self.random = child, game, world, week, random
        self.pace = child.pace_in(week) + random.gauss(0, 0.15)  # good days and bad

    def wait(self, seconds):
        self.world.now += round(seconds * 1000)
        self.world.unix_time += seconds

    def do(self, intent):
        with suppress(Refused):  # a wrong answer, or a move that the rules forbid
            self.game.act(intent, self.world)

    def play_hand(self):
        child, random, deal = self.child, self.random, self.game.table.deal
        self.is_typing = random.random() < child.types
        predicted = predicted_seconds(deal.cards, deal.rules)
        needed = predicted * exp(self.pace) * random.lognormvariate(0, 0.6)
        patience = child.patience * random.lognormvariate(0, 0.25)
        if child.shows("gives_up", self.week, random) or random.random() < 0.015:
            self.wait(random.uniform(3, 14))
            return self.do(Reveal())
        if child.shows("guesses", self.week, random):
            for _ in range(random.randint(2, 8)):
                self.wait(random.uniform(2, 6))
                self.try_anything()
            needed, patience = needed * 0.7, patience * 0.7
        elif needed > 15 and not self.is_typing:  # trying things out is how many think
            for _ in range(random.choices((0, 1, 2, 3), (70, 20, 7, 3))[0]):
                self.wait(spent := min(needed, patience) / 4)
                needed, patience = needed - spent, patience - spent
                self.try_anything()
        if not self.game.is_open:
            return None
        self.wait(min(needed, patience) + (random.uniform(60, 300) if random.random() < 0.02 else 0))
        if needed > patience:
            if random.random() > child.asks:
                return self.do(Reveal())
            for _ in range(random.choices((1, 2, 3), (5, 3, 2))[0]):
                self.do(AskHint())
                self.wait(random.uniform(4, 12))
        return self.answer(random.choice(deal.ways[:3]))

    def answer(self, way):
        child, random = self.child, self.random
        if self.is_typing and child.shows("brackets", self.week, random):
            self.slip(_without_brackets(way))
        elif random.random() < child.carelessness:
            if self.is_typing:
                self.slip(random.choice(_SLIPS)(way))
            else:
                self.try_anything()
        if self.game.is_open:
            self.do(Answer(way)) if self.is_typing else self.move(way)

    def slip(self, text):
        self.do(Answer(text))
        self.wait(self.random.uniform(3, 8))

    def try_anything(self):
        if not self.game.is_open:
            return
        deal, random = self.game.table.deal, self.random
        text, *others = (written(card) for card in random.sample(cards_of(deal.cards), len(deal.cards)))
        for card in others:
            text = f"({text}){random.choice(deal.rules.operators)}{card}"
        text = written(read(text))
        self.do(Answer(text)) if self.is_typing else self.move(text)

    def move(self, text):
        deal = self.game.table.deal
        for play in plays_of(read(text), dict(enumerate(cards_of(deal.cards)))):
            left, right = deal.card_id(play.left), deal.card_id(play.right)
            self.do(Move(rev=self.game.rev, left=left, op=play.op, right=right))
        if self.game.is_open:
            self.do(Restart())


def _without_brackets(way):
    return way.replace("(", "").replace(")", "")


def _one_card_short(way):
    whole = read(way)
    return written(max(whole.left, whole.right, key=lambda part: len(list(leaves(part)))))


_SLIPS = (
    _without_brackets,
    _one_card_short,
    lambda way: f"{way}+{written(next(leaves(read(way))))}",
    lambda way: way.replace("+", "-", 1) if "+" in way else way.replace("*", "+", 1),
    lambda way: f"({way}",
)
