"""The faces of a device's other players, under a result."""

from playwright.sync_api import expect

from e2e.tour import tool

COUNT_FIRST_FACES = """() => new MutationObserver(() => {
  if (document.querySelector(".daily.over"))
    window.firstFaces ??= document.querySelectorAll(".family li").length;
}).observe(document.body, { childList: true, subtree: true })"""


def skip_the_three(player):
    player.open("/daily?pack=tables", status=None).button("Start").click()
    player.page.evaluate(COUNT_FIRST_FACES)
    for hand in (1, 2, 3):
        player.sees(f"{hand} / 3")
        player.button("Skip").click()
        player.deals_on(player.page.locator("dialog .primary").click)
    player.sees("Keep playing")


def test_the_faces_come_with_the_result_and_a_skip_has_one_name(new_player):
    player = new_player()
    skip_the_three(player)
    tool(player, "settings")
    player.button("New player").click()
    with player.page.expect_event("load"):
        player.page.locator("#new-name").press("Enter")
    skip_the_three(player)
    assert player.page.evaluate("firstFaces") == 1
    expect(player.page.locator(".why-not")).to_have_text(["Skipped"] * 3)
