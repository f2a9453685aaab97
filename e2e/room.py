"""Steps that the room tests share."""

from playwright.sync_api import expect


def open_room(teacher, *switches, hands="1,1,2,6_3,3,8,8"):
    teacher.open(f"/class?hands={hands}", status=None)
    if switches:
        teacher.page.locator("summary").click()
    for name in switches:
        teacher.page.get_by_role("switch", name=name).click()
    teacher.button("Open a room").click()
    return teacher.page.locator("[data-code]").get_attribute("data-code")


def join(pupil, code):
    pupil.open(f"/join/{code}", status=None)
    expect(pupil.page.locator(".own-name")).to_be_visible()
    return pupil.page.locator(".own-name").inner_text()
