"""What is fetched on demand, on a poor line."""

from playwright.sync_api import expect

from e2e.room import join, open_room


def test_an_extra_that_fails_to_come_leaves_the_hand_alone(new_player):
    player = new_player(excused="ERR_FAILED")
    page = player.page
    page.route("**/{speaker,pack-offer}.js", lambda route: route.abort())
    player.open("/")
    for script, action in (("speaker", "hint"), ("pack-offer", "skip")):
        with page.expect_event("requestfailed", lambda request, name=script: name in request.url):
            page.locator(f"[data-action={action}]").click()
    player.deals_on(lambda: player.press("n"))
    assert page.locator("#connection").inner_text() == ""
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "navigate"


def test_a_racer_has_the_faces_before_the_clock_starts(new_player):
    teacher, pupil = new_player(), new_player()
    code = open_room(teacher, hands="-3,-8,1,1")
    with pupil.page.expect_response("**/pack-look.js"):
        join(pupil, code)
    teacher.button("Start").click()
    pupil.sees_cards(-3, -8, 1, 1)
    pupil.type_answer("(-3)*(-8)*1*1")
    expect(pupil.page.get_by_text("1 found this")).to_be_visible()
    expect(pupil.page.locator("a.trick")).to_have_count(0)
