"""Rounds that go on by themselves, on the server's clock."""

import gevent
import pytest

from tests.live.school import solve


def at_reveal(new_class, pupils=2, **options):
    room = new_class(pupils, auto_next=True, **{"hands": "", "rounds": 2, **options})
    room.host.ask("next")
    room.host.ask("next")
    return room


def place(tab):
    return tab.state["room"]["round"], tab.state["room"]["phase"]


def test_the_game_runs_to_its_end_with_no_host(new_class, house):
    room = at_reveal(new_class)
    room.host.close()
    house.wait(13.5)
    assert place(room.pupils[0]) == (1, "reveal")
    house.wait(0.5)
    assert place(room.pupils[0]) == (2, "round")
    for pupil in room.pupils:
        solve(pupil)
    house.wait(15)
    assert place(room.pupils[0]) == (2, "over")


@pytest.mark.parametrize("stop", ["hold", "turn"])
def test_a_hold_reaches_the_hosts_other_tabs_and_lasts_one_reveal(new_class, house, stop):
    room = at_reveal(new_class)
    room.host.ask(stop)
    assert house.tab("teacher").ask("host", code=room.code)["room"]["host"]["goes_on_in_ms"] is None
    house.wait(60)
    assert place(room.host) == (1, "reveal")
    room.host.ask("next")
    assert room.host.ask("next")["room"]["host"]["goes_on_in_ms"] == 14_000


def test_switching_it_on_at_a_reveal_gives_the_whole_time(new_class, house):
    room = at_reveal(new_class)
    room.host.ask("configure", option="auto_next", on=False)
    house.wait(60)
    assert room.host.ask("configure", option="auto_next", on=True)["room"]["host"]["goes_on_in_ms"] == 14_000


def test_an_empty_room_waits_for_its_host_though_a_pupil_looks_in(new_class, house):
    room = at_reveal(new_class)
    for pupil in room.pupils:
        pupil.close()
    house.wait(20)
    back = room.join("pupil 0")
    house.wait(20)
    assert place(back) == (1, "reveal")


def test_it_goes_on_after_a_restart(new_class, house):
    room = at_reveal(new_class)
    house.wait(5)
    house.restart()
    back = room.join("pupil 0")
    house.wait(25)
    assert place(back) == (2, "round")


def test_a_list_goes_on_too(new_class, house):
    room = at_reveal(new_class, hands="2 4 6 12\n3 3 8 8", setup={"rules": {"fractions": False}})
    house.wait(14)
    gevent.sleep(0)  # a deal that may have to search keeps off the ticker
    assert place(room.host) == (2, "round")


def test_a_tournament_waits_between_stages(new_class, house):
    room = at_reveal(new_class, 4, tournament=True, rounds=1)
    house.wait(60)
    assert place(room.host) == (1, "reveal")
