"""Classes: their pupils, their teachers, and who may see them."""

import json

import pytest

from tests.live.school import Teacher, solve, tap
from webapp.live.class_messages import AboutClass
from webapp.live.messages import leaves

DAY = 86_400


@pytest.fixture
def teacher(house):
    return Teacher(house)


def play(tab, hands=1):
    tab.ask("start", mode="practice")
    for _ in range(hands):
        solve(tab)
        tab.ask("next")


def test_pupils_are_added_renamed_and_moved_with_their_cards_and_history(house, teacher):
    other, key = Teacher(house, pupils="Ana"), teacher.pupil("Ana")["key"]
    play(teacher.signed_in("Ana"), 2)
    teacher.ask("add_pupils", names=["Ben"])
    teacher.ask("edit_pupil", pupil=teacher.ids["Cy"], name="Cyrus")
    left = teacher.ask("edit_pupil", pupil=teacher.ids["Ana"], move_to=other.id)["class"]
    assert [each["name"] for each in left["pupils"]] == ["Ben", "Ben 2", "Cyrus"]
    assert [other.pupil("Ana 2")[name] for name in ("key", "solved")] == [key, 2]
    assert [each["name"] for each in teacher.tab.ask("classes")["classes"]] == ["5A", "5A 2"]


def test_a_class_can_be_made_empty_and_a_register_pasted_twice_adds_each_child_once(house):
    teacher = Teacher(house, pupils="")
    register = "Surname,Forename,Password\nOkoro,Tamsin,sunflower\nWhitlock,Bram,marbles\n"
    teacher.ask("add_pupils", pupils=register, first_names=True)
    again = teacher.ask("add_pupils", pupils=f"{register}Navarro,Ilse,kite", first_names=True)
    assert [each["name"] for each in again["class"]["pupils"]] == ["Bram", "Ilse", "Tamsin"]
    assert again["already_there"] == ["Tamsin", "Bram"]
    assert traces(house, "sunflower", "Okoro", "Tamsin") == ["Tamsin"]
    assert teacher.refused("add_pupils", pupils="Okoro,Tamsin,Oak\nLi,Bram,Ash") == "no_name_column"


def test_a_pupil_who_moves_takes_the_name_that_was_chosen_for_her_there(house, teacher):
    other = Teacher(house, pupils="Ana")
    teacher.ask("edit_pupil", pupil=teacher.ids["Ana"], move_to=other.id, name="Ben")
    assert other.pupil("Ben")["id"] == teacher.ids["Ana"]


def test_only_its_teachers_see_a_register_beside_a_class(house, teacher):
    asked = {"text": "Ana\nDi", "class": teacher.id}
    children = house.get("teacher", "/register", method="POST", json=asked).json["children"]
    assert [each["status"] for each in children] == ["already_there", "new"]
    assert house.get("stranger", "/register", method="POST", json=asked).status_code == 400


def test_the_limits_refuse_clearly_and_keep_nothing(house, teacher):
    many = "\n".join(f"Pupil {'x' * (n // 26)}{chr(97 + n % 26)}" for n in range(198))
    assert (
        "200 pupils, and that would make 201"
        in teacher.tab.say("add_pupils", pupils=many, **{"class": teacher.id})["message"]
    )
    assert teacher.tab.refused("new_class", name="5B", pupils=many + "\nA\nB\nC") == "too_many_pupils"
    replies = [teacher.tab.say("new_class", name="5B", pupils="Ana") for _ in range(50)]
    assert [reply.get("reason") for reply in replies] == [None] * 49 + ["too_many_classes"]
    assert house.db.sql.execute("SELECT count(*) FROM pupils").fetchone() == (3 + 49,)


def test_a_new_card_signs_the_old_one_out(house, teacher):
    tablet, old = teacher.signed_in("Ana"), teacher.pupil("Ana")["key"]
    teacher.ask("edit_pupil", pupil=teacher.ids["Ana"], new_card=True)
    assert (tablet.heard[-1]["type"], tablet.profile != teacher.ids["Ana"]) == ("closed", True)
    assert house.tab().refused("key_owner", key=old) == "wrong_key"
    assert house.tab().ask("key_owner", key=teacher.pupil("Ana")["key"])["class_name"] == "5A"


@pytest.mark.parametrize("who", ["pupil", "another teacher", "stranger"])
def test_no_message_shows_or_changes_a_class_for_anyone_else(house, teacher, who):
    work, (host, code) = teacher.assign({}), teacher.open_room()
    others = Teacher(house, "other")
    tab = {"pupil": teacher.signed_in("Ana"), "another teacher": others.tab, "stranger": house.tab()}[who]
    before = teacher.ask()
    fields = {
        **{"name": "x", "pupil": teacher.ids["Ben"], "assignment": work, "title": "x", "task": {}},
        **{"game": host.state["room"]["host"]["id"], "teacher": "teacher", "new_card": True, "pack": "big"},
    }
    for tag in (kind.__struct_config__.tag for kind in leaves(AboutClass)):
        more = {
            "add_pupils": {"pupils": "x"},
            "move_pupils": {"pupils": [teacher.ids["Ben"]], "new_class": "x"},
            "close_work": {"assignments": [work]},
        }.get(tag, {})
        assert tab.refused(tag, **{"class": teacher.id, **fields, **more}) == "no_such_class", tag
        if who == "another teacher" and tag != "delete_class":  # nor by way of a class of her own
            reply = tab.say(tag, **{"class": others.id, **fields, **more})
            assert not any(pupil in json.dumps(reply) for pupil in teacher.ids.values()), tag
    assert tab.refused("host", **{"class": teacher.id}) == "no_such_class"
    assert tab.refused("host", code=code, at_desk=True) == "not_your_room"
    move = {"class": others.id, "pupil": others.ids["Ana"], "move_to": teacher.id}
    assert tab.refused("edit_pupil", **move) == "no_such_class"
    assert tab.refused("seats", game=fields["game"]) == "not_your_room"
    tab.ask("rooms", delete=fields["game"])
    assert teacher.ask() == before


def test_a_pupil_cannot_erase_rename_or_rekey_their_place_or_teach(teacher):
    ana = teacher.signed_in("Ana")
    play(ana)
    invitation = teacher.ask("invite_colleague")["invitation"]
    for message in (
        {"type": "erase"},
        {"type": "replace_key"},
        {"type": "edit_profile", "name": "Boss"},
        {"type": "new_class", "name": "Mine", "pupils": "Ben"},
        {"type": "accept_invitation", "invitation": invitation},
    ):
        assert ana.refused(**message) == "ask_your_teacher"
    assert teacher.pupil("Ana")["solved"] == 1


def test_a_teacher_is_not_one_tap_away_once_the_device_has_changed_hands(house, teacher):
    pupil = teacher.signed_in("Ana", device="teacher")
    assert [each["name"] for each in pupil.ask("profiles")["profiles"]] == ["Ana"]
    assert pupil.refused("switch_profile", profile="teacher") == "no_such_profile"
    assert pupil.refused("start", mode="versus", sides=[{"profile": "teacher"}, {}]) == "no_such_profile"
    pupil.ask("remove_profile", profile=pupil.profile)
    assert pupil.ask("classes")["classes"] == []


def test_a_colleague_gets_one_class_once_until_it_is_taken_back(house, teacher):
    Teacher(house)
    invitation, colleague = teacher.ask("invite_colleague")["invitation"], house.tab("colleague")
    assert colleague.ask("accept_invitation", invitation=invitation)["class"]["id"] == teacher.id
    assert house.tab("third").refused("accept_invitation", invitation=invitation) == "no_such_invitation"
    assert len(colleague.ask("classes")["classes"]) == 1
    assert colleague.refused("delete_class", **{"class": teacher.id}) == "owner_only"
    code = colleague.ask("host", **{"class": teacher.id})["room"]["code"]
    teacher.ask("remove_colleague", teacher="colleague")
    assert len([each for each in teacher.ask("class_work")["list"]["current"] if each["game"]]) == 1
    assert colleague.heard[-1]["type"] == "closed"
    assert house.tab("colleague").refused("class", **{"class": teacher.id}) == "no_such_class"
    assert house.tab("colleague").refused("host", code=code) == "not_your_room"


def test_a_child_brings_earlier_progress_into_their_place(house, teacher):
    play(house.tab("phone"), 3)
    play(teacher.signed_in("Ben", "phone"))
    ana = teacher.signed_in("Ana", "phone")
    play(ana)
    assert ana.ask("profiles")["movable"] == ["phone"]
    assert ana.refused("bring_progress", profile=teacher.ids["Ben"]) == "no_such_profile"
    ana.ask("bring_progress", profile="phone")
    assert (teacher.pupil("Ana")["solved"], len(ana.ask("profiles")["profiles"])) == (4, 2)


def traces(house, *words):
    files = b"".join(path.read_bytes() for path in house.db.path.parent.glob("twentyfour.sqlite3*"))
    return [word for word in words if word.encode() in files]


def test_deleting_a_pupil_or_a_class_leaves_no_trace_in_the_file(house):
    teacher = Teacher(house, pupils="Zebedee\nYolanda")
    work, (host, code) = teacher.assign({"count": 2}), teacher.open_room()
    zeb, tapper = teacher.signed_in("Zebedee", "one tablet"), house.tab("another")
    for tab in (zeb, tapper):
        tab.ask("join", code=code)
    tap(tapper, "Yolanda")
    host.ask("next")
    solve(zeb)
    for step in ("finish", "play_again"):
        host.ask(step)
    zeb.ask("start", mode="assignment", assignment=work)
    zeb.ask("next")
    play(zeb)
    solve(zeb)
    zeb.ask("challenge", game="practice")
    zeb.ask("join", code=house.tab("friend").ask("start", mode="versus", friends=True)["versus"]["code"])
    teacher.ask("delete_pupil", pupil=teacher.ids["Zebedee"], for_good=True)
    assert traces(house, "Zebedee", teacher.ids["Zebedee"], "Yolanda") == ["Yolanda"]
    assert teacher.ask("delete_class", for_good=True)["classes"] == []
    assert traces(house, "Yolanda", teacher.ids["Yolanda"], teacher.id) == []
