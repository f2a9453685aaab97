import pytest

from solver.rules import Rules
from tests.game.actor import begin
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.intents import Answer, AskHint, Next
from webapp.game.leading import AddTime, Pause, Turn
from webapp.game.modes.projector import Back, Projector, Score, SetTeams, SetTimer
from webapp.game.refusal import Refused


def test_it_deals_hands_with_several_ways_all_face_down():
    teacher = begin(Projector)
    for _ in range(60):
        ways = teacher.do(Next())["ways"]
        assert len(ways) >= 2
        assert set(ways) == {None}


def test_time_running_out_reveals_nothing_and_time_can_be_added():
    teacher = begin(Projector)
    view = teacher.wait(500)
    assert (view["status"], set(view["ways"]), view["clock"]["running"]) == ("playing", {None}, False)
    teacher.do(AddTime())
    teacher.wait(10)
    teacher.do(Pause())
    assert teacher.wait(99)["clock"]["remaining_ms"] == 20_000


def test_the_clock_can_count_up_or_be_off():
    teacher = begin(Projector)
    teacher.do(SetTimer("up"))
    assert teacher.wait(500)["clock"] == {"elapsed_ms": 500_000, "remaining_ms": None, "running": True}
    teacher.do(SetTimer("off"))
    assert not teacher.do(Next())["clock"]["running"]


def test_hints_stop_short_of_a_way():
    teacher = begin(Projector)
    assert [teacher.do(AskHint())["hint"]["kind"] for _ in range(3)] == ["aim", "move", "move"]


def test_ways_turn_over_when_found_or_asked_for_and_going_back_keeps_them():
    teacher = begin(Projector, hands="2 4 6 12\n1 1 1 1")
    teacher.do(Answer("12+6+4+2"))
    teacher.do(Answer("(4-2)*6+12"))
    face_up = [way for way in teacher.do(Turn())["ways"] if way]
    assert len(face_up) == 3
    assert "ways" not in teacher.do(Next())
    assert teacher.do(AskHint())["hint"]["kind"] == "impossible"
    with pytest.raises(Refused, match="no_later_hand"):
        teacher.do(Next())
    assert [way for way in teacher.do(Back())["ways"] if way] == face_up


def test_the_tally():
    teacher = begin(Projector)
    for intent in (SetTeams(2), Score(1), Score(1), Score(0, -1), SetTeams(3), Next()):
        teacher.do(intent)
    assert teacher.view["teams"] == [0, 2, 0]
    with pytest.raises(Refused, match="no_such_team"):
        teacher.do(Score(3))


def test_a_lesson_keeps_the_teachers_rules_and_clock():
    teacher = begin(Projector, setup=Setup(Rules(target=36), Dealing(impossible=True)))
    before = teacher.do(SetTimer(30))
    lesson = teacher.reopen(lesson="3x8", fresh=True)
    assert (lesson["deal"]["rules"]["target"], lesson["clock"]["remaining_ms"]) == (24, 30_000)
    assert lesson["ways"]
    after = teacher.reopen()
    assert (after["setup"], after["timer"], after["deal"]["rules"]["target"]) == (before["setup"], 30, 36)
