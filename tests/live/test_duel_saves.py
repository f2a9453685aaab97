"""A duel writes little, and still loses nothing."""

from tests.live.test_duels import duel, until, win


def cards_left(tab):
    return tab.state["versus"]["players"][1]["cards_left"]


def until_it_moves(house, tab):
    while cards_left(tab) != 3:
        house.now += 50
        house.ticker.pulse(house.now)


def test_the_computers_moves_are_not_written_and_are_made_again_after_a_restart(house):
    tab = duel(house, 3)
    written = house.db.sql.total_changes
    until_it_moves(house, tab)
    assert house.db.sql.total_changes == written
    plan, name = tab.session.game.opponent.events, tab.state["deal"]["name"]
    house.hub.services.save_uptime()
    house.restart()
    tab = duel(house, 3, resume=True)
    assert (tab.state["deal"]["name"], cards_left(tab), tab.session.game.opponent.events) == (name, 3, plan)


def test_a_change_from_outside_takes_back_none_of_the_computers_moves(house):
    tab = duel(house, 3)
    until_it_moves(house, tab)
    tab.session.reload("left")
    assert cards_left(tab) == 3


def test_the_computer_waits_for_a_player_who_has_gone(house):
    tab = duel(house, 3)
    game = tab.session.game
    plan = list(game.opponent.events)
    tab.close()
    house.now += plan[-1].ms
    house.wait(1)
    assert game.opponent.events == plan


def test_a_win_and_the_end_of_its_hand_are_one_write(house):
    tab, statements = duel(house, 1), []
    house.db.sql.set_trace_callback(statements.append)
    assert win(house, tab)["status"] == "solved"
    assert statements.count("COMMIT") == 1
    house.restart()
    tab = duel(house, 1, resume=True)
    assert (tab.state["status"], tab.state["versus"]["mine"]) == ("solved", 1)
    until(house, tab, "playing")
