"""What a win earned, the moments, card backs and the rating."""

import time
from datetime import UTC, datetime
from functools import partial

import pytest

from solver import difficulty, solutions
from tests.live.school import Teacher
from webapp.store import earnings, sums

DAY = 86_400
FIRST_PAGE = [[1, 2, 3, 3], [1, 3, 3, 3], [2, 2, 2, 3], [2, 2, 3, 3], [2, 3, 3, 3], [3, 3, 3, 3]]
EASY, EXPERT = [1, 2, 3, 4], [3, 3, 8, 8]


def win(house, tab, cards, seconds=10, hints=0):
    """The reply to a page that had seen all before it."""
    since = tab.ask("earned", since=0)["latest"]
    tab.ask("start", mode="practice", cards=cards)
    house.now += round(1000 * seconds)
    for _ in range(hints):
        tab.ask("hint")
    tab.ask("answer", text=str(solutions(cards)[0]))
    return tab.ask("earned", since=since)


def fill_page(house, tab):
    return [win(house, tab, cards)["pages"] for cards in FIRST_PAGE]


def test_a_win_says_its_points_its_place_in_the_album_and_the_usual_time(house):
    tab = house.tab()
    usual_ms = round(1000 * difficulty(EXPERT))
    first = {"points": 5, "is_new_to_album": True, "usual_ms": usual_ms, "is_own_usual": False}
    assert win(house, tab, EXPERT)["win"] == first
    assert win(house, tab, EXPERT)["win"] == {**first, "is_new_to_album": False}
    helped = win(house, tab, EASY, hints=1)["win"]
    assert (helped["points"], helped["is_new_to_album"], helped["usual_ms"]) == (1, True, None)
    assert not win(house, tab, [4, 6])["win"]["is_new_to_album"]


def test_it_stays_the_same_after_another_way_other_play_and_a_restart(house):
    tab, other = house.tab(), house.tab()
    earned = win(house, tab, [2, 4, 6, 12])
    tab.ask("again")
    house.now += 5000
    tab.ask("answer", text=str(solutions([2, 4, 6, 12])[1]))
    other.ask("start", mode="set", hands="2,4,6,12")
    other.ask("answer", text="2+4+6+12")
    assert not other.ask("earned", since=0)["win"]["is_new_to_album"]
    house.restart()
    tab = house.tab()
    tab.ask("start", mode="practice")
    again = tab.ask("earned", since=0)
    assert (again["deal"], again["win"]) == (earned["deal"], earned["win"])
    tab.ask("next")
    assert tab.ask("earned", since=0)["win"] is None


def test_after_five_hands_the_usual_time_is_her_own_as_it_was_before_this_one(house):
    usual = []
    for device, seconds in ("ana", 1), ("ben", 50):
        tab = house.tab(device)
        assert not any(win(house, tab, EASY, 30)["win"]["is_own_usual"] for _ in range(5))
        usual.append(win(house, tab, EASY, seconds)["win"])
    assert usual[0] == usual[1]
    assert (usual[0]["is_own_usual"], usual[0]["usual_ms"]) == (True, pytest.approx(30_000, rel=0.15))


def test_a_rank_is_news_once(house):
    tab = house.tab()
    ranks = [win(house, tab, EXPERT)["rank"] for _ in range(3)]
    assert [rank and rank["name"] for rank in ranks] == [None, "shuffler", None]


def test_a_best_beats_five_of_its_kind_by_a_tenth_that_shows(house, monkeypatch):
    monkeypatch.setattr(earnings, "READ_AT_ONCE", 2)
    tab = house.tab()
    win(house, tab, [4, 6], 1)
    win(house, tab, EXPERT, 1)
    assert not any(win(house, tab, EASY, seconds)["best"] for seconds in (9, 8, 7, 6, 5.09))
    assert win(house, tab, EASY, 5.01)["best"] is None
    assert win(house, tab, EASY, 2, hints=1)["best"] is None
    best = win(house, tab, EASY, 4)["best"]
    assert (best["ms"], best["before_ms"]) == (4000, 5010)
    for seconds in 4.05, 7, 7:
        win(house, tab, EASY, seconds)
    assert win(house, tab, EASY, 6)["best"] is None
    assert tab.ask("earned", since=0)["best"] == best


def test_replaying_a_set_raises_no_rating_and_sets_no_best(house):
    tab = house.tab()
    since = [win(house, tab, EASY, 9)["latest"] for _ in range(6)][-1]
    ratings = tab.ask("progress")["ratings"]
    tab.ask("start", mode="set", hands="1,2,3,4")
    house.now += 1000
    tab.ask("answer", text="1*2*3*4")
    earned = tab.ask("earned", since=since)
    assert (earned["win"]["points"], earned["best"]) == (2, None)
    assert tab.ask("progress")["ratings"] == ratings


def test_an_infant_is_told_no_times(house):
    tab = house.tab()
    state = tab.ask("start", mode="practice", pack="make-10")
    hand = {"cards": state["deal"]["cards"], "setup": state["setup"]}
    rules = house.hub.sessions["practice", "one", ""].game.table.deal.rules
    for seconds in range(9, 1, -1):
        tab.ask("start", mode="practice", **hand)
        house.now += 1000 * seconds
        tab.ask("answer", text=str(solutions(hand["cards"], rules)[0]))
    earned = tab.ask("earned", since=0)
    assert (earned["win"]["points"] > 0, earned["win"]["usual_ms"], earned["best"]) == (True, None, None)


def test_a_page_is_news_with_its_last_hand_and_not_again(house):
    tab = house.tab()
    assert fill_page(house, tab) == [[]] * 5 + [[3]]
    assert fill_page(house, tab) == [[]] * 6


def test_what_a_room_earned_waits_for_the_asking(house, new_class):
    since = [win(house, house.tab(), cards)["latest"] for cards in FIRST_PAGE[:5]][-1]
    room = new_class(1, hands="3 3 3 3")
    pupil = room.join("one")
    room.host.ask("next")
    pupil.ask("answer", text="3*3*3-3")
    assert pupil.ask("earned", since=since)["pages"] == [3]


def test_only_an_earned_back_can_be_chosen_and_erasing_takes_it_away(house):
    tab = house.tab()
    assert [tab.refused("card_back", page=page) for page in (3, 0, 99)] == ["back_not_earned"] * 3
    fill_page(house, tab)
    assert tab.refused("card_back", page=4) == "back_not_earned"
    assert [tab.ask("card_back", page=page)["card_back"] for page in (3, None, 3)] == [3, None, 3]
    assert 'data-card-back="3"' in house.get("one", "/").text
    tab.ask("edit_profile", name="Ana")
    assert tab.ask("erase")["card_back"] is None
    fill_page(house, tab)
    assert tab.ask("progress")["card_back"] is None


def test_a_back_goes_when_a_repair_takes_a_hand_of_its_page(house, new_class):
    for cards in FIRST_PAGE[:5]:
        win(house, house.tab(), cards)
    room = new_class(0, hands="3 3 3 3")
    pupil = room.join("one")
    room.host.ask("next")
    pupil.ask("answer", text="3*3*3-3")
    house.tab().ask("card_back", page=3)
    (seat,) = house.db.sql.execute("SELECT seat FROM attempts WHERE seat NOT NULL").fetchone()
    room.who_played(seat, "nobody")
    assert house.tab().ask("progress")["card_back"] is None


def test_a_back_comes_with_the_progress_that_is_brought_to_a_class(house):
    tab = house.tab("phone")
    fill_page(house, tab)
    tab.ask("card_back", page=3)
    ana = Teacher(house, pupils="Ana").signed_in("Ana", "phone")
    ana.ask("bring_progress", profile="phone")
    assert ana.ask("progress")["card_back"] == 3


def test_a_rating_is_a_thousand_at_the_predicted_time_and_two_hundred_more_at_half_of_it(house):
    for device, share, rating in ("ana", 1, 1000), ("ben", 0.5, 1200):
        tab = house.tab(device)
        for _ in range(25):
            win(house, tab, EASY, difficulty(EASY) * share)
        (deck,) = tab.ask("progress")["ratings"]
        assert (deck["by_day"], len(deck["line"])) == (False, 25)
        assert deck["line"][0]["rating"] < deck["line"][-1]["rating"] == pytest.approx(rating, abs=5)


def test_each_pack_has_its_own_line_with_the_last_rating_of_each_of_her_days(house, monkeypatch):
    now = [datetime(2030, 3, 10, 12, tzinfo=UTC).timestamp()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    tab, evenings = house.tab(), []
    for day in range(5):
        for _ in range(2):
            win(house, tab, EASY, 20 - 3 * day)
            now[0] += 2 * 3600
        evenings.append(tab.ask("progress")["ratings"][0]["line"][-1])
        tab.ask("start", mode="practice", pack="fractions")
        tab.ask("skip")
        tab.ask("start", mode="practice", pack="full")
        now[0] += DAY - 4 * 3600
    fractions, deck = tab.ask("progress")["ratings"]
    assert (fractions["pack"], deck["pack"], deck["line"]) == ("fractions", None, evenings)
    # Eleven hours east, midnight falls between the two hands of a sitting.
    assert len(tab.ask("progress", utc_offset_minutes=660)["ratings"][1]["line"]) == 6


def test_a_lesson_gives_no_rating(house):
    tab = house.tab()
    cards = tab.ask("start", mode="lesson", lesson="3x8")["deal"]["cards"]
    tab.ask("answer", text=str(solutions(cards)[0]))
    assert tab.ask("earned", since=0)["win"]["points"]
    assert tab.ask("progress")["ratings"] == []


def test_the_work_of_asking_does_not_grow_with_the_hands_played_before(house, monkeypatch):
    monkeypatch.setattr(earnings, "MOST_LOOKED_AT", 12)
    monkeypatch.setattr(earnings, "best_since", lambda *_, pause: None)  # it lets others in as it reads
    sql, tab, steps = house.db.sql, house.tab(), []
    win(house, tab, EASY)
    columns = ", ".join(name for _, name, *_ in sql.execute("PRAGMA table_info(attempts)") if name != "id")
    for copies in 300, 3000:
        copy = f"INSERT INTO attempts ({columns}) SELECT {columns} FROM attempts WHERE id = ?"
        sql.executemany(copy, [(1,)] * copies)
        sql.execute("DELETE FROM attempts WHERE cards != '[1,2,3,4]'")
        fill_page(house, tab)
        fill_page(house, tab)
        steps.append(ticks := [])
        sql.set_progress_handler(partial(ticks.append, 1), 10)
        assert tab.ask("earned", since=0)["pages"] == [3]
        sql.set_progress_handler(None, 0)
    assert len(steps[1]) < 1.2 * len(steps[0])


def test_a_win_and_a_review_agree_that_shared_hands_tell_no_usual_time(house):
    tab = house.tab()
    for _ in range(5):
        win(house, tab, EASY)
    house.db.sql.execute("UPDATE attempts SET mode = 'shared', ending = 'helped'")
    sums.recount(house.db.sql, tab.profile)
    tab.ask("start", mode="sprint", seconds=60)
    house.wait(65)
    review = tab.state["review"]
    assert (review["is_own_usual"], win(house, tab, EASY)["win"]["is_own_usual"]) == (False, False)
