"""Every figure follows from attempts, whatever happens to the pupil, the room or the server."""

import sqlite3
import time

import pytest

from tests.live.school import Game, Teacher, name_of, solve
from webapp.game.room.room import Room
from webapp.live import directory
from webapp.store import attempts, profiles

DAY = 86_400


@pytest.fixture
def teacher(house):
    return Teacher(house, pupils="Ana\nBen\nCy\nDi")


def later(monkeypatch, seconds):
    then = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: then)


def test_a_pupil_who_is_moved_and_moved_back_finishes_her_work(house, teacher, monkeypatch):
    work, ana = teacher.assign({"count": 2}), teacher.signed_in("Ana")
    ana.ask("start", mode="assignment", assignment=work)
    solve(ana)
    later(monkeypatch, 21 * DAY)
    newer = Teacher(house, pupils="Zed")
    teacher.ask("edit_pupil", pupil=teacher.ids["Ana"], move_to=newer.id)
    assert newer.pupil("Ana")["weeks"] == [[1, 1], None, None, None]
    assert ana.ask("facts")["homework"] == []
    newer.ask("edit_pupil", pupil=teacher.ids["Ana"], move_to=teacher.id)
    ana.ask("start", mode="assignment", assignment=work)
    ana.ask("next")
    solve(ana)
    shares = {each["pupil"]: each for each in teacher.report(work)["shares"]}
    assert [shares[teacher.ids["Ana"]][name] for name in ("status", "solved")] == ["finished", 2]


def test_a_lesson_that_is_set_twice_is_finished_twice_by_one_go(teacher):
    both, ana = [teacher.assign({"lesson": "3x8"}) for _ in range(2)], teacher.signed_in("Ana")
    ana.ask("start", mode="lesson", lesson="3x8")
    for _ in range(15):
        solve(ana)
        ana.ask("next")
    assert [(each["id"], each["finished"]) for each in teacher.work()] == [
        (work, 1) for work in reversed(both)
    ]


def test_a_host_who_joins_in_the_next_game_changes_no_earlier_report(house, new_class):
    room = new_class(1)
    trial, first = room.join("teacher"), room.board["host"]["id"]
    room.host.ask("next")
    solve(trial)
    for command in ("finish", "play_again"):
        room.host.ask(command)
    room.host.ask("configure", option="host_plays", on=True)
    assert list(house.rows("teacher", f"/report/{first}.csv")) == [name_of(room.pupils[0])]
    assert "me" in room.board


def test_a_colleague_who_is_removed_while_her_room_is_dealt_does_not_get_it(teacher, monkeypatch):
    colleague, begin = teacher.colleague(), Room.begin

    def begin_slowly(*arguments):
        teacher.ask("remove_colleague", teacher="colleague")
        return begin(*arguments)

    monkeypatch.setattr(Room, "begin", begin_slowly)
    assert colleague.refused("host", **{"class": teacher.id}) == "no_such_class"


def test_one_unreadable_piece_of_work_leaves_its_class_and_the_other_work(house, teacher):
    spoilt, sound = teacher.assign({}), teacher.assign({})
    house.db.sql.execute("UPDATE assignments SET task = '{' WHERE id = ?", (spoilt,))
    listed = teacher.work()
    assert [each["kind"] == "unreadable" for each in listed] == [False, True]
    ana = teacher.signed_in("Ana")
    assert ana.refused("start", mode="assignment", assignment=spoilt) == "no_such_assignment"
    assert ana.ask("start", mode="assignment", assignment=sound)["status"] == "playing"


def test_a_latecomers_time_and_rounds_begin_when_she_joins(house, teacher):
    game = Game(teacher)
    game.with_card("Ben")
    game.lead("next", "next", "next")
    house.wait(40)
    ana = game.with_card("Ana")
    house.wait(3)
    assert solve(ana)["room"]["me"]["ms"] == 3000
    game.lead("next")
    assert (ana.state["room"]["me"]["rounds"], game.report()["Ana"]["Rounds present"]) == (1, "1")


def test_hands_lost_to_a_clock_or_a_rival_do_not_lower_the_share_on_her_own(house):
    tab = house.tab()
    tab.ask("start", mode="sprint", seconds=60)
    house.wait(4)
    for _ in range(9):
        solve(tab)
    house.wait(61)
    tab.ask("start", mode="versus", opponent=6)
    house.wait(150)
    week = tab.ask("progress")["this_week"]
    assert (week["unaided"], week["solved"], week["tried"], week["hands"] > 10) == (9, 9, 9, True)


def test_solves_are_on_record_though_the_server_dies_and_nobody_reopens_the_room(house):
    teacher = Teacher(house, pupils="\n".join(f"Pupil {letter}" for letter in "ABCDEFGHI"))
    game = Game(teacher)
    *solvers, _ = map(game.with_card, teacher.ids)
    game.lead("next")
    for tab in solvers:
        solve(tab)
    house.restart()
    pupils = house.tab("teacher").ask("class_pupils", show="all", **{"class": teacher.id})["pupils"]
    assert [each["figures"]["solved"] for each in pupils] == [1] * 8 + [0]


def full_disk(*_, **__):
    fault = sqlite3.OperationalError("database or disk is full")
    fault.sqlite_errorcode = sqlite3.SQLITE_FULL
    raise fault


def test_a_right_answer_that_a_full_disk_refused_is_no_miss(house, teacher, monkeypatch):
    game = Game(teacher, hands="4 6")
    ana, _ = game.with_card("Ana"), game.with_card("Ben")
    game.lead("next")
    house.wait(10)
    with monkeypatch.context() as disk:
        disk.setattr(attempts, "add", full_disk)
        assert ana.refused("answer", text="4*6") == "disk_full"
    game.lead("next")
    assert [teacher.pupil(name)["weeks"][-1] for name in ("Ana", "Ben")] == [None, [0, 0]]
    assert ana.ask("progress")["missed_count"] == 0


def test_set_work_deals_a_hand_again_whose_answer_a_full_disk_refused(teacher, monkeypatch):
    work, ana = teacher.assign({"hands": "4,6_3,8"}), teacher.signed_in("Ana")
    ana.ask("start", mode="assignment", assignment=work)
    with monkeypatch.context() as disk:
        disk.setattr(attempts, "add", full_disk)
        ana.refused("answer", text="4*6")
    state = ana.ask("skip")
    assert (state["done"], state["deal"]["cards"]) == (0, [4, 6])


def test_a_tournament_left_at_a_reveal_hides_its_names_from_strangers_after_12_hours(teacher, monkeypatch):
    game = Game(teacher, tournament=True)
    for name in ("Ana", "Ben", "Cy"):
        game.with_card(name)
    looker = game.guest("guest")
    game.lead("next", "next")
    looker.ask("leave_seat")
    later(monkeypatch, 12 * 3600 + 60)
    assert game.house.tab("stranger").refused("join", code=game.code) == "room_finished"
    assert looker.refused("join", code=game.code, resume=True) == "room_finished"
    assert name_of(game.with_card("Di")) == "Di"


def test_a_deleted_pupils_name_is_gone_from_the_challenges_of_others(house, teacher):
    ana, friend = teacher.signed_in("Ana", "tablet"), house.tab("friend")
    ana.ask("start", mode="set", hands="4,6")
    solve(ana)
    ana.ask("next")
    link = ana.ask("challenge", game="set")["challenge"]
    assert "Ana" in str(friend.ask("start", mode="challenge", challenge=link))
    teacher.ask("delete_pupil", pupil=teacher.ids["Ana"])
    assert "Ana" not in str(friend.say("start", mode="challenge", challenge=link))
    teacher.tab.ask("delete_for_good", which=teacher.ids["Ana"])
    assert "Ana" not in "".join(house.db.sql.iterdump())


def test_each_class_has_its_own_cap_on_games(house, teacher, monkeypatch):
    monkeypatch.setattr(directory, "MOST_GAMES", 2)
    game = Game(teacher)
    game.with_card("Ana")
    game.lead("next", "finish", "play_again", "next", "finish")
    assert game.host.refused("play_again") == "too_many_rooms"
    assert teacher.colleague().refused("host", **{"class": teacher.id}) == "too_many_rooms"
    assert Game(Teacher(house)).board["phase"] == "lobby"


def test_a_deletion_that_stops_halfway_leaves_the_whole_class(house, teacher, monkeypatch):
    before, signed_out, sign_out = teacher.ask(), [], profiles.sign_out
    teacher.signed_in("Ana")

    def fails_at_the_third(sql, profile):
        signed_out.append(profile)
        return full_disk() if len(signed_out) == 3 else sign_out(sql, profile)

    monkeypatch.setattr(profiles, "sign_out", fails_at_the_third)
    assert teacher.refused("delete_class") == "disk_full"
    assert (teacher.ask(), house.tab("tablet of Ana").profile) == (before, teacher.ids["Ana"])
