"""Teams and tournaments under generated play, with joins, drops, removals and restarts at any point."""

import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from solver.reading import read
from tests.head_start import new_database
from tests.live.house import Class, House
from webapp.game.dealing.packs import PACKS
from webapp.game.match.claims import ends_with, last_steps
from webapp.game.match.standings import standings
from webapp.game.room.tournament.contest import worth


class Lesson:
    def __init__(self, db, players, seed, options):
        self.house, self.random = House(db), Random(seed)
        self.room = Class(self.house, players, hands="", seconds=30, **options)
        self.acknowledged = set()

    @property
    def game(self):
        return self.room.host.session.game

    def ask(self, tab, type, **fields):
        reply = tab.say(type, **fields)
        assert reply.get("reason") not in ("server_fault", "bad_message"), (type, fields)
        return reply

    def solve(self, tab):
        if deal := self.game.hand_in_play:
            text = self.random.choice(deal.ways)
            if self.game.options.claims and self.random.random() < 0.9:
                meant = read(self.random.choice([text, deal.ways[0]]))
                step = next(each for each in last_steps(deal.rules) if ends_with(meant, each))
                self.ask(tab, "claim_hand")
                self.ask(tab, "name_step", step={"op": step.op, "factor": step.factor})
            if self.ask(tab, "answer", text=text).get("status") == "solved":
                self.acknowledged.add((self.game.seat_held_by(tab.profile).id, deal.name))

    def join(self, device):
        tab = self.house.tab(device)
        self.ask(tab, "join", code=self.room.code)
        return tab

    def restart(self):
        self.house.restart()
        self.room.host = self.house.tab("teacher")
        self.ask(self.room.host, "host", code=self.room.code)
        self.room.pupils = [self.join(tab.device) for tab in self.room.pupils]

    def repair(self):
        seat, to = (self.random.choice([0, *self.game.seats]) for _ in range(2))
        fields = {"game": self.game.id, "seat": seat, "to": "seat", "number": to}
        if self.ask(self.room.host, "who_played", **fields)["type"] == "seats":
            results = self.game.results.by_round  # only one device's hands move
            moved = {(each, deal) for each, deal in self.acknowledged if each == seat}
            moved -= {(seat, deal) for deal in results if seat in results[deal]}
            self.acknowledged = self.acknowledged - moved | {(to, deal) for _, deal in moved}

    def something_happens(self):
        room, random, host = self.room, self.random, self.room.host
        tab, seat = random.choice(room.pupils), random.choice([0, *self.game.seats])
        happenings = [
            *[lambda: self.solve(tab)] * 14,
            lambda: self.house.wait(random.choice([0.5, 6, 21])),
            lambda: room.pupils.append(self.join(f"late {len(room.pupils)}")),
            lambda: self.ask(tab, random.choice(["skip", "leave_seat", "claim_hand", "share_seat", "hint"])),
            lambda: self.ask(tab, "join", code=room.code),
            lambda: self.ask(host, random.choice(["remove", "let_in", "stop_sharing"]), seat=seat),
            lambda: self.ask(host, "set_team", seat=seat, team=random.randrange(7)),
            lambda: self.ask(host, random.choice(["shuffle", "let_in", "skip"])),
            tab.close,
            self.repair,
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
            assert seat not in game.seats or deal not in played or game.results.by_round[deal][seat].is_solved
        return game


def lesson(players, seed, **options):
    with tempfile.TemporaryDirectory() as folder, closing(new_database(Path(folder))) as db:
        played = Lesson(db, players, seed, {"pack": Random(seed).choice(list(PACKS)), **options})
        return played.play_to_the_end(), played.room.host.state["room"]


@settings(max_examples=15)
@given(st.integers(4, 40), st.integers(), st.integers(1, 2), st.booleans())
@example(200, 24, 1, False)
def test_a_tournament_ends_with_one_champion_and_points_that_add_up(players, seed, rounds, claims):
    game, wall = lesson(players, seed, tournament=True, rounds=rounds, claims=claims)
    champion, contest = game.format.champion, game.format.contest(game)
    assert (champion is not None) == any(map(game.solves, game.rounds))
    if champion is not None:
        assert wall["tournament"]["finalists"][0]["name"] == game.seats[champion].name
    given_out = 0
    for stage in game.format.stages:
        seats = [seat for table in stage.tables for seat in table]
        assert len(seats) == len(set(seats))
        for deal in contest.rounds_of(stage):
            takers = contest.takers(deal)
            assert len(takers) <= len(stage.tables)
            assert set(takers) <= game.solves(deal).keys()
            given_out += worth(deal) * len(takers)
    assert sum(standing.points for standing in standings(game)) == given_out


@settings(max_examples=12)
@given(st.integers(1, 30), st.integers(), st.integers(2, 6), st.sampled_from(["equal", "ways"]))
def test_a_team_game_ends_with_everyone_in_a_team_and_points_that_add_up(players, seed, teams, scoring):
    game, wall = lesson(players, seed, teams=teams, rounds=3, scoring=scoring)
    assert all(entry["team"] in range(teams) for entry in wall["host"]["roster"])
    earned = game.format.by_round(game)
    assert (len(earned), {len(points) for points in earned}) == (3, {teams})
    assert [team["points"] for team in wall["teams"]] == list(map(sum, zip(*earned, strict=True)))
