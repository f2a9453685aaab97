"""A round that nobody had the chance to play is in no figure of the report."""

import re

import pytest

from tests.live.school import Game, Teacher, solve


@pytest.mark.parametrize(
    ("second", "out_of"), [("shown at once", 1), ("all have gone", 1), ("too hard", 2), ("a wrong answer", 2)]
)
def test_only_rounds_that_could_be_played_are_counted(house, second, out_of):
    game = Game(Teacher(house), hands="2 4 6 12\n3 3 8 8\n1 2 3 4")
    ana = game.with_card("Ana")
    game.lead("next")
    solve(ana)
    house.wait(10)
    assert game.board["phase"] == "reveal"
    if second == "all have gone":
        ana.close()
        house.wait(60)
    game.lead("next")
    if second == "a wrong answer":
        ana.say("answer", text="3+3+8+8")
    if second == "too hard":
        house.wait(20)
    game.lead("next", "finish")
    page = house.get("teacher", f"/report/{game.id}").text
    assert re.findall(r"<b>1</b> / (\d)", page) == [str(out_of)]
    assert (page.count("Solved by"), "Absent for" in page) == (out_of, False)
    assert house.tab(ana.device).ask("join", code=game.code)["room"]["me"]["rounds"] == out_of
    row = house.rows("teacher", f"/report/{game.id}.csv")["Ana"]
    assert row["Rounds present"] == str(out_of)
    assert row["Round 2 (3 3 8 8): Result"] == ("Missed" if out_of == 2 else "")


def test_a_game_that_is_over_promises_no_more_rounds(house):
    game = Game(Teacher(house), hands="2 4 6 12\n3 3 8 8")
    game.with_card("Ana")
    game.lead("next", "next")
    assert "fills in as rounds are played" in house.get("teacher", f"/report/{game.id}").text
    game.lead("finish")
    assert "ended with nothing to report" in house.get("teacher", f"/report/{game.id}").text
