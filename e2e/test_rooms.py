import re
import sys

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE
from e2e.room import join, open_room, seat_clients
from tests.harness import Server


def test_a_whole_game_with_a_late_join_and_a_reload(new_player):
    teacher, ann, ben, cat = new_player(), new_player(PHONE, has_touch=True), new_player(), new_player(PHONE)
    code = open_room(teacher)
    ann_name = join(ann, code)
    ben.open("/join", status=None).page.get_by_label("six digits").press_sequentially(code)
    teacher.sees("2 players")
    teacher.sees(ann_name)
    teacher.button("Start").click()
    ann.sees_status("playing")
    ann.drag(2, "*", 6, touch=True)
    ann.page.reload()
    ann.sees_cards(1, 1, 12)
    cat.open(f"/join/{code}")
    ann.press(*"1+2*4")
    ann.sees("Find another way")
    ben.type_answer("1+1+2*6")
    ben.type_answer("6x2x(1+1)")
    teacher.page.reload()
    teacher.sees("2 of 3 have solved it")
    cat.button("Skip").click()
    teacher.sees("1 way is still undiscovered")
    teacher.button(re.compile("2 found this")).click()
    teacher.sees_cards(24)
    teacher.page.locator("button.way.down").click()
    cat.sees("(1+1+2)×6")
    teacher.button("Wrong answers").click()
    teacher.sees("1+1+2×6 = 14")
    teacher.button("Scores").click()
    expect(teacher.page.locator(".wall-scores img")).to_have_count(3)  # naming two would point at the third
    teacher.sees("2 more to go")
    teacher.button("Next round").click()
    ann.sees_cards(3, 3, 8, 8)
    ann.solve()
    ann.sees_status("solved")
    teacher.button("End round").click()
    teacher.button("Final scores").click()
    expect(teacher.page.locator(".together b").first).to_have_text("3")
    ann.sees("2 points · Place 1")
    report = teacher.page.get_by_role("link", name="Report").get_attribute("href")
    teacher.button("Play again").click()
    teacher.sees("3 players")
    ann.sees("Waiting for the host")
    teacher.open(report, status=None).sees("8÷(3−8÷3)")


def test_hosting_and_playing_in_two_tabs_with_the_keypad(new_player):
    teacher = new_player(has_touch=True)
    open_room(teacher, "Pupils write the whole answer")
    with teacher.page.context.expect_page() as opened:
        teacher.page.get_by_role("link", name="Try it as a pupil").click()
    pupil = type(teacher)(opened.value, teacher.url)
    teacher.sees("your trial")
    teacher.button("Start").click()
    pupil.sees_status("playing")
    expect(pupil.box).to_have_attribute("placeholder", "Your whole answer")
    for key in "(1+1)*2*2":
        (pupil.card(key) if key.isdigit() else pupil.op(key) if key in "+*" else pupil.button(key)).tap()
    for key in (pupil.button("Delete"), pupil.card(6), pupil.button("Check")):
        key.tap()
    teacher.sees("1 of 1 solved it")


@pytest.mark.motion
def test_friends_on_phones_with_the_host_playing(new_player):
    host, friend = new_player(PHONE), new_player(PHONE)
    join(friend, open_room(host, "I am playing too"))
    host.button("Start").click()
    host.solve()
    host.sees_status("solved")
    assert host.overflow() == 0
    friend.solve(1)
    host.sees("Every way was found!")
    host.button("Scores").click()
    expect(host.page.locator(".leaders bdi")).to_have_count(2)
    host.button("Next round").click()
    host.solve()
    name = host.page.locator(".caption").inner_text()
    host.sees_status("solved")
    friend.button("Skip").click()
    host.button("Final scores").click()
    expect(friend.page.locator(".podium li").first).to_contain_text(name)


def test_renaming_joining_two_seats_and_removing(new_player):
    teacher, old, new = new_player(), new_player(PHONE), new_player(PHONE)
    code = open_room(teacher, "Players may type their names")
    join(old, code)
    old.page.get_by_label("Your name").fill("<i>Zoë</i>")
    old.press("Enter")
    spare_name = join(new, code)
    teacher.button("<i>Zoë</i>").click()
    dialog = teacher.page.get_by_role("dialog")
    dialog.get_by_label("Name").fill("Zoë")
    teacher.press("Enter")
    expect(dialog.get_by_role("heading")).to_have_text("Zoë")
    for label in ("Players", spare_name, "Who played this?", "Zoë", "Yes", "Done"):
        dialog.get_by_role("button", name=label, exact=True).click()
    expect(new.page.locator(".own-name")).to_have_text("Zoë")
    old.sees("Your seat has moved")
    teacher.button("Zoë").click()
    teacher.button("Remove from the room").click()
    teacher.sees("Zoë is out until you undo it")
    teacher.button("Remove from the room").click()
    new.sees("The host has removed you")


def test_a_wrong_code_says_so_and_not_you_frees_the_device(new_player):
    teacher, pupil = new_player(), new_player(PHONE)
    code = open_room(teacher)
    pupil.open("/join/000000", status=None).sees("No room has that code")
    pupil.page.get_by_label("six digits").fill(code)
    pupil.button("Not you?").click()
    pupil.button("Leave this seat").click()
    teacher.sees("Waiting for players")
    pupil.button("Join").click()
    teacher.sees("1 player")


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")
def test_letting_other_devices_join_holds_through_kill_9(new_player, tmp_path):
    # A second loopback address stands in for the classroom's network.
    pretend = """
from gevent import monkey; monkey.patch_all()
from webapp import cli, network
network.lan_addresses = lambda: ["127.0.0.2"]
cli.main()"""
    with Server(tmp_path, command=[sys.executable, "-c", pretend]) as server:
        teacher, pupil = (new_player(at=server) for _ in range(2))
        code = open_room(teacher)
        teacher.button("Let other devices join").click()
        teacher.sees(f"127.0.0.2:{server.port}/join")
        teacher.page.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
        pupil.url = f"http://127.0.0.2:{server.port}"
        join(pupil, code)
        teacher.button("Start").click()
        pupil.sees_status("playing")
        server.kill()
        server.start()
        pupil.solve()
        teacher.sees("1 of 1 solved it")


def test_the_options_can_change_in_the_lobby_and_a_closed_tab_finds_its_seat(new_player):
    teacher, pupil = new_player(), new_player(PHONE)
    name = join(pupil, open_room(teacher))
    teacher.button("Options").click()
    for label in ("5:00", "2 hands"):
        teacher.button(label).click()
    teacher.page.locator("#own-hands").fill("4 6 1 1")
    teacher.sees("1 hand")
    for label in ("Use these hands", "Close", "Start"):
        teacher.button(label).click()
    pupil.open("/join", status=None).button("Join").click()
    pupil.sees_cards(4, 6, 1, 1)
    expect(pupil.clock).to_have_text(re.compile("5:00|4:"))
    pupil.solve()
    pupil.sees(name)


def test_the_live_room_keeps_its_address_and_its_styles(new_player):
    teacher = new_player().open("/teach", status=None)
    for arrive in (teacher.page.locator("main a[href='/class']").click, teacher.page.reload):
        arrive()
        expect(teacher.page.locator(".opening")).to_be_visible()
        expect(teacher.page).to_have_url(f"{teacher.url}/class")
        expect(teacher.page.locator("link[data-styles=class]")).not_to_have_attribute("media", "not all")


@pytest.mark.parametrize(
    ("saved", "game", "sign"),
    [
        ({"tournament": True}, "Tournament", "This tournament takes"),
        ({"teams": 3}, "Teams", "Deal the teams"),
    ],
)
def test_options_that_were_saved_with_no_format_still_load(new_player, saved, game, sign):
    teacher = new_player().open("/class", status=None)
    teacher.page.evaluate("saved => localStorage['twentyfour.room-options'] = JSON.stringify(saved)", saved)
    open_room(teacher)
    teacher.sees(sign)
    teacher.open("/class", status=None)
    expect(teacher.page.locator(".presets [aria-pressed=true]")).to_contain_text(game)
    open_room(teacher, game="All together")
    expect(teacher.page.get_by_text(sign)).to_have_count(0)


def test_an_infant_in_a_room_gets_stars_and_no_list_of_ways(new_player):
    teacher, child = new_player(), new_player()
    code = open_room(teacher, hands="4,6&pack=make-10")
    join(child, code)
    seat_clients(teacher.server, code, 1)
    teacher.button("Start").click()
    child.sees_status("playing")
    child.drag(4, "+", 6)
    expect(child.note).to_have_text("Right!")
    expect(child.page.locator(".ways")).to_have_count(0)
