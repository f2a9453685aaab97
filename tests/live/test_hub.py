from webapp.live import ticker


def test_an_idle_game_leaves_memory_and_comes_back_without_the_time_away(house):
    tab = house.tab()
    tab.ask("start", mode="practice", cards=[3, 3, 8, 8])
    tab.ask("hint")
    house.wait(7)
    tab.close()
    house.wait(301)
    assert house.hub.sessions == {}
    state = house.tab().ask("start", mode="practice")
    assert (state["cards"], state["clock"]["elapsed_ms"], state["clock"]["running"]) == (
        tab.state["cards"],
        7000,
        True,
    )


def test_only_so_many_idle_games_are_kept(house, monkeypatch):
    monkeypatch.setattr(ticker, "MOST_IDLE", 3)
    for player in "abcdefg":
        tab = house.tab(player)
        tab.ask("start", mode="practice")
        tab.close()
    house.wait(1)
    assert len(house.hub.sessions) == 3


def test_a_sprint_ends_and_is_scored_while_its_player_is_away(house):
    tab = house.tab()
    tab.ask("start", mode="sprint", seconds=300)
    tab.close()
    house.wait(303)
    assert [run["score"] for run in house.tab().ask("progress")["sprints"]] == [0]


def test_the_daily_clock_runs_on_while_the_player_is_away(house):
    tab = house.tab()
    tab.ask("start", mode="daily")
    tab.close()
    house.wait(400)
    assert house.tab().ask("start", mode="daily")["clock"]["elapsed_ms"] == 400_000


def test_neither_downtime_nor_the_wait_to_reconnect_is_charged(house):
    house.tab().ask("start", mode="sprint", seconds=60)
    house.wait(23)
    house.restart()
    house.wait(5)
    assert 39_990 < house.tab().ask("start", mode="sprint")["clock"]["remaining_ms"] <= 40_000


def test_a_late_move_is_refused_even_before_the_ticker_has_noticed(house):
    tab = house.tab()
    tab.ask("start", mode="sprint", seconds=60)
    house.wait(3)
    way = tab.session.game.table.deal.ways[0]
    house.now += 60_000
    assert tab.refused("answer", text=way) == "not_playing"
    assert (tab.state["status"], tab.state["solved"]) == ("over", 0)


def test_a_practice_hand_is_not_charged_for_the_time_between_a_restart_and_the_return(house):
    tab = house.tab()
    tab.ask("start", mode="practice")
    tab.ask("hint")
    house.wait(7)
    house.restart()
    house.wait(600)
    assert 7000 <= house.tab().ask("start", mode="practice")["clock"]["elapsed_ms"] < 7010
