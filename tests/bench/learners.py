"""Simulated players under Auto: python -m tests.bench.learners"""

from math import exp, log
from random import Random
from statistics import fmean, median

from tests.game.actor import begin, new_world
from webapp.game.dealing.pack_hands import predicted_seconds
from webapp.game.dealing.packs import PACKS
from webapp.game.intents import Next, Reveal
from webapp.game.modes.practice import Practice

PACES = (0.5, 1, 2, 4, 7, 10)
SETTLED, HANDS, PLAYERS = 15, 45, 24


class Learner:
    """Takes `pace` times the predicted time, with noise, and gives up when their patience ends."""

    def __init__(self, pace, seed, noise=0.6, patience=40, pack="full"):
        self.pace, self.noise, self.patience = pace, noise, patience
        self.random = Random(seed)
        self.player = begin(Practice, new_world(seed), setup=PACKS[pack].setup)

    @property
    def skill(self):
        return self.player.world.past.skill(self.player.game.setup.dealing.pack)

    @property
    def aim(self):
        return self.skill.aim_seconds

    def play(self, interrupted=0):
        """The hand's number of cards and predicted time, and whether it was solved."""
        player, deal = self.player, self.player.game.table.deal
        predicted = predicted_seconds(deal.cards, deal.rules)
        cards, seconds = len(player.hand), predicted * self.pace * self.random.lognormvariate(0, self.noise)
        player.wait(min(seconds, self.patience) + interrupted)
        player.solve() if seconds < self.patience else player.do(Reveal())
        player.do(Next())
        return cards, predicted, seconds < self.patience


def figures(pace, players, **habits):
    """After 15 hands: the middle error of the estimate, and what the next 30 hands are like."""
    errors, hands = [], []
    for seed in range(players):
        learner = Learner(pace, seed, **habits)
        for _ in range(SETTLED):
            learner.play()
        errors.append(abs(learner.skill.pace - log(pace)))
        hands += [learner.play() for _ in range(HANDS - SETTLED)]
    cards, predicted, solved = zip(*hands, strict=True)
    return exp(median(errors)) - 1, fmean(cards), median(predicted), fmean(solved)


if __name__ == "__main__":
    print("pace | error | cards | predicted | solved | if they give up at 25 s | at 90 s")
    for pace in PACES:
        error, cards, predicted, solved = figures(pace, PLAYERS)
        others = " | ".join(f"{figures(pace, PLAYERS // 4, patience=each)[-1]:.0%}" for each in (25, 90))
        print(f"{pace} | {error:.0%} | {cards:.1f} | {predicted:.1f} s | {solved:.0%} | {others}")
    print("", "pack | solved at a pace of 2 | 4 | 7", sep="\n")
    for pack in ("make-10", "tables", "negatives"):
        print(pack, *(f"{figures(pace, PLAYERS // 4, pack=pack)[-1]:.0%}" for pace in (2, 4, 7)), sep=" | ")
