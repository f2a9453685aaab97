"""The line under a win, the moments, and a card back."""

from playwright.sync_api import expect

from e2e.player import PHONE
from e2e.room import join, open_room
from e2e.test_accessibility import violations

FIRST_PAGE = ["1,2,3,3", "1,3,3,3", "2,2,2,3", "2,2,3,3", "2,3,3,3", "3,3,3,3"]


def win(player, cards):
    player.open(f"/?cards={cards}").solve()
    expect(player.page.locator(".earned")).to_contain_text("point")


def test_a_win_says_what_it_earned_and_a_rank_follows_her_under_the_next_hand_until_seen(new_player):
    player = new_player(PHONE)
    page, line, moment = player.page, player.page.locator(".earned"), player.page.locator(".moment")
    page.clock.install()
    win(player, "2,4,6,12")
    page.reload()
    expect(line).to_contain_text("+3 pointsNew in your albumUsually")
    player.button("Find the others").click()
    player.solve(way=1)
    player.sees("A new way!")
    expect(line).to_be_empty()
    win(player, "2,4,6,12")
    expect(line).not_to_contain_text("album")
    win(player, "3,3,8,8")
    expect(moment).to_contain_text("Shuffler")
    player.deals_on(player.button("Next hand").click)
    expect(moment).to_be_visible()
    lowest = max(box["y"] + box["height"] for box in (card.bounding_box() for card in player.cards.all()))
    assert moment.bounding_box()["y"] >= lowest
    page.clock.run_for(3500)
    expect(moment).to_have_count(0)
    win(player, "3,3,8,8")
    expect(moment).to_have_count(0)


def test_a_page_filled_in_a_room_shows_at_its_end_and_gives_a_back_to_play_with(new_player):
    teacher, player = new_player(), new_player(PHONE)
    page = player.page
    for cards in FIRST_PAGE[:-1]:
        win(player, cards)
    page.evaluate("localStorage.clear()")  # as in another browser, which has no old rank to tell of
    join(player, open_room(teacher, hands=FIRST_PAGE[-1]))
    teacher.button("Start").click()
    player.solve()
    teacher.button("Final scores").click()
    expect(page.locator(".top .moment")).to_contain_text("A new card back!")
    assert violations(page) == []
    player.open("/progress", status=None).page.get_by_role("button", name="Top card 3").press("Enter")
    player.button("Use this card back").press("Enter")
    player.sees("In use")
    assert violations(page) == []
    with page.expect_response("**/backs/3.svg") as drawing:
        player.open("/?cards=2,4,6,12")
    assert drawing.value.ok
    assert "backs/3.svg" in page.locator(".place").first.evaluate(
        "at => getComputedStyle(at).backgroundImage"
    )
