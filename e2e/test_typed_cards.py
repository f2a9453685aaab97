"""Cards of every kind, as they are picked in the solver and pasted in a list."""

import re

from playwright.sync_api import expect


def test_the_solvers_pad_makes_negatives_fractions_and_decimals(new_player):
    page = new_player().open("/solve", status=None).page
    for name in ["3", "Change the last card’s sign", "Fractions", "one half", "Decimals", "0.5", "8"]:
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#solve-cards")).to_have_value("-3 1/2 0.5 8")
    expect(page.locator(".solutions")).to_contain_text("−3")
    page.reload()
    expect(page.locator("#solve-cards")).to_have_value("-3 1/2 0.5 8")


def test_a_linked_hand_of_terms_is_shown_as_it_would_be_typed(new_player):
    page = new_player().open("/solve?cards=2n@4,n+3@4,5,6", status=None).page
    expect(page.locator("#solve-cards")).to_have_value("2n n+3 5 6 n=4")
    page.get_by_role("button", name="Take back a card").click()
    page.get_by_role("button", name="4", exact=True).click()
    expect(page.locator("#solve-cards")).to_have_value("2n n+3 5 4 n=4")
    expect(page.locator(".solutions")).to_contain_text("2n")


def test_a_list_keeps_its_cards_and_targets_from_the_link_to_the_table(new_player):
    teacher = new_player().open("/projector?pack=tables&hands=1.5,4,4=24_2.5,4,2=20")
    teacher.button("Options").click()
    teacher.button("Your own hands").click()
    box = teacher.page.locator("#own-hands")
    expect(box).to_have_value("1.5 4 4 = 24\n2.5 4 2 = 20")
    expect(teacher.page.locator(".list-grid .verdict").last).to_contain_text(
        re.compile(r"2\.5.*= 20.*way", re.S)
    )
    box.fill("2n 3 5 n=4 = 16\n9 2 1 = 17")
    expect(teacher.page.locator(".list-grid .verdict").last).to_contain_text(re.compile("= 17.*1 way", re.S))
    teacher.button("Use these hands").click()
    expect(teacher.page).to_have_url(re.compile("hands=2n%404,3,5%3D16_9,2,1%3D17"))
