"""The table of pupils and one pupil's page."""

from playwright.sync_api import expect

from e2e.player import PHONE
from e2e.test_accessibility import SIDEWAYS_SCROLL, SMALL_TARGETS, violations
from tests.pages.test_keys import sign_in


def play(server, key, right, missed):
    pupil = server.client(sign_in(server, None, key).headers["Set-Cookie"].split(";")[0])
    for at in range(right + missed):
        pupil.practise(1, 2, 3, 4) if at < right else pupil.practise(1, 1, 3, 8 + at % 2)
        pupil.ask("answer", text="1+2+3*4" if at < right else "1+1+3")
        pupil.solve() if at < right else pupil.ask("reveal")


def open_class(new_player, server, **options):
    """Ana has solved 8 of 14, Ben 2 of 2, and Cy has not played."""
    client = server.client()
    made = client.ask("new_class", name="5A", pupils="Ana\nBen\nCy")["class"]
    play(server, made["pupils"][0]["key"], 8, 6)
    play(server, made["pupils"][1]["key"], 2, 0)
    teacher = new_player(**options)
    name, _, value = client.cookie.partition("=")
    teacher.page.context.add_cookies([{"name": name, "value": value, "url": server.url}])
    return teacher.open(f"/classes?id={made['id']}&tab=pupils", status=None)


def test_the_table_sorts_by_shares_and_leads_to_her_page_and_back(new_player, server):
    teacher = open_class(new_player, server)
    page, names = teacher.page, teacher.page.locator(".pupils bdi")
    expect(page.locator(".whole-class")).to_contain_text("63% 10 of 16")
    expect(page.locator(".pupils tr", has=page.locator(".thin"))).to_contain_text(["Ben"])
    teacher.button("On their own").focus()
    teacher.press("Enter", "Enter")
    expect(names).to_have_text(["Ben", "Ana", "Cy"])
    page.get_by_role("link", name="Ana").press("Enter")
    expect(page.locator(".hand-card")).to_have_count(12)
    page.reload()
    teacher.button("More hands").click()
    expect(page.locator(".hand-card")).to_have_count(14)
    page.get_by_role("button", name="Brackets left out").click()
    expect(page.locator(".hand-card .wrong")).to_have_text(["1+2+3×4 = 15 Brackets left out"] * 8)
    teacher.button("All").click()
    expect(page.locator(".again-hands .small-hand")).to_have_count(2)
    teacher.button("Set these again").click()
    teacher.button("Set this work").click()
    teacher.sees("2 hands are already set as work.")
    expect(teacher.button("Set these again")).to_have_count(0)
    page.go_back()
    expect(names).to_have_text(["Ben", "Ana", "Cy"])
    page.get_by_label("What the table shows").select_option("Week by week")
    expect(page.locator(".pupils td:last-child")).to_contain_text(["8 of 14", "2 of 2", "No play"])


def test_on_a_phone_they_fit_and_hide_the_names(new_player, server):
    teacher = open_class(new_player, server, size=(320, PHONE[1]), has_touch=True)
    page = teacher.page

    def faults():
        return [*violations(page), *page.evaluate(SMALL_TARGETS), page.evaluate(SIDEWAYS_SCROLL)]

    page.get_by_role("link", name="Ana").wait_for()
    assert faults() == [0]
    page.get_by_role("link", name="Ana").tap()
    teacher.sees("Latest hands")
    assert faults() == [0]
    teacher.button("Hide names").tap()
    page.get_by_role("button", name="More for").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert "Ana" not in page.content()
    teacher.press("Escape")
    teacher.button("All pupils").tap()
    expect(page.locator(".pupils bdi")).to_have_text(["Pupil 1", "Pupil 2", "Pupil 3"])
    assert "Ana" not in page.content()
