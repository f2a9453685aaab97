"""A deleted class or pupil is gone from everywhere, and can be brought back whole."""

import json
import time

import pytest

from tests.live.days import Days
from tests.live.school import Game, Teacher, solve
from tests.live.test_classes import traces
from webapp.store import deleted, profiles, pupils, teachers

NOT_COMPARED = ("uptime", "calendar", "devices", "device_profiles", "sqlite_sequence", "invitations")


@pytest.fixture
def teacher(house):
    """Zebedee has played some of everything."""
    teacher = Teacher(house, pupils="Zebedee\nYolanda\nBen")
    teacher.colleague()
    teacher.work_id, game = teacher.assign({"count": 2}), Game(teacher)
    players = [
        game.with_card("Zebedee", "her tablet"),
        game.tapped("Yolanda", "a tablet"),
        game.guest("visitor"),
    ]
    game.lead("next")
    for tab in players:
        solve(tab)
    teacher.game, teacher.room, zeb = game.id, game, players[0]
    game.lead("finish")
    zeb.ask("start", mode="assignment", assignment=teacher.work_id)
    solve(zeb)
    zeb.ask("start", mode="sprint", seconds=60)
    house.wait(4)
    solve(zeb)
    house.wait(61)
    zeb.ask("challenge", game="sprint")
    zeb.ask("start", mode="versus", friends=True)
    teacher.key = teacher.pupil("Zebedee")["key"]
    profiles.key_of(house.db.sql, "teacher")
    return teacher


def stored(house):
    """Every row, but for numbers that nothing refers to and the devices that hold seats."""
    sql, rows = house.db.sql, {}
    for (table,) in sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        skipped = {"holder", "used_at", "id" if table in ("attempts", "sprints") else ""}
        names = [row[1] for row in sql.execute(f"PRAGMA table_info({table})") if row[1] not in skipped]
        where = "WHERE name NOT NULL" if table == "profiles" else ""
        if table not in (*NOT_COMPARED, "expiring"):
            rows[table] = sorted(sql.execute(f"SELECT {', '.join(names)} FROM {table} {where}"), key=repr)
    return rows


def everything_shown(house, teacher):
    """Every tab, sheet and printed page."""
    tab, about = house.tab("teacher"), {"class": teacher.id}
    replies = [
        *(tab.ask(each, **about) for each in ("class", "class_today", "class_work")),
        *(tab.ask("class_pupils", **about, show=each) for each in ("week", "all", "weeks", "tricks")),
        tab.ask("class_pupil", **about, pupil=teacher.ids["Yolanda"]),
        tab.ask("class_work", **about, assignment=teacher.work_id),
        tab.ask("seats", game=teacher.game),
        tab.ask("classes", week="this") | {"deleted": 0},
    ]
    ends = ("/cards", "/key", "/parents", ".csv", "/hands.csv", f"/work/{teacher.work_id}", ".xlsx")
    paths = [f"/classes/{teacher.id}{end}" for end in ends]
    paths += [f"/report/{teacher.game}{end}" for end in ("", ".csv", ".xlsx")]
    pages = {path: house.get("teacher", path, follow_redirects=True) for path in paths}
    assert [path for path, page in pages.items() if page.status_code != 200] == []
    return [*map(json.dumps, replies), *(pages[path].text for path in paths if ".xlsx" not in path)]


def after_one_round(house, options):
    teacher = Teacher(house, pupils="Ana\nBen\nCy\nDi\nEd")
    game = Game(teacher, **options)
    tabs = {name: game.tapped(name, f"at {name}") for name in teacher.ids}
    game.lead("next")
    for tab in tabs.values():
        solve(tab)
    return teacher, game


def shelf(teacher):
    return [(each["name"], each["days_left"]) for each in teacher.tab.ask("deleted")["deleted"]]


def delete(teacher, name, **more):
    if name == "5A":
        teacher.ask("delete_class", **more)
    else:
        teacher.ask("delete_pupil", pupil=teacher.ids[name], **more)
    return teacher.ids.get(name, teacher.id)


@pytest.mark.parametrize("names", [["Zebedee"], ["5A"], ["Zebedee", "5A"]])
def test_it_comes_back_whole(house, teacher, names):
    shown, rows = everything_shown(house, teacher), stored(house)
    gone = [delete(teacher, name) for name in names]
    assert house.tab().refused("key_owner", key=teacher.key) == "deleted_key"
    assert house.tab("her tablet").profile != teacher.ids["Zebedee"]
    assert [table for table, each in stored(house).items() if "Zebedee" in repr(each)] == ["deleted"]
    house.wait(61)  # nothing is swept away
    for which in reversed(gone):
        teacher.tab.ask("undelete", which=which)
    assert stored(house) == rows
    assert everything_shown(house, teacher) == shown
    assert house.tab().ask("key_owner", key=teacher.key)["class_name"] == "5A"
    assert len(house.tab("colleague").ask("classes")["classes"]) == 1


def test_meanwhile_all_is_shown_as_if_she_had_gone_for_good(house, teacher):
    before, which = everything_shown(house, teacher), delete(teacher, "Zebedee")
    meanwhile = everything_shown(house, teacher)
    teacher.tab.ask("delete_for_good", which=which)
    assert before != meanwhile == everything_shown(house, teacher)
    assert "Zebedee" not in "".join(meanwhile)
    assert traces(house, "Zebedee", which, teacher.key) == []


@pytest.mark.parametrize("how", ["at once", "from the shelf", "in time"])
def test_a_class_that_goes_for_good_takes_its_deleted_pupils(house, teacher, monkeypatch, how):
    delete(teacher, "Zebedee")
    delete(teacher, "5A", for_good=how == "at once")
    if how == "from the shelf":
        teacher.tab.ask("delete_for_good", which=teacher.id)
    if how == "in time":
        Days(house, monkeypatch).run(*range(32))
    assert traces(house, "Zebedee", "Yolanda", teacher.id, *teacher.ids.values()) == []
    assert teacher.tab.refused("undelete", which=teacher.id) == "not_deleted"


def test_the_days_are_counted_down(house, monkeypatch):
    days, teacher = Days(house, monkeypatch), Teacher(house)
    delete(teacher, "Ben")
    for day in range(31):
        days.run(day)
        assert shelf(teacher) == [("Ben", min(30, 31 - day))]


def test_only_the_owner_of_the_day_sees_or_touches_it(house, teacher):
    which = delete(teacher, "Zebedee")
    for device in ("colleague", "stranger"):
        tab = house.tab(device)
        assert (tab.ask("deleted")["deleted"], tab.ask("classes")["deleted"]) == ([], 0)
        assert {tab.refused(each, which=which) for each in ("undelete", "delete_for_good")} == {"not_deleted"}
    teacher.ask("hand_over", teacher="colleague")
    assert shelf(teacher) == []
    house.tab("colleague").ask("undelete", which=which)


def test_a_deleted_class_has_no_room_or_invitation_and_its_link_stays_ended(house, teacher):
    invitation, code = teacher.ask("invite_colleague")["invitation"], teacher.room.code
    delete(teacher, "5A")
    assert house.tab().refused("join", code=code) == "no_such_room"
    house.tab("other").ask("host")
    house.db.sql.execute("UPDATE rooms SET code = ? WHERE owner = 'other'", (code,))
    Teacher(house)
    teacher.tab.ask("undelete", which=teacher.id)
    assert teacher.ask()["class"]["name"] == "5A 2"
    assert teacher.games()[0]["code"] not in (None, code)
    assert house.tab().refused("invitation", invitation=invitation) == "no_such_invitation"


def test_she_fits_into_a_class_that_has_gone_on(house, teacher):
    which = delete(teacher, "Zebedee")
    teacher.ask("add_pupils", pupils="Zebedee")
    teacher.ask("delete_assignment", assignment=teacher.work_id)
    work = teacher.assign({})
    (other := house.tab("other")).ask("start", mode="sprint", seconds=60)  # it takes her sprint's number
    house.wait(4)
    solve(other)
    house.wait(61)
    teacher.tab.ask("undelete", which=which)
    assert [each["name"] for each in teacher.ask()["class"]["pupils"] if each["id"] == which] == ["Zebedee 2"]
    zeb = teacher.signed_in("Zebedee")
    assert [each["id"] for each in zeb.ask("facts")["homework"]] == [work]
    assert len(zeb.ask("progress")["sprints"]) == 1


@pytest.mark.parametrize("options", [{}, {"teams": 2}, {"tournament": True}], ids=str)
def test_she_comes_back_to_a_game_that_is_under_way(house, options):
    teacher, game = after_one_round(house, options)
    which = delete(teacher, "Ana")
    house.wait(1)
    game.lead("next")
    teacher.tab.ask("undelete", which=which)
    assert game.with_card("Ana").state["room"]["me"]["name"] == "Ana"
    game.lead("finish")
    assert game.right_answers()["Ana"] == 1


@pytest.mark.parametrize("first", ["pupil", "class"])
@pytest.mark.parametrize("first_back", ["pupil", "class"])
def test_her_part_in_an_earlier_class_comes_back_in_any_order(house, teacher, first, first_back):
    later, zeb = Teacher(house), teacher.ids["Zebedee"]
    teacher.ask("edit_pupil", pupil=zeb, move_to=later.id)
    rows = stored(house)
    for each in sorted(("pupil", "class"), key=first.__ne__):
        later.ask("delete_pupil", pupil=zeb) if each == "pupil" else teacher.ask("delete_class")
    for each in sorted(("pupil", "class"), key=first_back.__ne__):
        teacher.tab.ask("undelete", which=zeb if each == "pupil" else teacher.id)
    assert stored(house) == rows


def test_the_limits_hold_and_a_refusal_loses_nothing(house, teacher, monkeypatch):
    monkeypatch.setattr(deleted, "MOST_KEPT", 2)
    monkeypatch.setattr(pupils, "MOST_PUPILS", 2)
    zeb, other = delete(teacher, "Zebedee"), Teacher(house, pupils="Di")
    other.ask("delete_class")
    assert teacher.refused("delete_class") == "too_many_deleted"
    assert teacher.refused("delete_pupil", pupil=teacher.ids["Ben"]) == "too_many_deleted"
    monkeypatch.setattr(teachers, "MOST_CLASSES", 1)
    assert teacher.tab.refused("undelete", which=zeb) == "too_many_pupils"
    assert teacher.tab.refused("undelete", which=other.id) == "too_many_classes"
    assert shelf(teacher) == [("5A 2", 30), ("Zebedee", 30)]


@pytest.mark.parametrize("day", [0, 1])
def test_a_class_can_be_read_when_nothing_can_be_written(house, teacher, monkeypatch, day):
    Game(teacher).with_card("Ben")
    later = time.time() + day * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    house.restart()
    house.db.sql.execute("PRAGMA query_only = ON")
    assert "Zebedee" in "".join(everything_shown(house, teacher))
    assert house.tab("teacher").refused("rename_class", **{"class": teacher.id}, name="6B") == "not_saved"


def test_one_who_goes_for_good_leaves_no_name_in_an_earlier_class_that_is_deleted(house, teacher):
    later, zeb = Teacher(house), teacher.ids["Zebedee"]
    teacher.ask("edit_pupil", pupil=zeb, move_to=later.id)
    delete(teacher, "5A")
    later.ask("delete_pupil", pupil=zeb, for_good=True)
    assert traces(house, "Zebedee", teacher.key) == []
    teacher.tab.ask("undelete", which=teacher.id)
    assert "Zebedee" not in "".join(everything_shown(house, teacher))
    assert zeb not in repr(stored(house))


@pytest.mark.parametrize("options", [{}, {"teams": 2}], ids=str)
def test_she_comes_back_to_a_room_that_has_begun_another_game(house, options):
    teacher, game = after_one_round(house, options)
    which, first = delete(teacher, "Ana"), game.id
    game.lead("finish", "play_again")
    for name in ("Ben", "Cy", "Di"):
        game.with_card(name)
    game.lead("next")
    teacher.tab.ask("undelete", which=which)
    solve(game.with_card("Ana"))
    game.lead("finish")
    assert [game.right_answers(each)["Ana"] for each in (first, game.id)] == [1, 1]


def test_she_is_a_teacher_for_as_long_as_her_only_class_can_be_brought_back(house, monkeypatch):
    days, teacher = Days(house, monkeypatch), Teacher(house)
    key = teacher.tab.ask("profile")["key"]
    delete(teacher, "5A")
    teacher.tab.ask("remove_profile", profile="teacher")
    days.run(*range(31))
    assert house.get("laptop", "/me", method="POST", data={"key": key}).headers["X-Next"] == "/classes"
    page, tab = house.get("laptop", "/me").text, house.tab("laptop")
    assert ("data-teacher" in page, "data-stranger" in page) == (True, False)
    assert tab.ask("profile")["is_teacher"]
    assert house.get("laptop", "/backup.json").json["may_download"]
    tab.ask("undelete", which=teacher.id)
    tab.ask("delete_class", for_good=True, **{"class": teacher.id})
    assert not tab.ask("profile")["is_teacher"]


def test_a_colleague_is_no_stranger_while_the_class_is_deleted(house, teacher):
    delete(teacher, "5A")
    pages = [house.get(device, "/me").text for device in ("colleague", "somebody new")]
    assert ["data-stranger" in page for page in pages] == [False, True]


@pytest.mark.parametrize("name", ["Zebedee", "5A"])
def test_her_card_says_that_she_is_deleted_until_it_is_for_good(house, teacher, name):
    which = delete(teacher, name)
    reply = house.get("her tablet", "/me", method="POST", data={"key": teacher.key})
    assert (reply.status_code, "has been deleted" in reply.text) == (403, True)
    teacher.tab.ask("delete_for_good", which=which)
    assert house.tab().refused("key_owner", key=teacher.key) == "wrong_key"


def test_replacing_all_the_cards_ends_a_deleted_pupils_too(house, teacher):
    other = Teacher(house, pupils="Di")
    which, _ = delete(teacher, "Zebedee"), delete(other, "Di")
    teacher.ask("replace_cards")
    assert house.tab().refused("key_owner", key=teacher.key) == "wrong_key"
    listed = teacher.tab.ask("deleted")["deleted"]
    assert {each["name"]: each["has_card"] for each in listed} == {"Zebedee": False, "Di": True}
    teacher.tab.ask("undelete", which=which)
    assert house.tab().refused("key_owner", key=teacher.key) == "wrong_key"
    assert house.tab().ask("key_owner", key=teacher.pupil("Zebedee")["key"])["name"] == "Zebedee"


@pytest.mark.parametrize("end", ["brought back", "with her class", "with her deleted class", "expired"])
def test_her_key_is_not_kept_among_the_deleted_after(house, teacher, monkeypatch, end):
    days, which = Days(house, monkeypatch), delete(teacher, "Zebedee")
    assert deleted.has_key(house.db.sql, teacher.key)
    if end == "brought back":
        teacher.tab.ask("undelete", which=which)
    elif end == "with her class":
        delete(teacher, "5A", for_good=True)
    elif end == "with her deleted class":
        teacher.tab.ask("delete_for_good", which=delete(teacher, "5A"))
    else:
        days.run(*range(33))
    assert house.db.sql.execute("SELECT * FROM deleted_keys").fetchall() == []
