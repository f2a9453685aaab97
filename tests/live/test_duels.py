"""Duels with the computer, with friends, and side by side."""

from random import Random
from statistics import median

import pytest

from solver import Rules, difficulty
from tests.game.actor import new_world
from webapp.game.duel import computer
from webapp.game.intents import Move, Skip, Undo
from webapp.game.table.deal import lay_out


def duel(house, opponent=3, device="one", **more):
    tab = house.tab(device)
    tab.ask("start", mode="versus", opponent=opponent, **more)
    return tab


def score(tab):
    return tab.state["versus"]["mine"], tab.state["versus"]["theirs"]


def until(house, tab, status):
    for _ in range(400):
        if tab.state["status"] == status:
            return tab.state
        house.wait(0.5)
    raise AssertionError(f"still {tab.state['status']}")


def win(house, tab):
    until(house, tab, "playing")
    return tab.ask("answer", text=tab.session.game.hand_in_play.ways[0])


def friends(house, count=2):
    first = house.tab("friend 0")
    code = first.ask("start", mode="versus", friends=True)["versus"]["code"]
    others = [house.tab(f"friend {number}") for number in range(1, count)]
    for tab in others:
        tab.ask("join", code=code)
    return code, [first, *others]


def test_five_hands_win_and_the_character_is_marked_as_beaten(house):
    tab = duel(house, 1)
    assert (tab.state["status"], score(tab)) == ("playing", (0, 0))
    assert [win(house, tab)["status"] for _ in range(5)] == ["solved"] * 4 + ["over"]
    hands = tab.state["versus"]["hands"]
    assert (score(tab), [hand["winner"] for hand in hands]) == ((5, 0), [1] * 5)
    assert [each["is_beaten"] for each in tab.ask("rivals")["opponents"]] == [True] + [False] * 5
    assert tab.ask("progress")["collected"] == 5
    tab.ask("play_again")
    assert (tab.state["status"], score(tab)) == ("playing", (0, 0))


def test_the_computer_wins_by_itself_and_shows_only_how_many_cards_it_has(house):
    tab = duel(house, 6)
    until(house, tab, "over")
    assert score(tab) == (0, 5)
    playing = [each for each in tab.heard if each.get("status") == "playing"]
    assert {each["versus"]["players"][1]["cards_left"] for each in playing} == {2, 3, 4}
    assert all(
        len(each["cards"]) == 4 and not each["versus"]["hands"] and "ways" not in each for each in playing
    )
    assert not any(each["is_beaten"] for each in tab.ask("rivals")["opponents"])


def test_there_are_no_hints_and_no_help_from_the_solver(house):
    tab, other = duel(house), house.tab()
    cards = tab.state["deal"]["cards"]
    assert tab.refused("hint") == "no_hints"
    assert other.refused("solve", cards=" ".join(map(str, cards))) == "live_hand"


def test_the_same_opponent_resumes_and_other_rules_begin_afresh_in_every_tab(house):
    first = duel(house)
    win(house, first)
    assert score(duel(house)) == (1, 0)
    second = duel(house, setup={"rules": {"target": 10}, "dealing": {"count": 3, "level": "easy"}})
    assert (score(first), first.state["deal"]) == ((0, 0), second.state["deal"])
    assert (len(first.state["cards"]), first.state["level"]) == (3, "easy")
    assert house.db.sql.execute("SELECT count(*) FROM matches").fetchone() == (1,)


@pytest.mark.parametrize("is_crash", [False, True])
def test_the_computer_waits_while_its_opponent_or_the_server_is_away(house, is_crash):
    tab = duel(house, 6)
    win(house, tab)
    hand = until(house, tab, "playing")["deal"]
    house.wait(1)
    house.restart() if is_crash else tab.close()
    house.wait(600)
    back = duel(house, 6)
    assert (score(back), back.state["deal"], back.state["clock"]["running"]) == ((1, 0), hand, True)
    assert back.state["clock"]["elapsed_ms"] <= 1100
    until(house, back, "waiting")
    assert score(back) == (1, 1)


def test_after_a_pass_nobody_waits_long_for_the_computer(house):
    tab = duel(house, 1)
    tab.ask("skip")
    house.wait(3)
    assert tab.state["versus"]["hands"][0]["way"]


def test_each_character_is_quicker_than_the_last_and_slower_on_harder_hands():
    def times(number, cards):
        deal, character = lay_out(cards, Rules(), new_world()), computer.CHARACTERS[number]
        plans = [computer.plan(character, deal, Random(seed)) for seed in range(60)]
        return plans, median(
            99_000 if isinstance(plan[-1].intent, Skip) else plan[-1].ms for plan in plans
        ) / 1000

    middling = (3, 7, 7, 9)
    ladder = [times(number, middling)[1] for number in computer.CHARACTERS]
    assert ladder == sorted(ladder, reverse=True)
    assert ladder[0] > 45
    assert ladder[-1] < 0.8 * difficulty(middling)
    assert times(4, (1, 1, 2, 6))[1] < times(4, middling)[1] < times(4, (3, 3, 8, 8))[1] == 99
    assert {type(event.intent) for plan in times(3, middling)[0] for event in plan} == {Move, Undo}


def test_the_server_decides_who_was_first(house):
    _, (ann, ben) = friends(house)
    assert ben.ask("next")["versus"]["starts_in_ms"] == 3000
    until(house, ann, "playing")
    way = ann.session.game.hand_in_play.ways[0]
    ben.ask("answer", text=way)
    assert ann.refused("answer", text=way) == "not_playing"
    assert (score(ann), ann.state["versus"]["hands"][0]["way"]) == ((0, 1), way)


def test_when_both_pass_or_time_runs_out_a_way_is_shown_and_nobody_scores(house):
    _, (ann, ben) = friends(house)
    ann.ask("next")
    until(house, ann, "playing")
    for tab in (ann, ben):
        tab.ask("skip")
    assert ann.state["versus"]["hands"][0]["winner"] is None
    until(house, ann, "playing")
    house.wait(90)
    assert (ann.state["status"], score(ann)) == ("waiting", (0, 0))


def test_friends_are_two_to_four(house):
    code, (alone,) = friends(house, 1)
    assert alone.refused("next") == "nobody_to_play"
    replies = [house.tab(f"late {number}").say("join", code=code) for number in range(4)]
    assert [reply.get("reason") for reply in replies] == [None, None, None, "room_full"]
    assert alone.refused("host", code=code) == "not_your_room"


def test_a_friend_keeps_their_seat_through_a_restart_and_one_who_leaves_strands_nobody(house):
    code, (ann, ben, cy) = friends(house, 3)
    ann.ask("next")
    win(house, ben)
    house.restart()
    ann, ben = house.tab("friend 0"), house.tab("friend 1")
    for tab in (ann, ben):
        tab.ask("join", code=code, resume=True)
    assert score(ben) == (1, 0)
    house.wait(25)
    for tab in (ann, ben):
        tab.ask("skip")
    assert ann.state["versus"]["phase"] == "reveal"
    while win(house, ben)["status"] != "over":
        pass
    assert ann.ask("play_again")["status"] == "over"
    ben.ask("play_again")
    assert len(until(house, ann, "playing")["versus"]["players"]) == 2
    assert cy.profile not in [seat.holder for seat in ann.session.game.venue.seats.values()]


def finished(house, count=2):
    code, tabs = friends(house, count)
    tabs[0].ask("next")
    while win(house, tabs[0])["status"] != "over":
        pass
    return code, tabs


def of_each(tab, field):
    return [player[field] for player in tab.state["versus"]["players"]]


def test_someone_who_opens_a_finished_duel_did_not_play_it_and_holds_up_no_rematch(house):
    code, (ann, ben) = finished(house)
    late = house.tab("late")
    late.ask("join", code=code)
    assert of_each(ann, "is_latecomer") == of_each(late, "is_latecomer") == [False, False, True]
    for tab in (ann, ben):
        tab.ask("play_again")
    assert (late.state["versus"]["phase"], of_each(late, "is_latecomer")) == ("reveal", [False] * 3)


def test_two_who_want_a_rematch_go_on_without_a_third_who_says_nothing(house):
    code, (ann, ben, cy) = finished(house, 3)
    ann.ask("play_again")
    house.wait(60)
    ben.ask("play_again")
    house.wait(9)
    assert ann.state["status"] == "over"
    house.wait(1)
    assert (len(of_each(ann, "seat")), ann.state["status"], cy.state["dismissed"]) == (2, "waiting", "left")
    assert len(cy.ask("join", code=code)["versus"]["players"]) == 3


@pytest.mark.parametrize(("seconds_away", "stands"), [(1, True), (4, False), (60, False)])
def test_an_offer_outlasts_a_reload_and_lapses_when_its_maker_leaves(house, seconds_away, stands):
    code, (ann, ben) = finished(house)
    ann.ask("play_again")
    ann.close()
    house.wait(seconds_away)
    assert (of_each(ben, "wants_rematch"), of_each(ben, "is_here")) == ([False, False], [False, True])
    house.tab("friend 0").ask("join", code=code, resume=True)
    assert (ben.ask("play_again")["status"] != "over") == stands


def sides(house, *chosen):
    tabs = [house.tab("tablet"), house.tab("tablet")]
    for side, tab in enumerate(tabs):
        tab.say("start", mode="versus", sides=chosen, side=side)
    return tabs


def test_side_by_side_each_win_goes_to_its_own_profile_and_a_head_start_holds_the_other_back(house):
    child, parent = sides(house, {"profile": "tablet"}, {"waits_seconds": 10})
    until(house, child, "playing")
    way = child.session.game.hand_in_play.ways[0]
    assert (parent.state["cards"], parent.refused("answer", text=way)) == ([], "not_playing")
    win(house, parent)
    win(house, child)
    assert (score(child), child.ask("progress")["collected"]) == ((1, 1), 1)


def test_a_side_can_be_only_a_profile_of_this_device(house):
    house.tab("stranger").ask("profile")
    for profiles in (["stranger", None], ["tablet", "tablet"]):
        tabs = sides(house, *({"profile": each} for each in profiles))
        assert tabs[0].heard[-1]["reason"] == "no_such_profile"


@pytest.mark.parametrize("opponent", [0, 8, None, "3"])
def test_an_opponent_out_of_range_is_refused(house, opponent):
    reply = house.tab().say("start", mode="versus", opponent=opponent)
    assert (reply["reason"], "opponent" in reply["detail"]) == ("bad_message", True)
    assert "`" not in reply["message"]


def test_old_duels_make_way_for_new_ones(house):
    codes = [friends(house, 1)[0] for _ in range(25)]
    assert house.db.sql.execute("SELECT count(*) FROM matches").fetchone() == (20,)
    assert house.tab("late").ask("join", code=codes[-1])["type"] == "state"


def test_a_pass_is_final(house):
    tab = duel(house, 1)
    way = tab.session.game.hand_in_play.ways[0]
    tab.ask("skip")
    assert tab.refused("answer", text=way) == "not_playing"


def test_a_lobby_frees_the_seats_of_those_who_have_gone(house):
    code, tabs = friends(house, 4)
    tabs[0].close()
    house.wait(21)
    assert len(house.tab("late").ask("join", code=code)["versus"]["players"]) == 4
