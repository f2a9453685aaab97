import pytest

from solver.effort import LEVELS
from tests.game.actor import begin
from webapp.game.dealing.setup import PRESETS
from webapp.game.intents import AskHint, Next, Skip
from webapp.game.modes.sprint import Sprint
from webapp.game.refusal import Refused


@pytest.fixture
def racer():
    racer = begin(Sprint, seconds=60)
    racer.wait(3)
    return racer


def test_the_cards_are_face_down_during_the_countdown():
    racer = begin(Sprint)
    view = racer.wait(2.999)
    assert (view["status"], view["cards"], view["deal"]) == ("waiting", [], None)
    with pytest.raises(Refused, match="not_playing"):
        racer.do(Skip())
    view = racer.wait(0.501)
    assert (view["status"], len(view["cards"]), view["clock"]["remaining_ms"]) == ("playing", 4, 119_500)


def test_a_win_deals_on_and_the_hands_get_harder_without_repeating(racer):
    met = []
    for solved in range(1, 41):
        met.append((racer.hand, racer.view["level"]))
        rev = racer.view["rev"]
        view = racer.solve()
        assert (view["status"], view["solved"], view["rev"]) == ("playing", solved, rev + 1)
    levels = [level for _, level in met]
    assert (levels[0], levels[-1], levels) == ("easy", "expert", sorted(levels, key=LEVELS.index))
    assert len(set(met)) == 40


def test_a_skip_costs_ten_seconds_and_can_end_the_run(racer):
    racer.wait(45)
    assert racer.do(Skip())["clock"]["remaining_ms"] == 5000
    view = racer.do(Skip())
    assert (view["status"], view["clock"]["remaining_ms"], len(view["hands"])) == ("over", 0, 2)


def test_a_move_counts_up_to_the_deadline_and_not_after(racer):
    racer.wait(59.999)
    assert racer.solve()["solved"] == 1
    assert racer.wait(0.001)["status"] == "over"
    with pytest.raises(Refused, match="not_playing"):
        racer.do(Skip())


@pytest.mark.parametrize(("intent", "reason"), [(AskHint(), "no_hints"), (Next(), "not_here")])
def test_there_are_no_hints_and_no_free_skips(racer, intent, reason):
    with pytest.raises(Refused, match=reason):
        racer.do(intent)


def test_opening_it_again_gains_nothing(racer):
    before = racer.wait(20)
    assert racer.reopen(seconds=300) == before
    assert racer.reopen(fresh=True)["status"] == "waiting"


def test_the_end_lists_each_hand_with_its_time(racer):
    racer.wait(4)
    racer.solve()
    racer.wait(7)
    racer.do(Skip())
    hands = racer.wait(60)["hands"]
    assert [(hand["ms"], bool(hand["answer"])) for hand in hands] == [
        (4000, True),
        (7000, False),
        (39_000, False),
    ]


def test_the_best_run_is_the_ghost_for_those_rules_and_that_length(racer):
    for pause in (4, 5):
        racer.wait(pause)
        racer.solve()
    racer.wait(60)
    assert racer.reopen(seconds=60)["ghost"] == [4000, 9000]
    racer.wait(100)
    assert racer.reopen(seconds=60)["bests"] == {60: 2}
    assert racer.reopen(seconds=120, fresh=True)["ghost"] is None
    assert racer.reopen(seconds=60, fresh=True, setup=PRESETS["classic"])["ghost"] is None
