"""Who may do what, for the socket and the pages alike."""

import time

import pytest

from tests.live.school import Game, Teacher, solve
from webapp.store import access, teachers

TEACHERS, OWNER = ("owner", "colleague"), ("owner",)
MAY = {
    **dict.fromkeys(("class", "rename_class", "add_pupils", "edit_pupil", "replace_cards"), TEACHERS),
    **dict.fromkeys(("assign", "delete_assignment", "delete_game", "seats", "who_played"), TEACHERS),
    **dict.fromkeys(("class_work", "close_work"), TEACHERS),
    **dict.fromkeys(("open a room", "run a room", "open its desk"), TEACHERS),
    **dict.fromkeys(("move a pupil", "delete_pupil", "delete_class"), OWNER),
    **dict.fromkeys(("invite_colleague", "remove_colleague", "share it with another", "hand_over"), OWNER),
    **dict.fromkeys(("move_pupils", "put_away_class", "bring_back_class"), OWNER),
    "leave_class": ("colleague",),
}


@pytest.fixture
def teacher(house):
    return Teacher(house, "owner")


@pytest.mark.parametrize("role", ["owner", "colleague", "pupil", "anyone"])
def test_the_whole_table(house, role, monkeypatch):
    monkeypatch.setattr(teachers, "MOST_CLASSES", 3 * len(MAY))  # each action gets classes of its own
    allowed = set()
    for action in MAY:
        teacher = Teacher(house, "owner")
        work, game = teacher.assign({}), Game(teacher)
        game.tapped("Cy", "a tablet")
        game.with_card("Ana", "pupil")
        teacher.colleague()
        teacher.colleague("third")
        own_class = Teacher(house, "anyone" if role == "pupil" else role).id
        about = {"class": teacher.id, "pupil": teacher.ids["Ben"], "assignment": work, "game": game.id}
        message = {
            "open a room": {"type": "host", "class": teacher.id},
            "run a room": {"type": "host", "code": game.code},
            "open its desk": {"type": "host", "code": game.code, "at_desk": True},
            "move a pupil": {"type": "edit_pupil", **about, "move_to": own_class},
            "move_pupils": {"type": action, **about, "pupils": [teacher.ids["Ben"]], "move_to": own_class},
            "share it with another": {"type": "invite_colleague", "class": own_class, "also": [teacher.id]},
            "close_work": {"type": action, **about, "assignments": [work]},
            "add_pupils": {"type": action, **about, "pupils": "Di"},
        }.get(action, {"type": action, **about})
        more = {"name": "x", "title": "x", "task": {}, "teacher": "third", "seat": 1, "to": "guest"}
        reply = house.tab(role).say(**message, **more)
        if reply["type"] != "error":
            allowed.add(action)
        assert reply.get("reason") in (None, "owner_only", "owner_stays", "no_such_class", "not_your_room")
    assert allowed == {action for action, roles in MAY.items() if role in roles}


@pytest.mark.parametrize(("role", "status"), [("owner", 200), ("colleague", 200), ("pupil", 404), ("x", 404)])
def test_the_pages_follow_it(house, teacher, role, status):
    game = Game(teacher)
    game.with_card("Ana", "pupil")
    teacher.colleague()
    pages = [f"/classes/{teacher.id}{end}" for end in ("/cards", "/key", "/parents", ".csv", ".xlsx")]
    pages += [f"/report/{game.id}", f"/report/{game.id}.csv"]
    assert {house.get(role, page).status_code for page in pages} == {status}


def test_any_teacher_runs_a_game_whose_opener_has_left(house, teacher):
    code = teacher.colleague().ask("host", **{"class": teacher.id})["room"]["code"]
    teacher.signed_in("Ana").ask("join", code=code)
    teacher.ask("remove_colleague", teacher="colleague")
    desk = house.tab("owner")
    desk.ask("host", code=code, at_desk=True)
    assert [each["name"] for each in desk.ask("next")["room"]["host"]["desk"]] == ["Ana"]


def test_a_report_on_work_opens_only_through_its_own_class(house, teacher):
    work, ana = teacher.assign({}), teacher.signed_in("Ana")
    ana.ask("start", mode="assignment", assignment=work)
    solve(ana)
    assert teacher.report(work)["shares"]
    assert Teacher(house, "other").report(work) is None


@pytest.mark.parametrize(("days", "reason"), [(6.9, None), (7.1, "no_such_invitation")])
def test_an_invitation_lasts_a_week(house, teacher, monkeypatch, days, reason):
    invitation, then = teacher.ask("invite_colleague")["invitation"], time.time() + days * 86_400
    monkeypatch.setattr(time, "time", lambda: then)
    assert house.tab("colleague").say("accept_invitation", invitation=invitation).get("reason") == reason


@pytest.mark.parametrize("leaves_by", ["signing out", "a pupil's signing in"])
def test_a_device_forgets_a_teacher_for_good(house, teacher, leaves_by):
    key, tablet = teacher.tab.ask("profile")["key"], house.tab("tablet")
    tablet.ask("edit_profile", name="Child")
    house.sign_in("tablet", "owner")
    if leaves_by == "signing out":
        tablet.ask("remove_profile", profile="owner")
    else:
        Teacher(house, "other").signed_in("Ana", "tablet")
    teacher.ask("delete_class")
    tablet = house.tab("tablet")
    assert "owner" not in [each["id"] for each in tablet.ask("profiles")["profiles"]]
    assert tablet.refused("switch_profile", profile="owner") == "no_such_profile"
    assert tablet.ask("profile")["key"] != key


@pytest.mark.parametrize(
    ("role", "keeps_open", "has_key_code", "is_carried", "has_backup"),
    [
        ("owner", True, False, False, True),
        ("colleague", True, False, False, False),
        ("pupil", False, False, True, False),
        ("anyone", False, True, True, False),
    ],
)
def test_documents_keys_and_backups(house, teacher, role, keeps_open, has_key_code, is_carried, has_backup):
    game = Game(teacher)
    game.with_card("Ana", "pupil")
    teacher.colleague()
    answers = {house.get(role, f"/access?{each}") for each in (f"class={teacher.id}", f"game={game.id}")}
    assert {each.headers["X-May-See"] for each in answers} == {"yes" if keeps_open else "no"}
    code = house.get(role, "/qr/me.svg?url=http://school.example", headers={"Host": "school.example"})
    assert code.status_code == (200 if has_key_code else 404)
    assert access.may_follow_ticket(house.db.sql, role) == is_carried
    assert (house.get(role, "/backup.json").json or {}).get("may_download", False) == has_backup
