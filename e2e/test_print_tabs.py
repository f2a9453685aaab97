"""A teacher's documents, left open on a tablet that she shares with pupils."""

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from e2e.room import as_client, make_class, open_room
from e2e.test_accessibility import violations


def in_new_tab(teacher, path):
    tab = Player(teacher.page.context.new_page(), teacher.url).open(path, status=None)
    expect(tab.page.locator("#print")).to_be_visible()
    return tab


def assert_blank(tab, *secrets):
    tab.sees("no longer signed in")
    expect(tab.page.locator("#paper")).to_have_count(0)
    assert not [secret for secret in secrets if secret in tab.page.content()]


def sign_in_unheard(tab, key):
    """No tab is told, as when they are all asleep."""
    assert tab.page.request.post(f"{tab.url}/me", form={"key": key}).ok


def test_every_document_goes_blank_when_she_signs_out(new_player):
    teacher = new_player()
    class_id, _ = make_class(teacher)
    code = open_room(teacher, game="Tournament")
    host = as_client(teacher)
    report = f"/report/{host.ask('host', code=code)['room']['host']['id']}"
    papers = [f"/classes/{class_id}/{name}" for name in ("cards", "key", "parents")]
    tabs = [in_new_tab(teacher, path) for path in (*papers, report, f"{report}/certificates")]
    teacher.open("/classes", status=None).button("Sign out of this device").click()
    teacher.button("I have it: go on").click()
    for tab in tabs:
        assert_blank(tab, "Ana<", "Ben<", class_id)
    assert violations(tabs[0].page) == []


def test_her_key_is_on_the_paper_in_black_and_alone(new_player):
    teacher = new_player()
    key = teacher.open(f"/classes/{make_class(teacher)[0]}/key", status=None).page.locator(".typed")
    expect(key).to_be_hidden()
    teacher.page.emulate_media(media="print")
    expect(key).to_be_visible()
    expect(key).to_have_css("color", "rgb(0, 0, 0)")
    expect(teacher.page.locator("#print")).to_be_hidden()


def test_the_cards_go_blank_when_a_pupil_signs_in_after_her(new_player):
    teacher = new_player()
    class_id, keys = make_class(teacher)
    tab = in_new_tab(teacher, f"/classes/{class_id}/cards")
    teacher.open(f"/me/{keys[0]}", status=None).button("Yes, that is me").click()
    teacher.button("I have it: go on").click()
    assert_blank(tab, "Ben<")


# Playwright keeps every page in view and out of the back-forward cache, so these send the browser's events.


def return_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def thaw(page):
    page.evaluate("document.dispatchEvent(new Event('resume'))")


def restore(page):
    for name in ("pagehide", "pageshow"):
        page.evaluate("name => dispatchEvent(new PageTransitionEvent(name, { persisted: true }))", name)


@pytest.mark.parametrize("wake", [return_to, thaw, restore])
def test_a_tab_that_slept_shows_nothing_until_it_knows_whose_the_device_is(new_player, wake):
    teacher = new_player(excused="ERR_")
    teacher.page.clock.install()
    _, keys = make_class(teacher)
    teacher.page.clock.pause_at(teacher.page.evaluate("Date.now() / 1000 + 1"))  # no timer may do the job
    card = teacher.page.locator(".sign-in").first
    teacher.page.context.set_offline(True)
    wake(teacher.page)
    teacher.sees("when the server can be reached")
    expect(card).to_be_hidden()
    teacher.page.context.set_offline(False)
    expect(card).to_be_visible()
    sign_in_unheard(teacher, keys[0])
    wake(teacher.page)
    assert_blank(teacher, "Ben<")


def test_a_tab_in_plain_view_notices_by_itself(new_player):
    teacher = new_player()
    teacher.page.clock.install()
    sign_in_unheard(teacher, make_class(teacher)[1][0])
    teacher.page.clock.fast_forward(10_000)
    assert_blank(teacher, "Ben<")
