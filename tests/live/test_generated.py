"""Games and rooms under generated play, and the decoder under generated frames."""

import json
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from solver import Rules, solutions
from tests.live.house import House
from webapp.game.intents import Intent
from webapp.live import messages
from webapp.store.database import Database

TYPES = [kind.__struct_config__.tag for base in (Intent, messages.Request) for kind in base.__subclasses__()]
PLAYERS = ["teacher", "ann", "ben", "ann", "solo", "solo"]  # some have two tabs
tabs = st.integers(0, len(PLAYERS) - 1)
seats = st.integers(0, 4)
openings = st.fixed_dictionaries(
    {"mode": st.sampled_from(["practice", "sprint", "daily", "projector"])},
    optional={
        "cards": st.lists(st.sampled_from([0, 1, 3, 8, 24, 100]), max_size=4),
        "hands": st.sampled_from(["", "x", "1 1 1 1\n4 6"]),
        "setup": st.sampled_from(
            [{}, {"rules": {"operators": "+-"}, "dealing": {"count": 3, "impossible": True}}]
        ),
        **{flag: st.booleans() for flag in ("look", "fresh", "resume", "review")},
    },
)
commands = st.one_of(
    st.fixed_dictionaries({"type": st.sampled_from([kind for kind in TYPES if kind != "solve"])}),
    st.fixed_dictionaries(
        {
            "type": st.sampled_from(["remove", "hand_over", "rename"]),
            "seat": seats,
            "to": seats,
            "name": st.text(max_size=5),
        }
    ),
    st.fixed_dictionaries(
        {
            "type": st.just("configure"),
            "option": st.sampled_from(["locked", "host_plays"]),
            "on": st.booleans(),
        }
    ),
    st.fixed_dictionaries({"type": st.just("pause"), "paused": st.booleans()}),
)


class School(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.house = House(Database(Path(self.folder.name)))

    def teardown(self):
        self.house.db.close()
        self.folder.cleanup()

    def ask(self, at, **message):
        tab = self.tabs[at]
        before = self.seen(tab)
        reply = tab.ask(**message)
        if reply["type"] == "error":
            assert reply["reason"] != "server_fault", message
            assert reply["message"]
            assert self.seen(tab) == before
        return reply

    def seen(self, tab):
        if tab.session and tab in tab.session.watchers:
            view = tab.session.view(tab, self.house.now)
            return view["rev"], view["status"], view["cards"], view["solved"]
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

    @rule(at=st.integers(1, 4))
    def join(self, at):
        self.ask(at, type="join", code=self.code)

    @rule(at=st.integers(3, 5), fields=openings)
    def start(self, at, fields):
        self.ask(at, type="start", **{**fields, **({} if fields["mode"] == "practice" else {"cards": None})})

    @rule(at=tabs, message=commands)
    def command(self, at, message):
        self.ask(at, **message)

    @rule(message=commands | st.just({"type": "next"}))
    def lead(self, message):
        self.ask(0, **message)

    @rule()
    def advance(self):
        self.ask(0, type="next")

    @rule(at=tabs, left=st.integers(0, 3), op=st.sampled_from("+-*/"), right=st.integers(0, 3))
    def move(self, at, left, op, right):
        if (seen := self.seen(self.tabs[at])) and (cards := seen[2]):
            ids = {"left": cards[left % len(cards)]["id"], "right": cards[right % len(cards)]["id"]}
            reply = self.ask(at, type="move", rev=seen[0], op=op, **ids)
            assert reply["type"] == "error" or reply["rev"] == seen[0] + 1

    @rule(at=tabs, is_right=st.booleans())
    def answer(self, at, is_right):
        if self.seen(tab := self.tabs[at]) and (deal := tab.state["deal"]):
            ways = solutions(deal["cards"], Rules(**deal["rules"])) if is_right else []
            self.ask(at, type="answer", text=str(ways[-1]) if ways else "*".join(map(str, deal["cards"])))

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
            return {"type": "start", "mode": tab.state["mode"]}
        return {"type": "host" if "host" in tab.state["room"] else "join", "code": self.code}

    @invariant()
    def everyone_is_up_to_date_and_sees_only_their_own_answers(self):
        self.house.wait(0.5)
        for tab in self.tabs:
            if seen := self.seen(tab):
                state = tab.state
                assert (state["rev"], state["status"], state["cards"], state["solved"]) == seen
                assert not (state["clock"]["running"] and tab.session.clock.remaining(self.house.now) == 0)
                if state.get("room", {}).get("phase") == "round":
                    assert sum(map(bool, state.get("ways", []))) == len(state.get("found", []))


def test_no_sequence_of_play_breaks_a_game_or_a_room():
    run_state_machine_as_test(School, settings=settings(max_examples=150, stateful_step_count=50))


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda part: st.lists(part, max_size=4) | st.dictionaries(st.text(max_size=4), part, max_size=3),
    max_leaves=6,
)
FIELDS = [
    "id",
    "rev",
    "left",
    "op",
    "right",
    "text",
    "mode",
    "cards",
    "seconds",
    "rounds",
    "code",
    "hands",
    "setup",
    "rules",
    "seat",
    "way",
    "name",
    "timer",
    "delete",
]
plausible = st.builds(
    lambda kind, fields: json.dumps({"type": kind, "mode": "practice", **fields}),
    st.sampled_from([*TYPES, "start", "host"]),
    st.dictionaries(st.sampled_from(FIELDS), anything, max_size=3),
)


@settings(max_examples=600, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text() | anything.map(json.dumps) | plausible)
def test_any_frame_gets_a_reply_that_is_json(house, frame):
    tab = house.tab()
    tab.ask("start", mode="projector")
    reply = json.loads(messages.encode({**tab._reply(frame), **messages.echo_of(frame)}))
    tab.close()
    assert reply.get("reason") != "server_fault"
