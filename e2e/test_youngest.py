"""A child who cannot read, by touch."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE, middle
from e2e.test_accessibility import violations
from webapp.store.database import DATABASE

# Voices arrive late, as in Chromium.
SPEECH = """
    const speech = Object.assign(new EventTarget(), {
        voices: [], said: [], getVoices: () => speech.voices, cancel: () => (speech.said = []),
        speak: ({ text, voice }) => speech.said.push([voice.name, text]),
        gain(voice) { speech.voices.push(voice); speech.dispatchEvent(new Event('voiceschanged')); },
    });
    Object.defineProperty(window, 'speechSynthesis', { value: speech });
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""
INFANT = "/?pack=make-10&cards=3,7,6"


@pytest.fixture
def child(new_player):
    return new_player(PHONE, has_touch=True)


def tap(player, selector):
    player.page.locator(selector).tap()


def test_the_signs_stay_on_a_dropped_pair_until_one_is_tapped(child):
    signs = child.open("/?cards=3,4,8,9").page.locator(".corners span:visible")
    for let_go in (lambda: child.press("Escape"), lambda: child.page.touchscreen.tap(*middle(child.note))):
        child.drag(8, None, 3, touch=True)
        expect(signs).to_have_count(4)
        let_go()
        expect(signs).to_have_count(0)
    child.drag(8, None, 3, touch=True)
    tap(child, '[data-corner="-"]')
    child.sees_cards(5, 4, 9)
    expect(signs).to_have_count(0)


def test_the_clock_and_the_box_come_with_a_first_win(new_player):
    player = new_player().open("/?cards=4,6")
    expect(player.clock).to_be_hidden()
    expect(player.box).to_be_hidden()
    player.drag(4, "*", 6)
    player.button("Next hand").click()
    expect(player.clock).to_be_visible()
    expect(player.box).to_be_visible()


def test_a_first_miss_offers_a_smaller_start_which_is_then_her_own(child):
    page = child.open("/").page
    offer, places = page.locator(".offer"), "all => all.map(each => each.getBoundingClientRect().toJSON())"
    fixed = page.locator(".board, .dock, .actions")
    before = fixed.evaluate_all(places)
    expect(offer).to_have_count(0)
    tap(child, "[data-action=skip]")
    expect(offer).to_be_visible()
    assert fixed.evaluate_all(places) == before
    assert violations(page) == []
    offer.tap()
    for _visit in range(2):
        expect(page.locator("[data-op]:visible")).to_have_text(["+", "−"])
        expect(offer).to_have_count(0)
        child.open("/")


def test_auto_offers_the_pack_below_in_the_same_picture(child):
    child.open("/?pack=tables")
    for _miss in range(6):
        if child.page.locator(".offer").count():
            break
        child.press("g")
        child.sees_status("over")
        child.deals_on(lambda: child.press("Escape", "n"))
    child.button("Try “Up to 20”").tap()
    expect(child.page.locator("[data-action=rules]")).to_contain_text("Up to 20")
    expect(child.page.locator(".offer")).to_have_count(0)


def test_an_infant_meets_no_refusal_no_clock_and_no_box(new_player):
    child = new_player(has_touch=True).open(INFANT)
    child.drag(3, None, 7, touch=True)
    expect(child.page.locator(".corners span:visible")).to_have_text(["+", "−"])
    tap(child, '[data-corner="-"]')
    child.sees_cards(4, 6)
    child.drag(4, "+", 6, touch=True)
    child.sees_status("solved")
    expect(child.note).to_have_text("Right!")
    child.deals_on(child.page.locator(".outcome button").tap)
    child.press("t")
    expect(child.clock).to_be_hidden()
    expect(child.box).to_be_hidden()


def test_the_speaker_needs_a_local_voice_in_the_pages_language(child):
    page = child.page
    page.add_init_script(SPEECH)
    speaker, gain = child.button("Read aloud"), "voice => speechSynthesis.gain(voice)"
    with page.expect_response("**/speaker.js"):
        child.open(INFANT)
    page.evaluate(gain, {"name": "far", "lang": "en-US", "localService": False})
    page.evaluate(gain, {"name": "French", "lang": "fr-FR", "localService": True})
    tap(child, "[data-action=hint]")
    expect(page.locator(".tip")).to_be_visible()
    expect(speaker).to_have_count(0)
    page.evaluate(gain, {"name": "near", "lang": "en-GB", "localService": True})
    speaker.tap()
    speaker.tap()
    goal, hint = page.evaluate("speechSynthesis.said")
    assert goal == ["near", "Make 10"]
    assert "plus" in hint[1] or "minus" in hint[1]
    assert violations(page) == []


def class_and_key(teacher, server):
    made = teacher.ask("new_class", name="1A", pupils="Ana\nBen")["class"]
    with closing(sqlite3.connect(server.folder / "data" / DATABASE)) as sql:
        (key,) = sql.execute("SELECT key FROM profiles WHERE id = ?", (made["pupils"][0]["id"],)).fetchone()
    return {"class": made["id"]}, key


def test_with_nothing_waiting_a_pupils_table_waits_for_no_other_request(child):
    _about, key = class_and_key(child.server.client(), child.server)
    with child.page.expect_event("load", lambda page: key not in page.url):
        child.open(f"/me/{key}", status=None).button("Yes, that is me").tap()
    child.page.route("**/{landing.js,waiting.js,waiting.json}", lambda _route: None)
    expect(child.open("/").cards).to_have_count(4)


def test_a_pupil_lands_on_what_her_class_has_waiting(child):
    page, teacher = child.page, child.server.client()
    about, key = class_and_key(teacher, child.server)
    teacher.ask("assign", title="Week 1", task={}, **about)
    page.clock.install()
    child.open(f"/me/{key}", status=None).button("Yes, that is me").tap()
    large = page.locator(".landing .primary")
    expect(large).to_have_text("From your teacher: Week 1")
    assert violations(page) == []
    expect(page.locator("#menu [href='/teach']")).to_have_count(0)
    child.button("Practice").tap()
    expect(page.locator(".offer")).to_have_text("From your teacher: Week 1")
    teacher.ask("class_pack", pack="make-10", **about)
    page.clock.fast_forward(4000)
    expect(page.locator("body")).to_have_attribute("data-setup", re.compile("make-10"))
    expect(page.locator("[data-op]:visible")).to_have_count(4)
    tap(child, "[data-action=skip]")
    expect(page.locator(".given")).to_be_visible()
    hand = child.values
    code = teacher.ask("host", **about)["room"]["code"]
    page.clock.fast_forward(4000)
    expect(page.locator(".offer")).to_have_attribute("href", f"/join/{code}")
    assert child.values == hand
    child.more("Give up")
    child.button("Done").or_(child.button("Next step")).wait_for()
    child.press("Escape")
    expect(page.locator(".outcome .primary")).to_have_text("Play with your class")
    for path in ("/join", "/"):
        child.open(path, status=None)
        expect(large).to_have_attribute("href", f"/join/{code}")
    large.tap()
    expect(page.locator(".own-name")).to_have_text("Ana")


def test_a_slow_answer_still_calls_a_pupil(child):
    page, teacher, held = child.page, child.server.client(), []
    about, key = class_and_key(teacher, child.server)
    with page.expect_event("load", lambda page: key not in page.url):
        child.open(f"/me/{key}", status=None).button("Yes, that is me").tap()
    page.clock.install()
    with page.expect_request_finished(lambda request: "waiting.json" in request.url):
        child.open("/")
    teacher.ask("assign", title="Week 1", task={}, **about)
    page.route("**/waiting.json", lambda route: held.append(route))
    with page.expect_request("**/waiting.json"):
        page.clock.fast_forward(4000)
    page.clock.fast_forward(10_000)
    held[0].continue_()
    expect(page.locator(".offer")).to_have_text("From your teacher: Week 1")
