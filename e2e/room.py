"""Steps that the room tests share."""

from playwright.sync_api import expect

from tests.harness import eventually


def open_room(teacher, *switches, hands="1,1,2,6_3,3,8,8"):
    teacher.open(f"/class?hands={hands}", status=None)
    for name in switches:
        teacher.page.get_by_role("switch", name=name).click()
    teacher.button("Open a room").click()
    return teacher.page.locator("[data-code]").get_attribute("data-code")


def join(pupil, code):
    pupil.open(f"/join/{code}", status=None)
    expect(pupil.page.locator(".own-name")).to_be_visible()
    return pupil.page.locator(".own-name").inner_text()


def end_round(teacher):
    """The board ignores a press that comes hard on the heels of the deal, so press until it takes."""
    button = teacher.page.locator("#actions [data-action=next]").filter(has_text="End round")
    expect(button).to_be_visible()
    eventually(lambda: not button.evaluate_all("all => all.map(button => button.click()).length"))
