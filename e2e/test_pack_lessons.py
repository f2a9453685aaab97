"""The path follows the player's pack."""

from playwright.sync_api import expect

from e2e.player import PHONE


def test_an_infant_goes_from_the_path_through_her_lesson_to_her_pack(new_player):
    child = new_player(PHONE, has_touch=True).open("/learn", status=None)
    page = child.page
    child.sees("Next: First steps")
    child.button("Other packs").tap()
    page.get_by_role("button", name="Make 10").tap()
    child.sees("Next: Pairs to 10")
    expect(page.locator(".journey li")).to_have_count(4)
    page.get_by_role("link", name="Take away").tap()
    child.sees_status("playing")
    child.more("Give up")
    child.sees_status("over")

    page.goto(child.url + "/progress")
    child.sees("Your lesson")
    expect(page.locator(".album, .strengths")).to_have_count(0)
    expect(page.locator(".weeks th[scope=row]")).to_have_text(["Hands solved", "On your own"])
    page.locator(".hand-link").tap()
    child.sees("Make 10")
    expect(child.op("*")).to_be_hidden()

    # A stage that is chosen on the path opens, though another is under way.
    child.open("/learn", status=None).page.get_by_role("link", name="3 cards").tap()
    for _ in range(5):
        child.sees_status("playing")
        expect(child.cards).to_have_count(3)
        for left in (2, 1):
            if not page.locator("[data-card][aria-pressed=true]").count():
                child.cards.first.tap()
            child.op("+").tap()
            page.locator("[data-card]:not([aria-pressed=true])").first.tap()
            expect(child.cards).to_have_count(left)
        child.sees_status("solved")
        child.deals_on(lambda: child.press("n"))
    for _ in range(5):
        child.sees_status("playing")
        child.press("g")
        child.sees_status("over")
        child.deals_on(lambda: child.press("Escape", "n"))
    page.get_by_role("link", name="Play “Make 10”").tap()
    child.sees_status("playing")
    expect(child.op("*")).to_be_hidden()


def test_a_lessons_end_names_the_next_lesson_that_the_path_does(new_player):
    player = new_player().open("/learn?lesson=4x6&stage=3")
    for _ in range(5):
        player.solve()
        player.sees_status("solved")
        player.deals_on(player.page.locator("[data-action=next]").click)
    player.sees("Next: 4 × 6")  # its first two stages have no star
    player.page.get_by_role("link", name="All lessons").click()
    expect(player.page.locator(".learning .go")).to_have_text("Next: 4 × 6")
    player.button("Practise a trick").click()
    player.page.get_by_role("dialog").get_by_role("link", name="Overshoot").click()
    expect(player.page.locator(".goal")).to_contain_text("Overshoot")


def test_a_path_fits_a_small_phone_in_spanish(new_player):
    child = new_player((320, 568), locale="es").open("/learn", status=None)
    child.sees("Siguiente: Primeros pasos")
    assert child.overflow() == 0
    child.button("Otros mazos").click()
    child.page.get_by_role("button", name="Negativos").click()
    child.sees("Siguiente: Dos negativos")
    assert child.overflow() == 0
