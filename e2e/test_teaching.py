import re

from playwright.sync_api import expect

from e2e.player import PHONE


def test_find_the_others(new_player):
    player = new_player().open("/?cards=1,1,2,6")
    player.type_answer("2(1+1)6")
    expect(player.note).to_contain_text("You have found 1 of the 2 ways.")
    player.button("Find the others").click()
    player.sees_status("playing")
    player.type_answer("6x2x(A+A)")
    expect(player.note).to_contain_text("again, rearranged")
    player.button("Find the others").click()
    player.sees_status("playing")
    player.press(*"1+2+3*4")
    expect(player.note).to_contain_text("found all 2 ways")


def test_three_hints_end_with_the_solution_played_out(player):
    player.press("h")
    expect(player.note).to_contain_text("Keep the 8.")
    player.press("h")
    expect(player.page.locator(".card.hinted")).to_have_count(2)
    player.press("h")
    player.sees_cards(24)
    player.sees_status("playing")
    player.press("ArrowLeft")
    expect(player.card("1/3")).to_be_visible()
    player.button("Next step").click()
    player.sees("Now it is your turn")
    expect(player.page.locator(".outcome button")).to_have_text(["Back", "Your turn"])
    player.button("Your turn").click()
    player.sees_cards(3, 3, 8, 8)


def test_giving_up_on_a_phone_shows_the_ways(new_player):
    player = new_player(PHONE).open("/?cards=1,1,2,6")
    player.more("Give up")
    expect(player.page.locator("button.way")).to_have_count(2)
    assert player.overflow() == 0


def test_custom_rules_are_remembered_travel_in_the_link_and_explain_a_forbidden_move(new_player):
    player = new_player().open("/")
    player.page.locator("[data-action=rules]").click()
    for name in ("Custom", "×", "÷"):
        player.button(name).click()
    player.page.get_by_role("switch", name="Steps may be negative").click()
    player.button("Done").click()
    expect(player.op("*")).to_be_hidden()
    expect(player.page).to_have_url(re.compile("operators="))
    link = player.page.url.removeprefix(player.url)
    expect(player.open("/").op("*")).to_be_hidden()
    friend = new_player().open(f"{link}&cards=3,8,9,10")
    friend.press(*"1-2")
    expect(friend.note).to_contain_text("3 − 8 is below zero")
    friend.sees_cards(3, 8, 9, 10)
    expect(friend.card(3)).to_have_attribute("aria-pressed", "true")


def test_rules_with_nothing_to_deal_are_refused_and_empty_levels_are_not_offered(player):
    player.page.locator("[data-action=rules]").click()
    player.button("Custom").click()
    (needed := player.page.get_by_role("switch", name="Only hands that need fractions")).click()
    player.sees("16 hands to deal")
    expect(player.button("Easy")).to_have_count(0)
    needed.click()
    player.button("×").click()
    player.button("÷").click()
    player.page.get_by_label("Target").fill("500")
    player.sees("No 4 cards from 1 to 13 make 500")
    expect(player.button("Done")).to_have_count(0)


def test_no_solution_button(new_player):
    player = new_player().open("/?cards=7,7,7,7&impossible=1")
    player.button("No solution").click()
    player.sees("it cannot be done")


def test_five_cards_and_another_target(new_player):
    player = new_player(PHONE).open("/?cards=1,2,3,4,K&target=23")
    assert player.overflow() == 0
    player.press(*"1+2+3+4+5")
    player.sees_status("solved")


def test_a_bad_link_says_why_and_deals_anyway(new_player):
    player = new_player().open("/?cards=3,3,8,<b>")
    expect(player.note).to_contain_text("“<b>” is not a card")


def test_the_solver_lists_ways_and_hands_over_to_the_table_without_a_reload(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open("/solve", status=None)
    player.page.evaluate("window.samePage = true")
    for rank in "3388":
        player.button(rank).click()
    player.sees("8÷(3−8÷3) = 24")
    player.button("Copy link").click()
    assert player.page.evaluate("navigator.clipboard.readText()") == f"{player.url}/solve?cards=3,3,8,8"
    player.page.get_by_role("link", name="Play this hand").click()
    player.sees_cards(3, 3, 8, 8)
    player.page.go_back()
    player.page.get_by_role("textbox", name="Cards").fill("7 7 7 7")
    player.press("Enter")
    player.sees("These cards cannot make 24")
    assert player.page.evaluate("window.samePage")


def test_a_linked_hand_outlasts_another_view_and_is_not_dealt_afresh_once_given_up(new_player):
    player = new_player().open("/?cards=1,2,3,4&target=10")
    player.press(*"1+2")
    player.go_to("Play", "Practice")
    expect(player.page).to_have_title("Practice · Twenty-Four")
    player.sees_cards(3, 3, 4)
    player.open().press("g")
    player.sees_status("over")
    player.page.reload()
    player.sees_status("over")


def test_a_views_styles_come_with_it_and_leave_with_it(player):
    clock = player.page.locator(".clock")
    usual = clock.evaluate("clock => getComputedStyle(clock).fontSize")
    player.go_to("Play", "Sprint")
    expect(player.page.locator(".lengths button").first).to_have_css("flex-direction", "column")
    expect(clock).not_to_have_css("font-size", usual)
    player.go_to("Play", "Practice")
    expect(clock).to_have_css("font-size", usual)
