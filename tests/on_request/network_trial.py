"""A lesson on a laptop whose address changes, with a real network and real QR codes.

It needs root on Linux, with iproute2, zbar-tools and poppler-utils. Give pytest this file alone to run it.
"""

import re
import subprocess

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from e2e.player import LAPTOP, PHONE
from e2e.room import make_class_by_form, open_class_room, open_room
from e2e.test_accessibility import violations
from tests.harness import TWENTYFOUR, Server
from tests.on_request.school_network import SchoolNetwork

FIRST, SECOND, NOBODYS = "192.168.24.10", "192.168.24.77", "192.168.24.99"
HOTSPOT = ("172.20.10.2", "172.20.10.3", "172.20.10.4")
SOON = {"timeout": 20_000}  # an unanswered ping takes twice as long to show that a pupil has gone


@pytest.fixture
def lesson(tmp_path):
    """The teacher, and two pupils who have not been to the game yet."""
    with sync_playwright() as playwright, SchoolNetwork(playwright, tmp_path) as school:
        laptop = school.machine("laptop", FIRST)
        with Server(tmp_path, command=[*laptop.prefix, *TWENTYFOUR]) as server:
            teacher = school.person_at(laptop, LAPTOP, server.url)
            teacher.server = server
            tablets = [school.machine(f"tablet{n}", f"192.168.24.2{n}") for n in (1, 2)]
            yield teacher, *(school.person_at(tablet, PHONE) for tablet in tablets)
        assert school.errors == []


def codes_in(picture):
    scanning = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", picture]
    return subprocess.run(scanning, capture_output=True, text=True, check=True).stdout.split()


def code_on_screen(teacher):
    teacher.page.wait_for_function("() => [...document.querySelectorAll('.qr')].some(qr => qr.complete)")
    teacher.page.screenshot(path=(picture := teacher.server.folder / "screen.png"))
    (link,) = codes_in(picture)
    return link


def printed_card(teacher, class_id, key):
    """The link in the QR code of the card that has this key."""
    folder, page = teacher.server.folder, teacher.page.context.new_page()
    page.goto(f"{teacher.url}/classes/{class_id}/cards")
    page.pdf(path=folder / "cards.pdf", format="A4")
    page.close()
    subprocess.run(
        ["pdftoppm", "-r", "150", "-gray", "-png", "-singlefile", "cards.pdf", "cards"],
        cwd=folder,
        check=True,
    )
    (link,) = [link for link in codes_in(folder / "cards.png") if link.replace("-", "").endswith(key)]
    return link


def scan(pupil, link):
    """Returns once the page is ready for a change of address."""
    with pupil.page.expect_response("**/moved/ticket"):
        pupil.page.goto(link)
    return pupil


def sign_in(pupil, link):
    scan(pupil, link)
    with pupil.page.expect_response("**/moved/ticket"):
        pupil.button("Yes, that is me").click()


def type_address(pupil, address):
    pupil.page.locator("#new-address").fill(address)
    pupil.press("Enter")


def follow(pupil, address):
    with pupil.page.expect_response("**/moved/ticket"):
        type_address(pupil, address)
    assert pupil.page.url.startswith(f"http://{address.partition(':')[0]}:")


def away(teacher):
    return teacher.page.locator("[data-seat].away")


def test_a_class_keeps_its_seats_scores_and_sign_ins_at_a_new_address(lesson):
    teacher, ana, ben = lesson
    class_id, keys = make_class_by_form(teacher)
    card = printed_card(teacher, class_id, keys[0])
    with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        ana.page.context.new_page().goto(card)
    code = open_class_room(teacher, class_id)
    teacher.button("Let other devices join").click()
    link = code_on_screen(teacher)
    assert link == f"http://{FIRST}:{teacher.server.port}/join/{code}"
    sign_in(ana, card)
    scan(ana, link).sees("Waiting for the host")
    scan(ben, link).button("Ben").click()
    teacher.sees("2 players")
    teacher.button("Start").click()
    ana.solve()
    teacher.sees("1 of 2 have solved it")

    teacher.machine.take_address(SECOND)
    teacher.sees("The address has changed.")
    teacher.sees("Paused")
    expect(away(teacher)).to_have_count(2, **SOON)
    assert code_on_screen(teacher) == link.replace(FIRST, SECOND)
    type_address(ana, NOBODYS)
    ana.sees("The game is not there.")
    assert violations(teacher.page) == violations(ana.page) == []
    for pupil in (ana, ben):
        follow(pupil, SECOND)
    expect(away(teacher)).to_have_count(0)
    expect(teacher.page.locator("[data-seat]")).to_have_count(2)
    teacher.button("Close").click()
    teacher.button("Resume").click()
    teacher.sees("1 of 2 have solved it")
    ben.solve()
    for pupil, name in ((ana, "Ana"), (ben, "Ben")):
        expect(pupil.page.locator(".hero", has_text=name).locator(".ribbon")).to_have_text(
            re.compile("^ *[1-9]")
        )
    ana.page.goto(link.replace(FIRST, SECOND).replace(f"/join/{code}", "/me?own"))
    ana.sees("Ana")

    teacher.open(f"/classes?id={class_id}", status=None).sees("The printed cards have the old address")
    assert printed_card(teacher, class_id, keys[0]) == card.replace(FIRST, SECOND)
    teacher.page.reload()
    teacher.page.locator(".today").wait_for()
    expect(teacher.page.get_by_text("The printed cards")).to_have_count(0)


def test_guests_follow_to_a_hotspot_through_no_network_and_a_restart(lesson):
    teacher, *pupils = lesson
    open_room(teacher)
    teacher.button("Let other devices join").click()
    link = code_on_screen(teacher)
    names = [scan(pupil, link).page.locator(".own-name").inner_text() for pupil in pupils]
    teacher.machine.take_address(None)
    teacher.sees("No network was found")
    expect(teacher.page.locator(".qr")).to_have_count(0)
    teacher.server.kill()
    teacher.server.start()
    for person, address in zip(lesson, HOTSPOT, strict=True):
        person.machine.take_address(address)
    teacher.sees("The address has changed.")
    assert code_on_screen(teacher) == link.replace(FIRST, HOTSPOT[0])
    for pupil, name in zip(pupils, names, strict=True):
        follow(pupil, HOTSPOT[0])
        expect(pupil.page.locator(".own-name")).to_have_text(name)
    teacher.sees("2 players")
    expect(away(teacher)).to_have_count(0)


def test_pupils_who_scan_the_new_code_get_their_seats_back_by_one_press(lesson):
    teacher, *pupils = lesson
    open_class_room(teacher, make_class_by_form(teacher)[0])
    teacher.button("Let other devices join").click()
    link = code_on_screen(teacher)
    for pupil, name in zip(pupils, ("Ana", "Ben"), strict=True):
        scan(pupil, link).button(name).click()
    teacher.sees("2 players")
    teacher.button("Start").click()
    pupils[0].solve()
    teacher.sees("1 of 2 have solved it")
    teacher.machine.take_address(SECOND)
    teacher.sees("The address has changed.")
    link = code_on_screen(teacher)
    for pupil, name in zip(pupils, ("Ana", "Ben"), strict=True):
        scan(pupil, link).button(f"{name}, taken").click()
        pupil.button("Yes, that is me").click()
    teacher.button("Give 2 pupils their seats back").click()
    expect(away(teacher)).to_have_count(0)
    teacher.button("Close").click()
    teacher.button("Resume").click()
    teacher.sees("1 of 2 have solved it")
    pupils[1].solve()
    pupils[1].sees("Ben")


def test_practice_goes_on_with_no_room_and_the_same_address_needs_no_typing(lesson):
    teacher, ana, _ = lesson
    class_id, keys = make_class_by_form(teacher)
    card = printed_card(teacher, class_id, keys[0])
    teacher.open(f"/classes?id={class_id}", status=None).button("Let other devices join").click()
    expect(teacher.page.locator(".closed")).to_have_count(0)
    sign_in(ana, card)
    ana.sees_status("playing")
    hand = ana.values
    teacher.machine.take_address(None)
    teacher.sees("No network was found")
    ana.page.locator("#new-address").wait_for()
    teacher.machine.take_address(FIRST)
    ana.page.locator("#new-address").wait_for(state="detached")
    teacher.machine.take_address(SECOND)
    teacher.sees(f"This computer's address is now {SECOND}")
    follow(ana, f"{SECOND}:{teacher.server.port}/join")
    ana.sees_cards(*hand)
    ana.page.goto(f"http://{SECOND}:{teacher.server.port}/me?own")
    ana.sees("Ana")
