"""A class's pack, its pupils' own, and work in any pack."""

import pytest

from tests.live.school import Teacher, solve
from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.setup import Setup
from webapp.store import profiles


@pytest.fixture
def teacher(house):
    return Teacher(house, pack="negatives")


def packs(teacher):
    return [pupil["pack"] for pupil in teacher.ask()["class"]["pupils"]]


def setup_of(teacher, name):
    return profiles.chosen_setup(teacher.house.db.sql, teacher.ids[name])


def in_pack(name, **dealing):
    return {"dealing": {"pack": name, **dealing}}


def test_a_pupil_practises_her_classs_pack_also_after_it_changes(teacher):
    ana = teacher.signed_in("Ana")
    assert min(ana.ask("start", mode="practice")["deal"]["cards"]) < 0
    teacher.ask("class_pack", pack="make-10")
    state = ana.ask("start", mode="practice", finish_hand=True)
    assert (state["setup"]["dealing"]["pack"], state["deal"]["rules"]["target"]) == ("make-10", 10)


def test_a_child_who_only_chose_a_level_follows_the_class_and_one_on_another_pack_stays(teacher):
    teacher.signed_in("Ana").ask("choose_setup", setup=in_pack("negatives", level="hard"))
    teacher.colleague().ask("edit_pupil", pupil=teacher.ids["Ben"], pack="full", **{"class": teacher.id})
    teacher.ask("class_pack", pack="negatives", for_all=False)
    assert setup_of(teacher, "Ana").dealing.level == "hard"
    teacher.ask("class_pack", pack="powers")
    assert packs(teacher) == ["powers", "full", "powers"]
    assert (setup_of(teacher, "Ana"), setup_of(teacher, "Ben")) == (PACKS["powers"].setup, Setup())


def test_children_are_put_back_one_or_all_and_then_follow_again(teacher):
    teacher.ask("edit_pupil", pupil=teacher.ids["Ana"], pack="tables")
    teacher.signed_in("Ben").ask("choose_setup", setup={"rules": {"target": 10}, "dealing": {"count": 2}})
    teacher.signed_in("Cy").ask("choose_setup", setup=in_pack("negatives", level="hard"))
    assert packs(teacher) == ["tables", None, "negatives"]
    teacher.ask("edit_pupil", pupil=teacher.ids["Ana"], pack="negatives")
    assert packs(teacher) == ["negatives", None, "negatives"]
    teacher.ask("class_pack", pack="negatives", for_all=True)
    assert setup_of(teacher, "Cy").dealing.level == "hard"
    teacher.ask("class_pack", pack="classic")
    assert packs(teacher) == ["classic"] * 3


def test_a_second_copy_of_a_change_does_not_undo_a_later_one(teacher):
    for pack, once in [("powers", "first"), ("big", "second"), ("powers", "first")]:
        reply = teacher.ask("class_pack", pack=pack, once=once)
    assert reply["class"]["pack"] == "big"


def test_a_moved_pupil_takes_the_new_classs_pack_unless_she_had_her_own(teacher):
    other = teacher.tab.ask("new_class", name="2B", pack="to-20")["class"]["id"]
    teacher.signed_in("Ana").ask("choose_setup", setup=in_pack("negatives", level="hard"))
    teacher.ask("edit_pupil", pupil=teacher.ids["Ben"], pack="tables")
    for name in ("Ana", "Ben"):
        teacher.ask("edit_pupil", pupil=teacher.ids[name], move_to=other)
    assert [setup_of(teacher, name) for name in ("Ana", "Ben")] == [
        PACKS["to-20"].setup,
        PACKS["tables"].setup,
    ]


def test_what_a_browser_had_kept_does_not_displace_the_classs_pack(teacher):
    teacher.signed_in("Ana").ask("choose_setup", setup={"dealing": {"deck": 9}}, if_unchosen=True)
    assert packs(teacher)[0] == "negatives"


def test_an_unknown_pack_is_named_as_the_fault(teacher):
    for type, fields in [
        ("new_class", {"name": "x", "pack": "cubes"}),
        ("start", {"mode": "practice", "setup": in_pack("cubes")}),
        ("assign", {"class": teacher.id, "title": "x", "task": {"setup": in_pack("cubes")}}),
    ]:
        assert "no such pack. The packs are make-10, " in teacher.tab.say(type, **fields)["message"]


def test_each_group_works_at_its_own_level_within_the_pack(teacher):
    work = teacher.assign({"setup": in_pack("tables"), "by_group": True, "count": 4})
    levels = {}
    for name, group in [("Ana", "support"), ("Ben", "stretch")]:
        teacher.ask("edit_pupil", pupil=teacher.ids[name], group=group)
        tab, levels[group] = teacher.signed_in(name), set()
        assert tab.ask("start", mode="assignment", assignment=work)["setup"]["dealing"]["pack"] == "tables"
        for _ in range(4):
            levels[group].add(tab.session.game.table.deal.level)
            solve(tab)
            tab.ask("next")
    assert levels["support"] <= {"easy", "medium"}, levels
    assert levels["stretch"] <= {"hard", "expert"}, levels


def test_the_same_cards_with_two_targets_are_two_hard_hands(teacher):
    work, ana = teacher.assign({"hands": "2,3,4=9_2,3,4=20"}), teacher.signed_in("Ana")
    ana.ask("start", mode="assignment", assignment=work)
    for intent in ("reveal", "next", "reveal"):
        ana.ask(intent)
    assert {hand["target"] for hand in teacher.report(work)["hands"]} == {9, 20}


def test_written_work_takes_only_one_whole_expression_and_still_has_hints(teacher):
    work, ana = teacher.assign({"hands": "1,4,7,8", "in_writing": True}), teacher.signed_in("Ana")
    state = ana.ask("start", mode="assignment", assignment=work)
    left, right, *_ = (card["id"] for card in state["cards"])
    assert ana.refused("move", rev=state["rev"], left=left, op="+", right=right) == "must_write"
    assert ana.refused("answer", text="8-4=4, 7-1=6, 4x6=24") == "must_write"
    assert ana.refused("answer", text="8-4*7-1") == "wrong_value"
    assert ana.ask("hint")["hint"]
    assert ana.ask("answer", text="(8-4)*(7-1)")["status"] == "solved"


def test_infants_are_never_made_to_write(teacher):
    work = teacher.assign({"setup": in_pack("make-10"), "in_writing": True})
    assert not teacher.signed_in("Ana").ask("start", mode="assignment", assignment=work)["in_writing"]


def test_teach_is_told_the_class_and_the_pack_only_while_there_is_no_doubt(teacher):
    def told():
        facts = teacher.tab.ask("facts")
        return facts["only_class"], facts["class_pack"]

    assert told() == (teacher.id, "negatives")
    teacher.tab.ask("new_class", name="8C", pack="negatives")
    assert told() == (None, "negatives")
    other = teacher.tab.ask("new_class", name="2B", pack="to-20")["class"]["id"]
    assert told() == (None, None)
    teacher.tab.ask("put_away_class", **{"class": other})
    assert told() == (None, "negatives")
