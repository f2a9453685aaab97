"""Which pack a player begins with, in the page and over the socket."""

import json

import pytest
from bs4 import BeautifulSoup

from tests.live.school import Teacher


def first_state(house, device, path):
    body = BeautifulSoup(house.get(device, path).get_data(), "html.parser").body
    return json.loads(body.get("data-first-state", "null"))


@pytest.mark.parametrize("pack", ["make-10", "tables", "letters", "big"])
def test_the_hand_in_the_page_is_of_the_linked_pack_and_the_game_begins_with_it(house, pack):
    shown = first_state(house, "one", f"/?pack={pack}")
    assert shown["setup"]["dealing"]["pack"] == pack
    state = house.tab().ask("start", mode="practice", setup=shown["setup"], shown=shown["deal"])
    assert (state["cards"], state["target"], state["level"]) == (shown["cards"], shown["target"], "easy")


@pytest.mark.parametrize("query", ["pack=chess", "pack=tables&level=hard", "cards=3,8"])
def test_any_other_link_waits_for_the_socket(house, query):
    assert first_state(house, "one", f"/?{query}") is None


def test_a_pupil_who_names_no_pack_gets_her_classes_even_after_it_changes(house):
    teacher = Teacher(house, pack="negatives")
    tab = teacher.signed_in("Ana", "tablet")
    assert first_state(house, "tablet", "/")["setup"]["dealing"]["pack"] == "negatives"
    assert min(int(card["value"]) for card in tab.ask("start", mode="practice")["cards"]) < 0
    teacher.ask("class_pack", pack="make-10")
    assert tab.ask("start", mode="practice")["target"] == 10
    assert tab.ask("start", mode="practice", pack="full")["target"] == 24


def test_groups_go_by_the_classes_own_pack(house):
    teacher = Teacher(house, pack="tables")

    def play(name, pack, seconds):
        tab = teacher.signed_in(name)
        tab.ask("start", mode="practice", pack=pack)
        for _ in range(10):
            house.now += 1000 * seconds
            tab.ask("answer", text=tab.session.game.table.deal.ways[0])
            tab.ask("next")
        tab.close()

    for name, seconds in (("Ana", 55), ("Ben", 15), ("Cy", 15)):
        play(name, "tables", seconds)
    play("Ana", "make-10", 1)
    assert [teacher.pupil(name)["group"] for name in ("Ana", "Ben", "Cy")] == ["support", "core", "core"]


def test_a_pupils_projector_and_room_begin_from_her_pack_unless_she_names_hands(house):
    teacher = Teacher(house, pack="make-10")
    ana, ben = teacher.signed_in("Ana"), teacher.signed_in("Ben")
    assert ana.ask("start", mode="projector")["target"] == 10
    assert ana.ask("host")["setup"]["dealing"]["pack"] == "make-10"
    assert ben.ask("start", mode="projector", hands="3,3,8,8")["target"] == 24
    assert ben.ask("host", hands="3,3,8,8")["setup"]["rules"]["target"] == 24
