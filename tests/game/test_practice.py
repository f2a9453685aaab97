import pytest

from solver import Rules
from tests.game.actor import begin
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.intents import Again, Answer, AskHint, Next, NoSolution, Reveal, Skip, Undo
from webapp.game.modes.practice import Practice
from webapp.game.refusal import Refused


def practise(*cards, setup=None):
    return begin(Practice, cards=cards or None, setup=setup)


def follow_hints(player):
    """Do only what the hints say."""
    for _ in range(20):
        hint = player.do(AskHint())["hint"]
        for _ in range(hint["undo"]):
            player.do(Undo())
        if hint["plays"]:
            play = hint["plays"][0]
            if player.play(play["left"], play["op"], play["right"])["status"] == "solved":
                return player.view
    raise AssertionError("the hints led nowhere")


def test_the_clock_runs_from_the_deal_and_stops_at_the_win():
    player = practise(3, 3, 8, 8)
    player.wait(7)
    player.solve()
    player.wait(60)
    assert player.view["clock"] == {"elapsed_ms": 7000, "remaining_ms": None, "running": False}
    assert player.do(Next())["clock"]["elapsed_ms"] == 0


def test_no_solution_is_shown_before_the_player_may_see_it():
    player = practise(1, 1, 2, 6)
    assert "ways" not in player.view
    assert sorted(player.do(Answer("(1+1)*2*6"))["ways"], key=str) == ["(1+1)*2*6", None]


def test_finding_the_others_knows_a_rearrangement():
    player = practise(1, 1, 2, 6)
    first = player.do(Answer("(1+1)*2*6"))["way"]
    player.do(Again())
    repeat = player.do(Answer("6*(2*(1+1))"))
    assert (repeat["way"], repeat["repeat"]) == (first, True)
    player.do(Again())
    second = player.do(Answer("(1+1+2)*6"))
    assert (second["way"], second["repeat"], second["solved"]) == (1 - first, False, 1)
    with pytest.raises(Refused, match="no_other_way"):
        player.do(Again())


def test_hints_climb_from_the_last_step_to_the_whole_solution():
    player = practise(3, 3, 8, 8)
    aim, move, solution = (player.do(AskHint())["hint"] for _ in range(3))
    assert (aim["kind"], list(aim["aim"]), len(aim["plays"])) == ("aim", ["8", "/", "1/3"], 0)
    assert (move["kind"], len(move["plays"]), move["plays"][0]["op"]) == ("move", 1, "/")
    assert (solution["kind"], len(solution["plays"])) == ("solution", 3)


def test_at_a_dead_end_the_hint_says_how_far_to_undo():
    player = practise(3, 3, 8, 8)
    player.play(2, "/", 0)
    player.play(0, "+", 1)
    assert player.do(AskHint())["hint"]["undo"] == 1
    player.play(1, "+", 3)
    assert player.do(AskHint())["hint"]["undo"] == 2


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(10, "+-", negatives=False), Rules(36, "-*/", fractions=False)]
)
def test_hints_alone_lead_to_every_way(rules):
    player = practise(setup=Setup(rules, Dealing(deck=9)))
    for _ in range(25):
        while None in follow_hints(player)["ways"]:
            assert not player.view["repeat"]
            player.do(Again())
        player.do(Next())


def test_giving_up_shows_every_way_and_ends_the_hand():
    player = practise(1, 1, 2, 6)
    view = player.do(Reveal())
    assert (view["status"], len(view["ways"]), None in view["ways"]) == ("over", 2, False)
    with pytest.raises(Refused, match="not_playing"):
        player.solve()


def test_no_solution_is_judged_and_the_level_gives_nothing_away():
    setup = Setup(dealing=Dealing(impossible=True))
    assert practise(1, 1, 1, 1, setup=setup).do(NoSolution())["solved"] == 1
    player = practise(3, 3, 8, 8, setup=setup)
    assert player.view["level"] is None
    with pytest.raises(Refused, match="has_solution"):
        player.do(NoSolution())


def test_a_missed_hand_comes_back_later_and_only_until_it_is_solved():
    player = practise(3, 3, 8, 8)
    player.do(Skip())
    dealt = []
    for _ in range(25):
        dealt.append((player.hand, player.view["comeback"]))
        player.solve()
        player.do(Next())
    assert dealt.count(((3, 3, 8, 8), True)) == 1
    assert dealt.index(((3, 3, 8, 8), True)) >= 4


def test_a_review_deals_the_missed_hands_and_then_goes_on_as_usual():
    player = practise(3, 3, 8, 8)
    player.do(Skip())
    second = player.hand
    player.do(Skip())
    player.reopen(review=True)
    for missed in [(3, 3, 8, 8), second]:
        assert player.hand == missed
        player.solve()
        player.do(Next())
    assert not player.view["reviewing"]


def test_a_solution_copied_from_the_hints_counts_but_comes_back():
    player = practise(3, 3, 8, 8)
    for _ in range(3):
        player.do(AskHint())
    assert (player.solve()["solved"], player.view["copied"]) == (1, True)
    assert [cards for cards, _ in player.world.past.missed(9)] == [(3, 3, 8, 8)]
