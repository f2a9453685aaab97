"""Records against rivals and friends, the seventh rival, and news of a challenge."""

import pytest

from solver import difficulty
from tests.live.test_challenges import finish_set, solve
from tests.live.test_duels import duel, friends, until, win
from webapp.store import duels, profiles
from webapp.store.history import History


def take_duel(house, tab, seconds=0):
    for _ in range(5):
        until(house, tab, "playing")
        house.wait(seconds)
        win(house, tab)


def tally(record):
    return record and (record["played"], record["won"], record["lost"])


def records(tab):
    return [tally(each["record"]) for each in tab.state["versus"]["players"]]


def listed(tab, number):
    return tab.ask("rivals")["opponents"][number - 1]


def test_each_finished_duel_with_a_rival_counts_once(house):
    tab = duel(house, 6)
    until(house, tab, "over")
    assert records(tab) == [None, (1, 0, 1)]
    tab.ask("play_again")
    take_duel(house, tab)
    house.restart()
    tab = duel(house, 6, resume=True)
    assert records(tab) == [None, (2, 1, 1)]
    tab.ask("play_again")
    win(house, tab)
    assert [tally(listed(tab, number)["record"]) for number in (5, 6)] == [(0, 0, 0), (2, 1, 1)]
    assert listed(tab, 7)["name"] == "Echo"


def test_a_victory_of_an_earlier_release_keeps_its_trophy_and_is_not_passed_off_as_a_count(house):
    tab = house.tab()
    profiles.keep(house.db.sql, tab.profile)
    house.db.sql.execute("INSERT INTO victories (profile, opponent) VALUES (?, 6)", (tab.profile,))
    until(house, duel(house, 6), "over")
    sofi = listed(tab, 6)
    assert sofi["is_beaten"]
    assert sofi["record"] == {"played": 1, "won": 0, "lost": 1, "won_earlier": True}
    assert listed(tab, 7)["name"] == "Echo"
    assert duel(house, 7).state["status"] == "playing"


@pytest.mark.parametrize("face", ["koala", "koala-3"])
def test_a_rival_never_wears_the_players_animal_even_after_a_change_in_mid_duel(house, face):
    tab = house.tab()
    tab.ask("edit_profile", face="otter")
    playing = duel(house, 1)
    assert playing.state["versus"]["players"][1]["face"] == listed(tab, 1)["face"] == "koala"
    tab.ask("edit_profile", face=face)
    assert playing.state["versus"]["players"][1]["face"] == listed(tab, 1)["face"] == "panda"


def test_echo_comes_after_the_sixth_and_replays_the_best_five_hands(house):
    tab = house.tab()
    assert tab.refused("start", mode="versus", opponent=7) == "rival_not_yet"
    take_duel(house, duel(house, 1), seconds=9)
    assert len(tab.ask("rivals")["opponents"]) == 6
    best = duel(house, 1)
    take_duel(house, best, seconds=5)
    paces = [5 / difficulty(hand["cards"]) for hand in best.state["versus"]["hands"]]
    take_duel(house, duel(house, 1), seconds=9)
    finish_set(house, tab, "3,3,8,8_1,5,5,5_3,3,7,7_1,3,4,6_4,4,7,7", seconds=1)  # chosen hands prove nothing
    assert duels.best_form(house.db.sql, tab.profile, None) == pytest.approx(paces)
    assert duels.best_form(house.db.sql, tab.profile, "fractions") == pytest.approx(paces)
    house.db.sql.execute("INSERT INTO victories (profile, opponent) VALUES (?, 6)", (tab.profile,))
    echo = duel(house, 7)
    until(house, echo, "over")
    for hand, pace in zip(echo.state["versus"]["hands"], paces, strict=True):
        assert hand["efforts"]["2"]["ms"] == pytest.approx(1000 * pace * difficulty(hand["cards"]), abs=600)
    echo.ask("play_again")
    take_duel(house, echo)
    assert tab.ask("facts")["beaten"] == 2
    tab.ask("erase")
    assert not any(each["is_beaten"] or each["record"]["played"] for each in tab.ask("rivals")["opponents"])
    assert tab.refused("start", mode="versus", opponent=7) == "rival_not_yet"


def played_by_three(house):
    _, tabs = friends(house, 3)
    tabs[0].ask("next")
    take_duel(house, tabs[0])
    return tabs


def test_friends_see_only_their_own_records_also_under_a_new_code(house):
    ann, ben, _ = played_by_three(house)
    assert records(ann) == [None, (1, 1, 0), (1, 1, 0)]
    assert records(ben) == [(1, 0, 1), None, (1, 0, 0)]
    _, (ann, ben) = friends(house)
    assert records(ben) == [(1, 0, 1), None]
    ben.ask("next")
    take_duel(house, ben)
    assert records(ann) == [None, (2, 1, 1)]


def test_two_on_one_screen_have_a_record_and_a_guest_has_none(house):
    tab = house.tab()
    profiles.keep(house.db.sql, tab.profile)
    first, second = tab.profile, profiles.create(house.db.sql, "Ben")
    house.sign_in("one", second)
    house.sign_in("one", first)
    profiles.activate(house.db.sql, "one", first)
    for other, expected in ((second, (1, 1, 0)), (None, None)):
        tab.ask("start", mode="versus", sides=[{"profile": first}, {"profile": other}])
        take_duel(house, tab)
        assert records(tab) == [None, expected]


def test_records_are_brought_along_erased_and_deleted(house):
    sql = house.db.sql
    ann, ben, cat = (tab.profile for tab in played_by_three(house))
    new = profiles.create(sql, "Ann")
    History(sql, new).take_over(ann)
    assert duels.against_friend(sql, ben, new).lost == 1
    list(History(sql, ben).erase())
    assert duels.against_friend(sql, new, ben).played == 0
    profiles.delete(sql, cat)
    assert sql.execute("SELECT profile FROM duels").fetchall() == [(new,)]


@pytest.mark.parametrize("game", ["set", "sprint"])
def test_a_try_reaches_the_senders_open_page_and_no_other_takers(house, game):
    ana, ben, cat = map(house.tab, ("ana", "ben", "cat"))
    if game == "set":
        finish_set(house, ana, "4,6")
    else:
        ana.ask("start", mode="sprint", seconds=60)
        until(house, ana, "playing")
        solve(ana)
        house.wait(65)
    link = ana.ask("challenge", game=game)["challenge"]
    for tab in (ana, cat):
        tab.ask("start", mode="challenge", challenge=link, look=True)
    heard = len(cat.heard)
    ben.ask("edit_profile", name="Ben")
    ben.ask("start", mode="challenge", challenge=link)
    assert ana.state["results"]["takers"] == []
    solve(ben)
    house.wait(65)  # a sprint is ended by its clock
    assert [each["name"] for each in ana.state["results"]["takers"]] == ["Ben"]
    assert len(cat.heard) == heard


def test_the_review_of_a_raced_sprint_counts_what_its_skips_cost(house):
    ana, ben = house.tab("ana"), house.tab("ben")
    ana.ask("start", mode="sprint", seconds=60)
    until(house, ana, "playing")
    solve(ana)
    house.wait(65)
    ben.ask("start", mode="challenge", challenge=ana.ask("challenge", game="sprint")["challenge"])
    ben.ask("skip")
    house.wait(65)
    spent = ben.state["review"]["time_spent"]
    assert (spent["skip"], sum(spent.values())) == (10_000, 60_000)
