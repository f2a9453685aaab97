"""Games and rooms under generated play."""

import tempfile
from pathlib import Path
from random import Random

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from msgspec.structs import fields

from solver import Rules, solutions
from tests.head_start import new_database
from tests.live.house import House
from webapp.game.dealing.packs import PACKS
from webapp.game.intents import Intent, Move
from webapp.game.people.lessons import LESSONS
from webapp.game.room.messages import (
    ClaimHand,
    ClaimName,
    NameStep,
    SetTeam,
    ShareSeat,
    Shuffle,
    StopSharing,
)
from webapp.live.class_messages import ForTeachers
from webapp.live.messages import (
    MESSAGES,
    AddProfile,
    AskKeyOwner,
    AskSeats,
    BringProgress,
    RemoveProfile,
    Request,
    Solve,
    SwitchProfile,
    WhoPlayed,
    leaves,
)

PLAYERS = ["teacher", "ann", "ben", "ann", "solo", "solo"]  # some have two tabs
tabs = st.integers(0, len(PLAYERS) - 1)
edits = st.sampled_from([None, None, "undo", "swap", "restart"])
openings = st.fixed_dictionaries(
    {
        "mode": st.sampled_from(["practice", "sprint", "daily", "projector", "lesson", "set", "versus"]),
        "lesson": st.sampled_from(LESSONS),
    },
    optional={
        "cards": st.lists(st.sampled_from([0, 1, 3, 8, 24, 100]), max_size=4),
        "hands": st.sampled_from(["", "x", "1 1 1 1\n4 6", "3,4,5=12_-3,1/2,2n@4=7"]),
        "pack": st.sampled_from(list(PACKS)),
        "setup": st.sampled_from(
            [{}, {"rules": {"operators": "+-"}, "dealing": {"count": 3, "impossible": True}}]
        ),
        **{flag: st.booleans() for flag in ("look", "fresh", "resume", "review")},
    },
)
# A value for every field that a command requires, and for the optional ones that change its meaning.
VALUES = {
    "seat": range(5),
    "name": ["Ann", "", "\u200b", "李"],
    "option": ["locked", "host_plays", "typed_names", "leaderboard"],
    "on": [True, False],
    "paused": [True, False],
    "options": [
        {},
        {"hands": "4 6\n3 8", "write": True},
        {"host_plays": True, "rounds": 1},
        {"setup": {"dealing": {"pack": "to-20"}}},
    ],
    "game": ["practice", "sprint", "set", "room"],
    "face": ["owl"],
    "timer": [10, "up", "off"],
    "count": [0, 2, 6],
    "seconds": [60, 300],
    "day": ["0001-01-01", "2020-02-29", "9999-12-31"],
    "page": [None, 1],
    "since": [0, 5],
    "team": range(3),
    "text": ["4*6", "1 2 3 4"],
    "setup": [{}],
    "hands": [[], [[4, 6], [3, 3, 8, 8]], [[1]]],
    "save": [{"name": name, "hands": "4,6"} for name in ("", "Week 1", "\u200b")],
}
# These change who is playing, or need a class, teams or a tournament. Those have tests of their own.
ELSEWHERE = (
    AddProfile,
    SwitchProfile,
    RemoveProfile,
    AskKeyOwner,
    BringProgress,
    ClaimName,
    *(AskSeats, WhoPlayed),
    *(ClaimHand, NameStep, SetTeam, ShareSeat, Shuffle, StopSharing),
    *leaves(ForTeachers),
)
COMMANDS = [
    kind for kind in MESSAGES if issubclass(kind, Intent | Request) and kind not in (Move, Solve, *ELSEWHERE)
]


def some_commands(seed):
    """Drawn evenly. Hypothesis favours a few kinds, and would never send the rest."""
    random = Random(seed)
    for kind in random.sample(COMMANDS, 8):
        names = [each.name for each in fields(kind) if each.required or (each.name in VALUES and seed % 2)]
        yield {"type": kind.__struct_config__.tag, **{name: random.choice(VALUES[name]) for name in names}}


class School(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.carried_out = set()
        self.folder = tempfile.TemporaryDirectory()
        self.house = House(new_database(Path(self.folder.name)))

    def teardown(self):
        self.house.db.close()
        self.folder.cleanup()

    def ask(self, at, **message):
        tab = self.tabs[at]
        self.house.ticker.pulse(self.house.now)  # the last message may have ended a round
        before = self.seen(tab)
        reply = tab.say(**message)
        if reply["type"] == "error":
            assert reply["reason"] not in ("server_fault", "bad_message"), message
            assert reply["message"]
            assert self.seen(tab) == before
        else:
            self.carried_out.add(message["type"])
        return reply

    def seen(self, tab):
        if tab.session and tab in tab.session.watchers and not tab.session.is_closed:
            view = tab.session.view(tab, self.house.now)
            return view.rev, view.status, msgspec.to_builtins(view.cards), view.solved
        return None

    @initialize(
        scoring=st.sampled_from(["equal", "first", "ways"]),
        hands=st.sampled_from(["", "4 6\n1 1 1 1\n2 4 6 12"]),
    )
    def open(self, scoring, hands):
        self.tabs = [self.house.tab(player) for player in PLAYERS]
        self.code = self.ask(0, type="host", rounds=3, seconds=30, scoring=scoring, hands=hands)["room"][
            "code"
        ]
        for at in (1, 2, 3):
            self.join(at)
        self.start(4, {"mode": "practice"})
        self.start(5, {"mode": "projector"})

    @rule(at=st.integers(1, 4))
    def join(self, at):
        self.ask(at, type="join", code=self.code)

    @rule(at=st.integers(3, 5), opening=openings)
    def start(self, at, opening):
        usual = {"opponent": 6, "hands": "4 6"}
        cards = {} if opening["mode"] == "practice" else {"cards": None}
        self.ask(at, type="start", **{**usual, **opening, **cards})

    @rule(seed=st.integers(), at=tabs)
    def command(self, seed, at):
        for message in some_commands(seed):
            for sender in {0, at, 5}:  # the host and the projector have the most to say
                self.ask(sender, **message)

    @rule(cards=st.sampled_from([[1, 1], [4, 6]]))
    def call_impossible(self, cards):
        self.start(4, {"mode": "practice", "cards": cards})
        self.ask(4, type="no_solution")

    @rule()
    def advance(self):
        self.ask(0, type="next")

    @rule(at=tabs, left=st.integers(0, 3), op=st.sampled_from("+-*/"), right=st.integers(0, 3), then=edits)
    def move(self, at, left, op, right, then):
        if (seen := self.seen(self.tabs[at])) and (cards := seen[2]):
            ids = {"left": cards[left % len(cards)]["id"], "right": cards[right % len(cards)]["id"]}
            reply = self.ask(at, type="move", rev=seen[0], op=op, **ids)
            assert reply["type"] == "error" or reply["rev"] == seen[0] + 1
            if then:
                self.ask(at, type=then)

    @rule(at=tabs, is_right=st.booleans(), goes_on=st.booleans())
    def answer(self, at, is_right, goes_on):
        if self.seen(tab := self.tabs[at]) and (deal := tab.state["deal"]):
            ways = solutions(deal["cards"], Rules(**deal["rules"])) if is_right else []
            self.ask(at, type="answer", text=str(ways[-1]) if ways else "*".join(map(str, deal["cards"])))
            if goes_on:
                self.ask(at, type="again")

    @rule(seconds=st.sampled_from([0.5, 3, 21, 130]))
    def wait(self, seconds):
        self.house.wait(seconds)

    @rule(at=st.integers(1, 5))
    def drop(self, at):
        self.tabs[at].close()

    @rule()
    def crash(self):
        scores = {at: seen[3] for at, tab in enumerate(self.tabs) if (seen := self.seen(tab)) and seen[3]}
        opened = {at: self.opening_of(self.tabs[at]) for at in scores}
        self.house.restart()
        self.tabs = [self.house.tab(player) for player in PLAYERS]
        self.ask(0, type="host", code=self.code)
        for at, solved in scores.items():
            assert self.ask(at, **opened[at], resume=True)["solved"] == solved

    def opening_of(self, tab):
        if tab.state["mode"] != "room":
            return {
                "type": "start",
                "mode": tab.state["mode"],
                "lesson": "3x8",
                "opponent": 6,
                "hands": "4 6",
            }
        return {"type": "host" if "host" in tab.state["room"] else "join", "code": self.code}

    @invariant()
    def everyone_is_up_to_date_and_sees_only_their_own_answers(self):
        self.house.wait(0.5)
        for tab in self.tabs:
            if seen := self.seen(tab):
                state = tab.state
                assert (state["rev"], state["status"], state["cards"], state["solved"]) == seen
                assert not (
                    state["clock"]["running"] and tab.session.game.clock.remaining(self.house.now) == 0
                )
                if state.get("room", {}).get("phase") == "round":
                    assert sum(map(bool, state.get("ways", []))) == len(state.get("found", []))


def test_no_sequence_of_play_breaks_a_game_or_a_room():
    run_state_machine_as_test(School, settings=settings(max_examples=80, stateful_step_count=50))


def test_every_kind_of_command_is_carried_out_under_the_same_checks():
    school, random = School(), Random(24)
    for seed in range(300):
        if seed % 10 == 0:
            school.open(random.choice(["equal", "first", "ways"]), hands="")
            school.start(5, {"mode": "projector", "hands": ""})
            school.ask(5, type="next")
            school.ask(5, type="back")
        school.command(seed, at := random.randrange(len(PLAYERS)))
        school.move(at, 0, "-", 1, then=random.choice(["undo", "swap", "restart"]))
        school.answer(at, is_right=True, goes_on=True)
        school.ask(at, type="challenge", game="practice")
        school.call_impossible(random.choice([[1, 1], [4, 6]]))
        school.everyone_is_up_to_date_and_sees_only_their_own_answers()
    school.start(5, {"mode": "daily"})
    for kind in [*["skip"] * 5, "drill"]:
        school.ask(5, type=kind)
    school.teardown()
    assert {kind.__struct_config__.tag for kind in COMMANDS} - school.carried_out == set()
