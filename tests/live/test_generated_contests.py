"""Teams and tournaments under generated play, with joins, drops, removals and restarts at any point."""

import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from solver.reading import read
from tests.live.house import Class, House
from webapp.game.match.claims import last_step_of
from webapp.game.match.standings import standings
from webapp.game.room.tournament.contest import worth
from webapp.store.database import Database


class Lesson:
    def __init__(self, db, players, seed, options):
        self.house, self.random = House(db), Random(seed)
        self.room = Class(self.house, players, hands="", seconds=30, **options)
        self.acknowledged = set()

    @property
    def game(self):
        return self.room.host.session.game

    def ask(self, tab, type, **fields):
        reply = tab.ask(type, **fields)
        assert reply.get("reason") not in ("server_fault", "bad_message"), (type, fields)
        return reply

    def solve(self, tab):
        if deal := self.game.hand_in_play:
            text = self.random.choice(deal.ways)
            if self.game.options.claims and self.random.random() < 0.9:
                step = last_step_of(read(self.random.choice([text, deal.ways[0]])), deal.rules)
                self.ask(tab, "claim_hand")
                self.ask(tab, "name_step", step={"op": step.op, "factor": step.factor})
            if self.ask(tab, "answer", text=text).get("status") == "solved":
                self.acknowledged.add((self.game.seat_held_by(tab.profile).id, deal.name))

    def restart(self):
        self.house.restart()
        self.room.host = self.house.tab("teacher")
        self.ask(self.room.host, "host", code=self.room.code)
        self.room.pupils = [self.room.join(tab.device) for tab in self.room.pupils]

    def hand_over(self):
        seat, to = (self.random.choice([0, *self.game.seats]) for _ in range(2))
        if self.ask(self.room.host, "hand_over", seat=seat, to=to)["type"] == "state":
            self.acknowledged = {(seat if each == to else each, deal) for each, deal in self.acknowledged}

    def something_happens(self):
        room, random, host = self.room, self.random, self.room.host
        tab, seat = random.choice(room.pupils), random.choice([0, *self.game.seats])
        happenings = [
            *[lambda: self.solve(tab)] * 14,
            lambda: self.house.wait(random.choice([0.5, 6, 21])),
            lambda: room.pupils.append(room.join(f"late {len(room.pupils)}")),
            lambda: self.ask(tab, random.choice(["skip", "leave_seat", "claim_hand", "share_seat", "hint"])),
            lambda: self.ask(tab, "join", code=room.code),
            lambda: self.ask(host, random.choice(["remove", "let_in", "stop_sharing"]), seat=seat),
            lambda: self.ask(host, "set_team", seat=seat, team=random.randrange(7)),
            lambda: self.ask(host, random.choice(["shuffle", "let_in", "skip"])),
            tab.close,
            self.hand_over,
            self.restart,
        ]
        random.choice(happenings)()

    def play_to_the_end(self):
        self.ask(self.room.host, "next")
        most_rounds = 4 * self.game.options.rounds + 9
        for _ in range(2 * most_rounds):
            for _ in range(self.random.randrange(12) if self.game.phase != "over" else 0):
                self.something_happens()
            self.ask(self.room.host, "next")
        assert (self.game.phase, len(self.game.rounds) <= most_rounds) == ("over", True)
        self.restart()
        game, played = self.game, {deal.name for deal in self.game.rounds}
        for seat, deal in self.acknowledged:
            assert seat not in game.seats or deal not in played or game.seats[seat].results[deal].found
        return game


def lesson(players, seed, **options):
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder))) as db:
        played = Lesson(db, players, seed, options)
        return played.play_to_the_end(), played.room.host.state["room"]


@settings(max_examples=15)
@given(st.integers(4, 40), st.integers(), st.integers(1, 2), st.booleans())
@example(200, 24, 1, False)
def test_a_tournament_ends_with_one_champion_and_points_that_add_up(players, seed, rounds, claims):
    game, wall = lesson(players, seed, tournament=True, rounds=rounds, claims=claims)
    assert (game.champion is not None) == any(map(game.solves, game.rounds))
    if game.champion is not None:
        assert wall["tournament"]["finalists"][0]["name"] == game.seats[game.champion].name
    given_out = 0
    for stage in game.stages:
        seats = [seat for table in stage.tables for seat in table]
        assert len(seats) == len(set(seats))
        for deal in game.rounds_of(stage):
            takers = game.seated(game.takers.get(deal.name, []))
            assert len(takers) <= len(stage.tables)
            assert all(game.seats[seat].has_solved(deal) for seat in takers)
            given_out += worth(deal) * len(takers)
    assert sum(standing.points for standing in standings(game)) == given_out


@settings(max_examples=12)
@given(st.integers(1, 30), st.integers(), st.integers(2, 6), st.sampled_from(["equal", "ways"]))
def test_a_team_game_ends_with_everyone_in_a_team_and_points_that_add_up(players, seed, teams, scoring):
    game, wall = lesson(players, seed, teams=teams, rounds=3, scoring=scoring)
    assert all(entry["team"] in range(teams) for entry in wall["host"]["roster"])
    assert (len(game.earned), {len(points) for points in game.earned}) == (3, {teams})
    assert [team["points"] for team in wall["teams"]] == list(map(sum, zip(*game.earned, strict=True)))
