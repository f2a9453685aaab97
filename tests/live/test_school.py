"""The year and the school: teachers' names, handing over, moving up, putting away, comparing classes."""

import time
from datetime import UTC, datetime

import pytest

from tests.live.school import Game, Teacher, solve
from webapp.live.requests.waiting import waiting_for
from webapp.store import classes, pupils, teachers
from webapp.store.calendar import DAY

WEDNESDAY = datetime(2031, 3, 12, 12, tzinfo=UTC).timestamp()


@pytest.fixture
def teacher(house):
    return Teacher(house)


def play(tab, hands=1, hinted=False):
    for _ in range(hands):
        tab.ask("start", mode="practice")
        if hinted:
            tab.ask("hint")
        solve(tab)
        tab.ask("next")


def names_in(view):
    return [each["name"] for each in view["pupils"]]


def class_names(tab):
    return [each["name"] for each in tab.ask("classes")["classes"]]


def test_teachers_are_named_as_they_share_and_accept_and_never_offered_to_a_pupil(house, teacher):
    link, head = teacher.ask("invite_colleague", own_name="Ms Lee")["invitation"], house.tab("head")
    offer = head.ask("invitation", invitation=link)
    assert (offer["sender"], offer["classes"], offer["is_own"]) == ("Ms Lee", ["5A"], False)
    assert teacher.tab.ask("invitation", invitation=link)["is_own"]
    assert head.refused("accept_invitation", invitation=link, own_name=" ") == "bad_name"
    view = head.ask("accept_invitation", invitation=link, own_name="Dr Ng")["class"]
    assert (view["own_name"], view["colleagues"][0]["name"]) == ("Dr Ng", "Ms Lee")
    head.ask("edit_profile", name="Dr K Ng")
    assert teacher.ask()["class"]["colleagues"][0]["name"] == "Dr K Ng"
    ana = teacher.signed_in("Ana", "head")
    assert [each["name"] for each in ana.ask("profiles")["profiles"]] == ["Ana"]
    assert ana.refused("invitation", invitation=link) == "ask_your_teacher"


def test_one_invitation_gives_several_classes_once_and_outlives_one_to_other_classes(house, teacher):
    second, head = Teacher(house), house.tab("head")
    replaced, link = (teacher.ask("invite_colleague", also=[second.id])["invitation"] for _ in range(2))
    teacher.colleague()
    assert head.refused("accept_invitation", invitation=replaced) == "no_such_invitation"
    teacher.tab.ask("accept_invitation", invitation=link)
    _, code = second.open_room()
    head.ask("accept_invitation", invitation=link)
    assert class_names(head) == ["5A", "5A 2"]
    assert head.ask("host", code=code)["room"]["code"] == code
    assert house.tab("late").refused("accept_invitation", invitation=link) == "no_such_invitation"


def test_an_invitation_that_would_pass_the_limit_gives_nothing_and_is_kept(house, teacher, monkeypatch):
    link, head = (
        teacher.ask("invite_colleague", also=[Teacher(house).id])["invitation"],
        Teacher(house, "head"),
    )
    monkeypatch.setattr(teachers, "MOST_CLASSES", 2)
    assert head.tab.refused("accept_invitation", invitation=link) == "too_many_classes"
    assert len(class_names(head.tab)) == 1
    head.ask("put_away_class")
    head.tab.ask("accept_invitation", invitation=link)
    assert head.refused("bring_back_class") == "too_many_classes"


def test_a_colleague_who_is_removed_cannot_come_back_by_a_link_that_she_did_not_use(house, teacher):
    both = teacher.ask("invite_colleague", also=[Teacher(house).id])["invitation"]
    colleague = teacher.colleague()
    spare = teacher.ask("invite_colleague")["invitation"]
    teacher.ask("remove_colleague", teacher="colleague")
    assert colleague.refused("accept_invitation", invitation=spare) == "no_such_invitation"
    colleague.ask("accept_invitation", invitation=both)
    assert class_names(colleague) == ["5A 2"]


def test_handing_over_swaps_the_roles_and_withdraws_the_old_owners_links(house, teacher):
    colleague, other = teacher.colleague(), Teacher(house)
    link = teacher.ask("invite_colleague", also=[other.id])["invitation"]
    assert teacher.refused("hand_over", teacher=teacher.ids["Ana"]) == "no_such_colleague"
    assert teacher.refused("leave_class") == "owner_stays"
    assert not teacher.ask("hand_over", teacher="colleague")["class"]["is_owner"]
    assert teacher.refused("delete_class") == "owner_only"
    assert house.tab("late").ask("invitation", invitation=link)["classes"] == ["5A 2"]
    _, code = teacher.open_room()
    assert [each["id"] for each in teacher.ask("leave_class")["classes"]] == [other.id]
    assert house.tab("teacher").refused("host", code=code) == "not_your_room"
    view = colleague.ask("class", **{"class": teacher.id})["class"]
    assert (view["is_owner"], view["colleagues"]) == (True, [])


def test_pupils_move_up_to_a_new_class_with_their_cards_and_history(house):
    teacher = Teacher(house, pack="classic", time_zone="Asia/Shanghai")
    ana, key = teacher.signed_in("Ana"), teacher.pupil("Ana")["key"]
    play(ana, 2)
    teacher.assign({})
    moving = [teacher.ids[name] for name in ("Ana", "Ben", "Ana")]
    reply = teacher.ask("move_pupils", pupils=moving, new_class="6A")
    assert (names_in(reply["class"]), reply["renamed"]) == (["Cy"], [])
    teacher.id = reply["moved_to"]["id"]
    view = teacher.ask()["class"]
    assert (view["name"], view["pack"], names_in(view)) == ("6A", "classic", ["Ana", "Ben"])
    assert classes.with_id(house.db.sql, teacher.id).time_zone == "Asia/Shanghai"
    assert (teacher.solved("Ana"), teacher.pupil("Ana")["key"]) == (2, key)
    assert waiting_for(teacher.ids["Ana"], house.hub).is_empty


def test_in_an_existing_class_they_get_its_work_and_a_taken_name_gets_a_number(house):
    old, new = Teacher(house, names=["Ana", "Ana 2"]), Teacher(house, pupils="Ana")
    work = new.assign({})
    reply = old.ask("move_pupils", pupils=list(old.ids.values()), move_to=new.id)
    assert reply["renamed"] == [["Ana", "Ana 3"]]
    assert len(new.report(work)["shares"]) == 3


def test_a_refused_move_moves_nobody_and_makes_no_class(house, teacher, monkeypatch):
    full, away, strangers = Teacher(house), Teacher(house), Teacher(house, "stranger")
    away.ask("put_away_class")
    monkeypatch.setattr(pupils, "MOST_PUPILS", 4)
    two = [teacher.ids["Ana"], teacher.ids["Ben"]]
    for reason, fields in {
        "too_many_pupils": {"move_to": full.id},
        "class_put_away": {"move_to": away.id},
        "no_such_class": {"move_to": strangers.id},
        "bad_name": {},
        "no_such_pupil": {"new_class": "6A", "pupils": [*two, strangers.ids["Cy"]]},
    }.items():
        assert teacher.refused("move_pupils", **{"pupils": two, **fields}) == reason
    assert (len(teacher.ask()["class"]["pupils"]), len(class_names(teacher.tab))) == (3, 3)


def test_a_class_put_away_keeps_its_records_and_asks_nothing_of_its_pupils_until_it_is_back(house, teacher):
    work, game, ana = teacher.assign({}), Game(teacher), teacher.signed_in("Ana")
    before = waiting_for(ana.profile, house.hub)
    assert (before.code, before.work.id) == (game.code, work)
    assert teacher.ask("put_away_class")["class"]["put_away"]
    assert waiting_for(ana.profile, house.hub).is_empty
    assert ana.say("start", mode="assignment", assignment=work)["type"] == "error"
    play(ana)
    assert teacher.solved("Ana") == 1
    assert teacher.tab.ask("classes", week="this")["weeks"] == {}
    for type in ("assign", "add_pupils", "host"):
        assert teacher.refused(type, title="x", task={}, names=["Di"]) == "class_put_away"
    assert Teacher(house).ask()["class"]["name"] == "5A"
    assert teacher.ask("bring_back_class")["class"]["name"] == "5A 2"
    assert waiting_for(ana.profile, house.hub) == before


def test_a_room_that_was_open_when_its_class_was_put_away_begins_no_other_game(teacher):
    game = Game(teacher)
    game.with_card("Ana")
    game.lead("next")
    teacher.ask("put_away_class")
    game.lead("finish")
    assert game.host.refused("play_again") == "class_put_away"
    assert (game.board["phase"], len(teacher.games())) == ("over", 1)
    teacher.ask("bring_back_class")
    game.lead("play_again")


def test_classes_put_away_have_a_limit_and_expire_like_any(house, teacher, monkeypatch):
    monkeypatch.setattr(classes, "MOST_PUT_AWAY", 1)
    teacher.ask("put_away_class")
    assert Teacher(house).refused("put_away_class") == "too_many_put_away"
    late = time.time() + 390 * DAY
    assert {each.days_left for each in classes.taught_by(house.db.sql, "teacher", late)} == {90}


def test_the_table_has_the_class_pages_figures_for_the_week_from_monday(house, monkeypatch):
    def set_day(days):
        monkeypatch.setattr(time, "time", lambda: WEDNESDAY + days * DAY)

    def week(which):
        return teacher.tab.ask("classes", week=which)["weeks"][teacher.id]

    set_day(-3)
    teacher = Teacher(house, time_zone="UTC")
    play(teacher.signed_in("Cy"), 3)
    set_day(0)
    play(teacher.signed_in("Ana"), 2)
    play(teacher.signed_in("Ben"), hinted=True)
    assert week("this") == {"monday": "2031-03-10", "played": 2, "unaided": 2}
    assert week("last") == {"monday": "2031-03-03", "played": 1, "unaided": 3}
    set_day(4)  # on a Sunday, the class page's seven days are the same week
    figures = [each["figures"] for each in teacher.ask("class_pupils", show="week")["pupils"]]
    assert week("this")["unaided"] == sum(each["unaided"] for each in figures) == 2
    set_day(5)
    assert (week("this")["played"], week("last")["played"]) == (0, 2)
