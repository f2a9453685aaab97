"""Every kind of message, with generated fields, and frames that are no message at all."""

import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from webapp.game.intents import Start
from webapp.live.messages import MESSAGES

TYPES = sorted({"start" if issubclass(kind, Start) else kind.__struct_config__.tag for kind in MESSAGES})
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
    "key",
    "profile",
    "face",
    "lesson",
    *("class", "pupils", "pupil", "task", "title", "due", "assignment", "invitation", "time_zone"),
    *("opponent", "sides", "challenge", "game", "teams", "tournament", "team", "claims", "step"),
]
plausible = st.builds(
    lambda kind, fields: json.dumps({"type": kind, "mode": "practice", **fields}),
    st.sampled_from(TYPES),
    st.dictionaries(st.sampled_from(FIELDS), anything, max_size=3),
)


OPENINGS = [
    {"type": "start", "mode": "projector"},
    {"type": "host", "teams": 2, "host_plays": True},
    {"type": "host", "tournament": True, "host_plays": True},
]


@settings(max_examples=600, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text() | anything.map(json.dumps) | plausible, st.sampled_from(OPENINGS))
def test_any_frame_gets_a_reply_that_is_json(house, frame, opening):
    tab = house.tab(f"device {house.now % 7}")
    house.now += 1
    assert tab.ask(**opening)["type"] == "state"
    tab.reply_to(frame)
    tab.close()
    assert tab.heard[-1].get("reason") != "server_fault"
