from tests.game.actor import begin, new_world
from webapp.game.intents import Skip
from webapp.game.modes.daily import Daily

DAY = 24 * 3600


def play_through(player, misses=0):
    met = []
    for number in range(5):
        met.append((player.hand, player.view["level"]))
        player.wait(2)
        player.do(Skip()) if number < misses else player.solve()
    return met


def test_everyone_on_a_server_gets_the_same_five_from_easy_to_expert():
    met = play_through(begin(Daily, new_world(seed=1)))
    assert met == play_through(begin(Daily, new_world(seed=2)))
    assert met != play_through(begin(Daily, new_world(secret=b"another server")))
    assert [level for _, level in met] == ["easy", "medium", "medium", "hard", "expert"]


def test_looking_starts_no_clock_and_shows_no_cards():
    view = begin(Daily, look=True).wait(30)
    assert (view["status"], view["cards"], view["clock"]["elapsed_ms"]) == ("waiting", [], 0)


def test_there_is_one_counted_try_even_by_way_of_another_time_zone():
    player = begin(Daily)
    play_through(player, misses=2)
    assert player.reopen(utc_offset_minutes=14 * 60, look=True)["status"] == "waiting"
    view = player.reopen()
    assert (view["status"], view["solved"], view["clock"]["elapsed_ms"]) == ("over", 3, 10_000)


def test_the_day_turns_at_the_players_midnight():
    player = begin(Daily, utc_offset_minutes=540, look=True)
    player.wait(3 * 3600 - 1)
    assert player.reopen(utc_offset_minutes=540, look=True)["day"] == "2030-03-10"
    player.wait(1)
    assert player.reopen(utc_offset_minutes=540, look=True)["day"] == "2030-03-11"


def test_a_try_left_unfinished_yesterday_counts_as_it_stood():
    player = begin(Daily)
    player.solve()
    player.wait(DAY)
    view = player.reopen()
    assert (view["day"], view["status"], view["solved"]) == ("2030-03-11", "playing", 0)
