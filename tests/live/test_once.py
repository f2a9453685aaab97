"""A change that is sent again, after a lost connection or a restart, is made once."""

import pytest

from tests.live.school import Game, Teacher, solve
from webapp.live.messages import leaves
from webapp.live.request import Request

READS = {
    *("ping", "solve", "options", "hand_list", "count_ways", "facts", "progress", "rivals", "lessons"),
    *("profile", "profiles", "key_owner", "classes", "class", "seats", "invitation"),
    *("class_today", "class_pupils", "class_pupil", "class_work", "earned", "deleted"),
    *("dailies", "past_daily", "daily_family", "sprint_family"),
}


def stored(house):
    return [line for line in house.db.sql.iterdump() if "uptime" not in line]


def changes(house):
    """Each with the device that sends it."""
    teacher, other = Teacher(house), Teacher(house)
    work, game = teacher.assign({}), Game(teacher)
    teacher.colleague()
    ana, player, phone = game.with_card("Ana"), house.tab("player"), house.tab("phone")
    game.lead("next")
    solve(ana)
    for tab in (player, phone):
        tab.ask("start", mode="set", hands="4,6")
        solve(tab)
        tab.ask("next")
    teacher.signed_in("Ben", "phone")
    spare = house.tab("family").ask("add_profile")["profiles"][-1]["id"]
    old = Teacher(house)
    old.ask("put_away_class")
    gone = Teacher(house)
    gone.ask("delete_class")
    about, cy = {"class": teacher.id}, teacher.ids["Cy"]
    own_game = house.tab("teacher").ask("host")["room"]["host"]["id"]
    return {
        "new_class": ("teacher", {"name": "6B", "pupils": "Di"}),
        "rename_class": ("teacher", {**about, "name": "6B"}),
        "delete_class": ("teacher", about),
        "undelete": ("teacher", {"which": gone.id}),
        "delete_for_good": ("teacher", {"which": gone.id}),
        "add_pupils": ("teacher", {**about, "pupils": "Di"}),
        "edit_pupil": ("teacher", {**about, "pupil": cy, "new_card": True, "move_to": other.id}),
        "replace_cards": ("teacher", about),
        "delete_pupil": ("teacher", {**about, "pupil": cy}),
        "assign": ("teacher", {**about, "title": "Week 2", "task": {}}),
        "delete_assignment": ("teacher", {**about, "assignment": work}),
        "close_work": ("teacher", {**about, "assignments": [work]}),
        "class_pack": ("teacher", {**about, "pack": "tables"}),
        "delete_game": ("teacher", {**about, "game": game.id}),
        "invite_colleague": ("teacher", about),
        "remove_colleague": ("teacher", {**about, "teacher": "colleague"}),
        "accept_invitation": ("new", {"invitation": other.ask("invite_colleague")["invitation"]}),
        "hand_over": ("teacher", {**about, "teacher": "colleague"}),
        "leave_class": ("colleague", about),
        "move_pupils": ("teacher", {**about, "pupils": [cy], "new_class": "6A"}),
        "put_away_class": ("teacher", about),
        "bring_back_class": ("teacher", {"class": old.id}),
        "who_played": ("teacher", {"game": game.id, "seat": 1, "to": "guest"}),
        "rooms": ("teacher", {"delete": own_game}),
        "host": ("teacher", about),
        "lists": ("teacher", {"save": {"name": "Week 1", "hands": "4,6"}}),
        "add_profile": ("player", {"name": "Eve"}),
        "edit_profile": ("player", {"name": "Eve"}),
        "choose_setup": ("player", {"setup": {"dealing": {"deck": 9}}}),
        "replace_key": ("player", {}),
        "challenge": ("player", {"game": "set"}),
        "card_back": ("player", {"page": None}),
        "erase": ("player", {}),
        "switch_profile": ("family", {"profile": spare}),
        "remove_profile": ("family", {"profile": spare}),
        "bring_progress": ("phone", {"profile": "phone"}),
    }


@pytest.mark.parametrize(
    "type", sorted({kind.__struct_config__.tag for kind in leaves(Request)} - READS | {"host"})
)
def test_every_change_is_made_once(house, type):
    device, fields = changes(house)[type]
    before = stored(house)
    house.tab(device).ask(type, once="a word", **fields)
    made = stored(house)
    house.tab(device).ask(type, once="a word", **fields)
    assert before != made == stored(house)


def test_after_a_restart_too_and_another_word_is_another_change(house):
    message = {"class": Teacher(house).id, "names": ["Di"]}
    sizes = []
    for word in ("one", "one", "two"):
        house.restart()
        sizes.append(len(house.tab("teacher").ask("add_pupils", once=word, **message)["class"]["pupils"]))
    assert sizes == [4, 4, 5]
