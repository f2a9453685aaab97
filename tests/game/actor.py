"""Plays a game directly, on a clock that the test moves."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from random import Random

import msgspec

from solver.cards import in_order
from tests.head_start import empty_database
from webapp.game.intents import Answer, Move
from webapp.game.search import Search
from webapp.game.world import World
from webapp.store import profiles, saved
from webapp.store.history import History

SEARCH = Search()


NOON = datetime(2030, 3, 10, 12, tzinfo=UTC).timestamp()


def new_world(seed=1, secret=b"server"):
    sql = sqlite3.connect(":memory:")
    with closing(sqlite3.connect(empty_database())) as empty:
        empty.backup(sql)
    profiles.keep(sql, "player")
    return World(
        1_000_000,
        NOON,
        Random(seed),
        SEARCH,
        "player",
        History(sql, "player"),
        secret,
        lambda: [("Ann", "owl")],
        lambda profile: (profile.title(), "owl"),
        lambda _profile: False,
        lambda _profile: None,
        lambda _challenge, _profile: None,
    )


def begin(kind, world=None, **fields):
    world = world or new_world()
    return Actor(kind.begin(kind.opening(**fields), world), world)


class Actor:
    def __init__(self, game, world):
        self.game, self.world = game, world

    @property
    def view(self):
        return msgspec.to_builtins(self.game.view(self.world.now))

    @property
    def hand(self):
        return in_order(self.view["deal"]["cards"])

    def wait(self, seconds):
        self.world.now += round(seconds * 1000)
        self.world.unix_time += seconds
        self.game.advance(self.world)
        return self._save()

    def reopen(self, **fields):
        self.game.reopen(self.game.opening(**fields), self.world)
        return self._save()

    def do(self, intent):
        self.game.act(intent, self.world)
        return self._save()

    def _save(self):
        """Each step goes through saving and restoring, so every test of the rules covers that too."""
        while self.world.records:
            self.world.past.add(self.world.records.pop(0), self.world.unix_time)
        self.game = saved.decode(saved.encode(self.game), type(self.game))
        return self.view

    def play(self, left, op, right):
        name = self.view["deal"]["name"]
        return self.do(Move(rev=self.view["rev"], left=f"{name}-{left}", op=op, right=f"{name}-{right}"))

    def solve(self, way=0):
        return self.do(Answer(self.game.table.deal.ways[way]))
