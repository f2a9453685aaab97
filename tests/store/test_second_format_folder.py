"""Three weeks of a school's play that release 410999e wrote, beside what it showed of them. Rewrite neither.

Everything is asked through the socket and the pages. Figures that a later format corrects are left out:

- Sam alone has solved hands after their whole solution was shown, and failed a claim.
- A hand lost to the clock or to a rival counted as tried. Those who have one are marked `lost_a_race`.
- A latecomer's time in a report ran from the start of the round.
"""

import copy
import csv
import html
import io
import json
import logging
import re
import shutil
import time
from contextlib import closing
from functools import cached_property, partial
from pathlib import Path

import pytest
from msgspec.structs import asdict

from solver import Rules, solutions
from tests.live.house import House
from tests.live.school import listed, with_record
from webapp.app import create_app
from webapp.game.modes import MODES
from webapp.network import Network
from webapp.store import assignments
from webapp.store.database import DATABASE, KEY, Database

FIXTURE = Path(__file__).with_name("second-format-folder.sqlite3")
REWORDED = {"Passes": "Skips", "Passed": "Skipped", '"Assignment"': '"Work"'}
THEN = json.loads(
    re.sub(
        "|".join(REWORDED), lambda word: REWORDED[word[0]], FIXTURE.with_suffix(".json").read_text("utf-8")
    )
)
DEVICES, PLAYERS, CLASSES, REPORTS, GAMES = (
    THEN[part] for part in ("devices", "players", "classes", "reports", "games")
)
TIME, GAME, SOLVED, SECONDS, CARDS, LEVEL, HINTS, ANSWER = range(8)  # the columns of a history


class Folder:
    """A server on the folder, and the browsers that have used it."""

    def __init__(self, house):
        self.house, self.devices = house, dict(DEVICES)

    @cached_property
    def web(self):
        network = Network("127.0.0.1", 8024, listen=lambda _host: None)
        return create_app(self.house.hub, network).test_client(use_cookies=False)

    def tab(self, device):
        return self.house.tab(self.devices[device]["id"] if device in self.devices else device)

    def sign_in(self, name):
        """On a new device, which goes by the player's name."""
        reply = self.web.post("/me", data={"key": PLAYERS[name]["key"]})
        assert reply.status_code == 204
        cookie = reply.headers["Set-Cookie"].split(";")[0]
        self.devices[name] = {"cookie": cookie, "id": cookie.split("=")[1].split(".")[0]}
        return self.tab(name)

    def get(self, device, path):
        return self.web.get(path, headers={"Cookie": self.devices[device]["cookie"]})

    def page(self, device, path):
        reply = self.get(device, path)
        assert reply.status_code == 200
        return reply.get_data().decode("utf-8-sig")

    def rows(self, device, path):
        return list(csv.reader(io.StringIO(self.page(device, path))))[1:]

    def history(self, device):
        return [row[: ANSWER + 1] for row in self.rows(device, "/history.csv")]

    def resume(self, game):
        tab = self.tab(GAMES[game]["device"])
        tab.ask(**GAMES[game]["opening"])
        return tab

    def listed(self, class_name, kind):
        return listed(lambda type, **fields: self.about(class_name, type=type, **fields), kind)

    def about(self, class_name, device="laptop", type="class", **fields):
        return self.tab(device).ask(type, **{"class": CLASSES[class_name]["view"]["id"], **fields})

    def until(self, tab, *statuses):
        for _ in range(200):
            if tab.state["status"] in statuses:
                return tab.state
            self.house.wait(0.5)
        raise AssertionError(f"still {tab.state['status']}")


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """The folder after its first start, with the date held at a minute after it was last written."""
    path = tmp_path_factory.mktemp("upgraded")
    (path / KEY).write_bytes(bytes.fromhex(THEN["cookie_key"]))
    shutil.copy(FIXTURE, path / DATABASE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "time", lambda: THEN["now"])
        Database(path).close()
    return path


@pytest.fixture
def folder(upgraded, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(time, "time", lambda: THEN["now"])
    with closing(Database(shutil.copytree(upgraded, tmp_path / "data"))) as db:
        yield Folder(House(db))
    assert [each.message for each in caplog.get_records("call") if each.levelno >= logging.WARNING] == []


def part_like(now, then):
    """Without the fields that were not kept, or have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: part_like(now[name], then[name]) for name in then if name in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(part_like, now, then))
    return now


def assert_kept(now, then):
    assert part_like(now, then) == then


def without(whole, *names):
    return {name: value for name, value in whole.items() if name not in names}


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def refusal(tab, type, **fields):
    tab.reply_to(json.dumps({"type": type, **fields}))
    return tab.heard[-1].get("reason")


def solve(tab):
    deal = tab.state["deal"]
    reply = tab.ask("answer", text=str(solutions(deal["cards"], Rules(**deal["rules"]))[0]))
    assert reply["type"] == "state"
    return reply


def play_out(tab):
    """Solves every hand that is left, and returns their cards."""
    hands = []
    while tab.state["status"] != "over":
        assert len(hands) < 15
        hands.append(sorted(tab.state["deal"]["cards"]))
        if solve(tab)["status"] == "solved" or (tab.state["mode"], tab.state["status"]) == (
            "challenge",
            "waiting",
        ):
            tab.ask("next")
    return hands


def added(history, name):
    """The rows that a player's history has gained. It must have lost none."""
    rows = list(history)
    for row in PLAYERS[name]["history"]:
        rows.remove(row)
    return rows


# Who there is


def test_every_cookie_finds_its_players(folder):
    for device, then in DEVICES.items():
        names = [each["name"] for each in folder.tab(device).ask("profiles")["profiles"]]
        assert names == then["players"], device
        if names[0] in PLAYERS:
            assert len(folder.history(device)) == len(PLAYERS[names[0]]["history"]), device


def test_every_key_signs_in_but_one_that_was_replaced(folder):
    for name, then in PLAYERS.items():
        assert_kept(folder.sign_in(name).ask("profile"), then["profile"])
    assert folder.web.post("/me", data={"key": THEN["replaced_key"]}).status_code == 403


@pytest.mark.parametrize(
    ("device", "teacher"), [("shared tablet", "Ms Okafor"), ("library tablet", "Mr Lind")]
)
def test_a_tablet_does_not_lead_back_to_the_teacher_who_left_it(folder, device, teacher):
    """One signed out, and a pupil signed in after the other."""
    assert refusal(folder.tab(device), "switch_profile", profile=PLAYERS[teacher]["id"]) == "no_such_profile"
    assert folder.get(device, f"/classes/{CLASSES['5A']['view']['id']}.csv").status_code == 404


def test_nor_does_it_once_his_last_class_has_gone(folder, caplog):
    class_id = CLASSES["5A"]["view"]["id"]
    folder.tab("laptop").ask("delete_class", **{"class": class_id})
    assert caplog.messages == [f"A teacher deleted class {class_id}"]
    caplog.clear()
    tablet = folder.tab("library tablet")
    assert PLAYERS["Mr Lind"]["id"] not in [each["id"] for each in tablet.ask("profiles")["profiles"]]


def test_the_colleague_has_one_class_and_the_open_invitation_gives_the_other_once(folder):
    colleague = folder.tab("colleague's laptop")
    assert [each["name"] for each in colleague.ask("classes")["classes"]] == ["5A"]
    assert not folder.about("5A", "colleague's laptop")["class"]["is_owner"]
    assert colleague.ask("accept_invitation", invitation=THEN["invitation"])["class"]["name"] == "6B"
    late = folder.tab("another laptop")
    assert refusal(late, "accept_invitation", invitation=THEN["invitation"]) == "no_such_invitation"


# Histories


@pytest.mark.parametrize("name", [name for name in PLAYERS if name != "Sam"])
def test_a_player_keeps_their_history_and_progress(folder, name):
    tab, then = folder.sign_in(name), PLAYERS[name]
    assert sorted(folder.history(name)) == sorted(then["history"])
    progress = without(then["progress"], "levels")  # no page shows them
    if then["lost_a_race"]:
        weeks = {week: without(progress[week], "hands") for week in ("this_week", "last_week")}
        progress = without(progress, "tricks", "missed", "missed_count") | weeks
    if name in ("Max", "Tom"):  # they played sets, which can be replayed and so no longer tell a pace
        progress["this_week"] = without(progress["this_week"], "middling_ms")
    assert_kept(tab.ask("progress"), progress)
    # The menu had a streak of its own, and counted only the album's hands.
    facts = without(then["facts"], "collected") | {"streak": progress["streak"]}
    if name == "Ben":  # a lesson counted only whole stages, and he is two hands into his second
        facts["homework"] = [each | {"done": 7} if each["id"] == 2 else each for each in facts["homework"]]
    assert_kept(tab.ask("facts"), facts)
    assert {lesson: stars for lesson, stars in tab.ask("lessons")["stars"].items() if any(stars)} == then[
        "stars"
    ]
    assert_kept(tab.ask("lists")["lists"], then["lists"])


def test_a_guest_keeps_their_history_and_a_tapped_name_leaves_none_on_the_device(folder):
    for device, then in DEVICES.items():
        if "history" in then:
            # Hands of the round that is under way may count already.
            under_way = ("2030-03-20", "[2,4,6,12]")
            now = [row for row in folder.history(device) if (row[TIME][:10], row[CARDS]) != under_way]
            assert sorted(now) == sorted(then["history"]), device


def test_hands_that_were_shown_or_falsely_claimed_stay_in_the_history(folder):
    def certain(row):
        is_plain = row[SOLVED] == "1" and row[HINTS] != "3"  # the third hint is the whole solution
        return row if is_plain else [row[column] for column in (TIME, GAME, CARDS, LEVEL, HINTS)]

    now, then = folder.history("Sam's tablet"), PLAYERS["Sam"]["history"]
    assert sorted(map(certain, now)) == sorted(map(certain, then))


# Classes


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_keeps_its_pupils_and_their_record(folder, name):
    def certain(pupil):
        if pupil["name"] == "Sam":
            pupil = without(pupil, "solved", "weeks")
        elif PLAYERS[pupil["name"]]["lost_a_race"]:
            pupil = without(pupil, "weeks")  # the spreadsheet has those solved
        # A suggested group depends on everyone's skill, and only 5A has raced.
        return pupil if pupil["is_group_chosen"] or name == "6B" else without(pupil, "group")

    view, then = folder.about(name)["class"], CLASSES[name]
    assert_kept(view, without(then["view"], "weeks", "assignments", "games"))
    assert_kept(folder.listed(name, "game"), then["view"]["games"])
    assert_kept(folder.listed(name, "work"), [without(each, "task") for each in then["view"]["assignments"]])
    for work in then["view"]["assignments"]:
        assert_kept(asdict(assignments.task_of(folder.house.db.sql, view["id"], work["id"])), work["task"])
    ask = partial(folder.about, name, "laptop")
    assert ask("class_pupils", show="weeks")["weeks"][::-1] == then["view"]["weeks"]
    assert_kept([with_record(ask, each) for each in view["pupils"]], list(map(certain, then["pupils"])))


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_keeps_its_spreadsheet_and_its_printed_pages(folder, name):
    then, path = CLASSES[name], f"/classes/{CLASSES[name]['view']['id']}"
    heading, *old_rows = then["csv"]

    def certain(row):
        cells = dict(zip(heading, row, strict=False))
        if row[0] == "Sam":
            return row[0]
        if PLAYERS[row[0]]["lost_a_race"]:
            cells = without(cells, "Hands played", *(each for each in heading if "percent" in each))
        return cells if name == "6B" else without(cells, "Group")

    assert list(map(certain, folder.rows("laptop", f"{path}.csv"))) == list(map(certain, old_rows))
    cards, children = folder.page("laptop", f"{path}/cards"), folder.page("laptop", f"{path}/parents")
    for pupil, page, figures in zip(
        then["pupils"], children.split("<article")[1:], then["parents"], strict=True
    ):
        assert pupil["key"].replace("-", " ") in cards
        assert pupil["name"] in page
        shown = re.findall(r"<li><b>(\d+)</b>(?!Right first)", page)
        # A nought for lesson stars is no longer printed.
        assert pupil["name"] == "Sam" or shown == [n for at, n in enumerate(figures) if (at, n) != (3, "0")]


@pytest.mark.parametrize(
    ("name", "title"), [(name, title) for name in CLASSES for title in CLASSES[name]["work"]]
)
def test_work_keeps_its_report(folder, name, title):
    then = CLASSES[name]["work"][title]
    now = folder.about(name, type="class_work", assignment=then["id"])["report"]
    shares = {each["pupil"]: each for each in then["shares"]}
    if (sam := PLAYERS["Sam"]["id"]) in shares:
        shares[sam] = without(shares[sam], "solved")
    if title == "Three eights":  # format 2 counted only whole stages, and Ben is two hands into his second
        shares[PLAYERS["Ben"]["id"]] = {**shares[PLAYERS["Ben"]["id"]], "done": 7}
    assert len(now["shares"]) == len(shares)
    assert_kept({each["pupil"]: each for each in now["shares"]}, shares)
    assert_kept({**now, "id": now["work"]["id"]}, without(then, "shares"))


# Rooms


def test_a_teacher_keeps_the_rooms_that_are_for_no_class(folder):
    assert_kept(folder.tab("laptop").ask("rooms")["rooms"], THEN["rooms"])


@pytest.mark.parametrize("title", REPORTS)
def test_a_room_keeps_its_report(folder, title):
    then, path = REPORTS[title], f"/report/{REPORTS[title]['id']}"
    heading, *old_rows = then["csv"]

    def certain(row):
        cells = without(dict(zip(heading, row, strict=False)), "Date")  # which is by this machine's time zone
        if row[0] == then.get("latecomer"):
            return without(cells, "Round 2 (2 4 6 12): Seconds")
        return without(cells, "Skips", "Round 1 (1 1 3 8): Result") if row[0] == "Sam" else cells

    assert list(map(certain, folder.rows(then["device"], f"{path}.csv"))) == list(map(certain, old_rows))
    page = folder.page(then["device"], path)
    assert all(text in words(page) for text in (title, *(row[0] for row in old_rows)))
    assert then["played_at"] in page
    assert re.findall(r"<li><b>(\d+)</b>", page) == then["team_points"]
    assert list(map(list, re.findall(r"<b>(\d+)</b> / (\d+)", page))) == then["right_answers"]
    assert folder.get("Ana's tablet", path).status_code == 404


def test_a_tournament_keeps_its_certificates(folder):
    then = REPORTS["Club cup"]
    pages = folder.page("laptop", f"/report/{then['id']}/certificates").split("<article")[1:]
    for page, text in zip(pages, then["certificates"], strict=True):
        assert text in words(page)


def test_a_seat_that_was_removed_comes_back_with_its_answer(folder):
    host = folder.resume("teams, over")
    (removed,) = host.state["room"]["host"]["removed"]
    host.ask("let_in", seat=removed["seat"])
    assert ["Rude", "1"] in [
        row[:2] for row in folder.rows("laptop", f"/report/{REPORTS['Teams']['id']}.csv")
    ]


# Games under way


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_as_it_was_left(folder, game):
    now, then = copy.deepcopy((folder.resume(game).state, GAMES[game]["state"]))
    for entry in now.get("room", {}).get("host", {}).get("roster", []):
        entry["partners"] = [each["name"] for each in entry["partners"]]  # they were only names
    for entry in then.get("room", {}).get("host", {}).get("removed", []):
        entry.pop("team", None)  # no page showed it
    assert_kept(now, without(then, "streak"))  # a daily had one of its own


@pytest.mark.parametrize(
    ("game", "class_name", "title", "name", "left", "solved"),
    [
        ("work from a list", "5A", "Own hands", "Ben", 2, 3),
        ("work from the deck", "6B", "Six hands", "Gus", 3, 5),
        ("work by group", "5A", "Own level", "Di", 2, 4),
        ("lesson as work", "5A", "Three eights", "Ben", 8, 14),
    ],
)
def test_work_that_was_half_done_is_finished(folder, game, class_name, title, name, left, solved):
    assert len(play_out(folder.resume(game))) == left
    report = folder.about(class_name, type="class_work", assignment=CLASSES[class_name]["work"][title]["id"])[
        "report"
    ]
    (share,) = [each for each in report["shares"] if each["pupil"] == PLAYERS[name]["id"]]
    assert (share["status"], share["solved"]) == ("finished", solved)
    assert len(added(folder.history(GAMES[game]["device"]), name)) == left


def test_work_that_was_not_begun_is_done(folder):
    tab = folder.sign_in("Una")
    tab.ask("start", mode="assignment", assignment=CLASSES["5A"]["work"]["Own hands"]["id"])
    assert play_out(tab) == [[1, 2, 3, 4], [3, 3, 8, 8], [2, 4, 6, 12], [1, 5, 5, 5]]


def test_a_hand_of_practice_keeps_its_move_and_its_hint(folder):
    tab = folder.resume("practice")
    assert [card["value"] for card in tab.ask("undo")["cards"]] == ["1", "2", "3", "4"]
    solve(tab)
    tab.ask("next")
    (row,) = added(folder.history("home computer"), "Max")
    assert (row[SOLVED], row[CARDS], row[HINTS]) == ("1", "[1,2,3,4]", "1")


def test_a_lesson_goes_on_to_its_stars(folder):
    tab = folder.resume("lesson")
    assert len(play_out(tab)) == 8
    assert tab.ask("lessons")["stars"]["2x12"] == [2, 2, 3]


def test_a_set_goes_on_to_its_end(folder):
    tab = folder.resume("set")
    assert (play_out(tab), tab.state["marks"]) == ([[4, 6], [1, 3, 4, 6]], [True, False, True, True])


def test_the_daily_goes_on_with_the_hands_that_another_player_had(folder):
    tab = folder.resume("daily")
    others = [row for row in PLAYERS["Max"]["history"] if row[GAME] == "Daily five"][-3:]
    assert play_out(tab) == [json.loads(row[CARDS]) for row in others]
    assert_kept(tab.ask("facts"), {"daily": "done", "daily_solved": 4, "streak": 1})


def test_a_sprint_goes_on_to_a_new_best(folder):
    tab = folder.resume("sprint")
    for _ in range(4):
        solve(tab)
    assert folder.until(tab, "over")["solved"] == 6
    assert [run["score"] for run in tab.ask("progress")["sprints"]] == [3, 5, 6]


def test_the_projector_goes_back_and_on_through_its_list(folder):
    tab = folder.resume("projector")
    assert "2+4+6+12" in tab.ask("back")["ways"]
    assert [tab.ask("next")["deal"]["cards"] for _ in range(2)] == [[3, 3, 8, 8], [1, 5, 5, 5]]


@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("Tom", ["duel with the computer"]),
        ("Uma", ["duel of friends, Uma's phone", "duel of friends, Vic's phone"]),
        ("Wren", ["side by side, 0", "side by side, 1"]),
    ],
)
def test_a_duel_goes_on_to_five(folder, name, games):
    tab, *_ = map(folder.resume, games)
    for _ in range(3):
        folder.until(tab, "playing")
        solve(tab)
    assert_kept(tab.state, {"status": "over", "versus": {"mine": 5, "theirs": 1}})
    assert [row[SOLVED] for row in added(folder.history(GAMES[games[0]]["device"]), name)] == ["1"] * 3


def test_teams_go_on_from_the_middle_of_a_round_and_record_each_hand_once(folder):
    host = folder.resume("teams")
    kit, lou, mo, ned = (folder.resume(f"teams, club {number}") for number in (1, 2, 3, 4))
    solve(lou)
    ned.ask("skip")
    folder.house.wait(1)
    host.ask("next")
    for tab in (kit, lou, mo, ned):
        solve(tab)
    folder.house.wait(1)
    room = host.ask("next")["room"]
    assert (room["phase"], [team["points"] for team in room["teams"]]) == ("over", [300, 200])
    rows = folder.rows("laptop", f"/report/{REPORTS['Lunch club']['id']}.csv")
    assert [row[:2] for row in rows] == [["Kit", "3"], ["Lou", "3"], ["Mo", "3"], ["Ned", "1"]]
    assert "2×4×6×12 (makes 576)" in rows[1]
    today = [row for row in folder.history("club 1") if row[TIME].startswith("2030-03-20")]
    assert [row[CARDS] for row in today] == ["[1,2,3,4]", "[2,4,6,12]", "[1,5,5,5]"]


def test_a_tournament_goes_on_from_between_its_stages_to_a_champion(folder):
    host = folder.resume("tournament")
    devices = ("trolley 1", "Ana's tablet", "Ben's tablet", "Cy's tablet", "Di's tablet", "trolley 2")
    tabs, hands = [folder.resume(f"tournament, {device}") for device in devices], 0
    while host.ask("next")["status"] != "over":
        hands += 1
        assert hands < 12
        for tab in tabs:
            solve(tab)
            folder.house.wait(0.5)
        folder.house.wait(0.5)
    assert host.state["room"]["tournament"]["finalists"][0]["name"] == "Zoë"
    folder.sign_in("Zoë")  # she tapped her name, and the hands are hers all the same
    assert len(added(folder.history("Zoë"), "Zoë")) == hands


def test_a_class_plays_again_and_keeps_its_earlier_games(folder):
    host, ana = folder.resume("class game, over"), folder.resume("class game, over, a pupil")
    host.ask("play_again")
    host.ask("next")
    solve(ana)
    host.ask("finish")
    then = CLASSES["5A"]
    assert {game["id"] for game in folder.listed("5A", "game")} > {
        game["id"] for game in then["view"]["games"]
    }
    assert len(added(folder.history("Ana's tablet"), "Ana")) == 1


# Challenges


@pytest.mark.parametrize("kind", THEN["challenges"])
def test_a_challenges_link_opens_for_a_stranger_and_for_its_sender(folder, kind):
    then, stranger = THEN["challenges"][kind], folder.tab("a new phone")
    opening = {"mode": "challenge", "challenge": then["id"]}
    assert_kept(stranger.ask("start", **opening, look=True), then["seen"])
    assert (
        stranger.ask("start", **opening)["deal"]["cards"]
        == then["results"]["sender"]["run"]["laps"][0]["cards"]
    )
    assert_kept(folder.tab(then["device"]).ask("start", **opening)["results"], then["results"])


def test_a_challenge_goes_on_and_its_sender_sees_the_result(folder):
    assert play_out(folder.resume("challenge")) == [[1, 5, 5, 5], [4, 4, 10, 10]]
    sent = folder.tab("home computer").ask(**GAMES["challenge"]["opening"])["results"]
    assert {each["name"]: len(each["run"]["pace"]) for each in sent["takers"]} == {"Rae": 2, "Tom": 3}


def test_each_game_is_marked_as_under_way_just_as_this_release_would_mark_it(tmp_path):
    shutil.copy(FIXTURE, tmp_path / DATABASE)
    with closing(Database(tmp_path)) as db:
        hub = House(db).hub
        rows = db.sql.execute("SELECT profile, mode, about, is_under_way FROM games").fetchall()
        assert len(rows) == 23
        for profile, mode, about, is_under_way in rows:
            assert hub.game_of(profile, MODES[mode], about).is_under_way == is_under_way, mode
