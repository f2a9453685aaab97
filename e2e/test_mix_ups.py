"""A child under the wrong name: preventing it with the list of names, and mending it afterwards."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE, Network
from e2e.room import join, make_class, open_class_room, open_room, tap_name
from e2e.test_accessibility import press

NAMES = "Ana\nBen\nCleo\nDev\nEsi\nFinn\nGus"
BOXES = "buttons => buttons.map(button => [button.textContent, button.getBoundingClientRect().toJSON()])"


@pytest.fixture
def teacher(new_player):
    return new_player()


@pytest.fixture
def class_id(teacher):
    return make_class(teacher, NAMES)[0]


@pytest.fixture
def phone(new_player):
    return lambda: new_player(PHONE, has_touch=True)


def in_dialog(player, name):
    return player.page.get_by_role("dialog").get_by_role("button", name=name, exact=True)


def click_through(player, *names):
    for name in names:
        in_dialog(player, name).click()


def ask_for(pupil, code, name):
    pupil.open(f"/join/{code}", status=None).button(f"{name}, taken").tap()
    expect(pupil.page.get_by_role("dialog", name="Is this you?").locator(".whose")).to_have_text(name)
    pupil.button("Yes, that is me").tap()
    pupil.sees("Wait for the host")
    return pupil


def sees_in_report(page, *rows):
    """Each row's name and its right answers."""
    cells = page.get_by_role("group", name="Pupils").locator("tbody tr")
    expect(cells).to_have_text([re.compile(rf"^\s*{name}\s*{right}") for name, right in rows])


def test_a_name_that_is_taken_goes_grey_and_nothing_moves(teacher, class_id, phone):
    code, looking = open_class_room(teacher, class_id), phone()
    names = looking.open(f"/join/{code}", status=None).page.locator(".name-list button")
    expect(names).to_have_count(7)
    looking.page.evaluate("document.fonts.ready")
    before = names.evaluate_all(BOXES)
    tap_name(phone(), code, "Ben")
    expect(looking.page.locator(".taken")).to_have_accessible_name("Ben, taken")
    assert names.evaluate_all(BOXES) == before
    looking.page.locator(".taken").tap()
    looking.button("Cancel").tap()
    looking.button("Cleo").tap()
    expect(looking.page.locator(".own-name")).to_have_text("Cleo")
    teacher.sees("2 players")


def test_a_new_device_gets_her_own_seat_with_one_tap_of_the_teachers(teacher, phone):
    code = open_class_room(teacher, make_class(teacher, "Ana Li\nAna Roy\nBen")[0])
    old, new = tap_name(phone(), code, "Ana L."), phone()
    teacher.button("Start").click()
    old.solve()
    for label in ("Scores", "Next round"):
        teacher.button(label).click()
    old.sees_cards(3, 3, 8, 8)
    controls = teacher.page.locator(".actions button")
    before = [box for _, box in controls.evaluate_all(BOXES)]
    ask_for(new, code, "Ana L.")
    expect(teacher.page.locator(".knock")).to_contain_text("Ana")
    assert [box for _, box in controls.evaluate_all(BOXES)] == before
    teacher.button("Yes").click()
    old.sees(re.compile(r"This device is no longer playing as Ana L\.$"))
    expect(teacher.page.locator(".knock")).to_have_count(0)
    new.solve()
    teacher.sees("1 of 1 solved it")
    old.button("Ben").tap()
    old.sees("You were not here for this hand.")
    expect(old.page.locator(".ribbon")).to_have_count(0)
    teacher.button("Final scores").click()
    new.sees("2/2")


def test_asking_for_a_name_can_be_taken_back_or_refused_at_the_desk(teacher, class_id, phone):
    code = open_class_room(teacher, class_id)
    ana, other = tap_name(phone(), code, "Ana"), phone()
    ask_for(other, code, "Ana")
    teacher.sees("On a new device?")
    other.button("Cancel").tap()
    other.sees("Tap your name")
    expect(teacher.page.locator(".knock")).to_have_count(0)
    teacher.open(f"/class?code={code}&desk=1", status=None)
    ask_for(other, code, "Ana")
    press(teacher, teacher.button("No"))
    other.sees("Your teacher said no")
    other.button("Ben").tap()
    expect(other.page.locator(".own-name")).to_have_text("Ben")
    expect(other.page.get_by_text("Your teacher said no")).to_be_hidden()
    expect(ana.page.locator(".own-name")).to_have_text("Ana")


def test_a_double_click_answers_only_the_first_who_asks(teacher, class_id, phone):
    code = open_class_room(teacher, class_id)
    for name in ("Ana", "Ben"):
        tap_name(phone(), code, name)
    teacher.button("Start").click()
    first, second = (ask_for(phone(), code, name) for name in ("Ana", "Ben"))
    teacher.press("l")
    teacher.sees("2 waiting to join")
    teacher.press("Escape")
    teacher.button("Yes").dblclick(delay=60)
    first.sees_status("playing")
    expect(teacher.page.locator(".knock")).to_contain_text("Ben")
    second.sees("Wait for the host")


def test_who_played_this_during_a_game_by_keyboard(teacher, class_id, phone):
    code = open_class_room(teacher, class_id)
    ben = tap_name(phone(), code, "Ana")
    teacher.button("Start").click()
    ben.solve()
    for label in ("Scores", "Next round"):
        teacher.button(label).click()
    ben.sees_cards(3, 3, 8, 8)
    teacher.press("l")
    for label in ("Ana", "Who played this?", "1 Solved it", "Ben"):
        press(teacher, in_dialog(teacher, label))
    teacher.sees("The hands played as Ana from round 1 on go to Ben.")
    for label in ("Move the hands", "Done"):
        press(teacher, in_dialog(teacher, label))
    ben.solve()
    ben.sees("Ben")
    teacher.button("Final scores").click()
    ben.sees("2/2")
    teacher.open(teacher.page.get_by_role("link", name="Report").get_attribute("href"), status=None)
    sees_in_report(teacher.page, ("Ben", "2 / 2"))


def play_both_rounds(teacher, pupil):
    teacher.button("Start").click()
    pupil.solve()
    for label in ("Scores", "Next round"):
        teacher.button(label).click()
    pupil.sees_cards(3, 3, 8, 8)
    pupil.solve()
    for label in ("Final scores", "Play again"):
        teacher.button(label).click()
    teacher.button("Start").wait_for()


def test_who_played_this_after_play_again_from_the_class_page(teacher, class_id, phone):
    play_both_rounds(teacher, tap_name(phone(), open_class_room(teacher, class_id), "Ana"))
    network = Network(teacher.page)
    teacher.open(f"/classes?id={class_id}&tab=games", status=None).button("Who played this?").click()
    click_through(teacher, "Ana", "2 Solved it", "Cleo")
    teacher.sees("The hands played as Ana from round 2 on go to Cleo.")
    network.loses_reply_to = "who_played"
    click_through(teacher, "Move the hands")
    with teacher.page.context.expect_page() as opened:
        teacher.page.get_by_role("dialog").get_by_role("link", name="Report").click()
    sees_in_report(opened.value, ("Ana", "1 / 1"), ("Cleo", "1 / 1"))
    first, second = network.copies_of("who_played")
    assert first["once"] == second["once"]
    click_through(teacher, "Done")
    teacher.sees("2 players · 2 rounds")


def test_the_report_leads_there_and_nobody_asks_before_it_deletes(teacher, phone):
    pupil = phone()
    name = join(pupil, open_room(teacher))
    play_both_rounds(teacher, pupil)
    teacher.open("/class", status=None).page.get_by_role("link", name="Report").click()
    report = teacher.page.url
    teacher.page.get_by_role("link", name="Who played this?").click()
    click_through(teacher, name, "2 Solved it")
    in_dialog(teacher, "Nobody").dblclick()
    teacher.sees(f"The hands played as {name} from round 2 on are deleted.")
    click_through(teacher, f"Delete the hands of {name}", "Done")
    teacher.page.goto(report)
    sees_in_report(teacher.page, (name, "1 / 1"))


def test_a_latecomer_is_scored_on_her_own_rounds(teacher, phone):
    early, late = phone(), phone()
    code = open_room(teacher)
    join(early, code)
    teacher.button("Start").click()
    early.sees_status("playing")
    early.type_answer("1+1+2+6")  # so that the round counts, however soon it ends
    early.page.locator(".complaint").wait_for()
    for label in ("End round", "Scores", "Next round"):
        teacher.button(label).click()
    early.sees_cards(3, 3, 8, 8)
    late.open(f"/join/{code}").solve()
    late.sees_status("solved")
    for label in ("End round", "Final scores"):
        teacher.button(label).click()
    late.sees("1/1")
    early.sees("0/2")


def test_a_taken_name_cannot_be_a_partner(teacher, class_id, phone):
    code = open_class_room(teacher, class_id, game="Teams")
    tap_name(phone(), code, "Ana")
    ben = tap_name(phone(), code, "Ben")
    ben.button("Share this device").tap()
    expect(in_dialog(ben, "Ana, taken")).to_be_disabled()
    in_dialog(ben, "Ana, taken").tap(force=True)
    in_dialog(ben, "Cleo").tap()
    expect(ben.page.locator(".own-name")).to_have_text("Ben & Cleo")


def test_the_host_changes_a_partners_typed_name(teacher, phone):
    pupil = phone()
    name = join(pupil, open_room(teacher, "Players may type their names", game="Teams"))
    pupil.button("Share this device").tap()
    pupil.page.locator("#partner-name").fill("Silly")
    pupil.press("Enter")
    teacher.button(f"{name} & Silly").click()
    teacher.page.get_by_label("Partner").fill("Sam")
    teacher.press("Enter")
    expect(pupil.page.locator(".own-name")).to_have_text(f"{name} & Sam")
