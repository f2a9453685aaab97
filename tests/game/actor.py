"""Plays a game directly, on a clock that the test moves."""

from random import Random

import msgspec

from webapp.game.intents import Answer, Move
from webapp.game.search import Search
from webapp.game.world import World

SEARCH = Search()


def new_world(seed=1):
    return World(now=1_000_000, random=Random(seed), search=SEARCH)


class Actor:
    def __init__(self, game, world):
        self.game, self.world = game, world

    @property
    def view(self):
        return msgspec.to_builtins(self.game.view(self.world.now))

    @property
    def hand(self):
        return tuple(sorted(self.view["deal"]["cards"]))

    def wait(self, seconds):
        self.world.now += round(seconds * 1000)

    def do(self, intent):
        self.game.act(intent, self.world)
        # Each step goes through saving and restoring, so every test of the rules covers that too.
        self.game = msgspec.json.decode(msgspec.json.encode(self.game), type=type(self.game))
        return self.view

    def play(self, left, op, right):
        name = self.view["deal"]["name"]
        return self.do(Move(rev=self.view["rev"], left=f"{name}-{left}", op=op, right=f"{name}-{right}"))

    def solve(self, way=0):
        return self.do(Answer(self.game.table.deal.ways[way]))
