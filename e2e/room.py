"""Steps that the room tests share."""

from playwright.sync_api import expect


def open_room(teacher, *switches, hands="1,1,2,6_3,3,8,8", game=None, rounds=None):
    teacher.open(f"/class?hands={hands}", status=None)
    if game:
        teacher.page.locator(".presets .tile", has_text=game).click()
    if switches:
        teacher.page.locator("summary").click()
    if rounds:
        teacher.button(str(rounds)).click()
    for name in switches:
        teacher.page.get_by_role("switch", name=name).click()
    teacher.button("Open a room").click()
    return teacher.page.locator("[data-code]").get_attribute("data-code")


def join(pupil, code):
    pupil.open(f"/join/{code}", status=None)
    expect(pupil.page.locator(".own-name")).to_be_visible()
    return pupil.page.locator(".own-name").inner_text()


def seat_clients(server, code, count):
    """Players with no browser."""
    clients = [server.client() for _ in range(count)]
    for client in clients:
        client.ask("join", code=code)
    return clients


def as_client(player):
    """The same device, with no browser."""
    player.page.request.get(f"{player.url}/teach")
    cookie = "; ".join(f"{each['name']}={each['value']}" for each in player.page.context.cookies())
    return player.server.client(cookie)


def make_class(teacher, names="Ana\nBen"):
    """Returns its id and its pupils' keys, from the printed cards."""
    client = as_client(teacher)
    class_id = client.ask("new_class", name="5A", pupils=names, first_names=True)["class"]["id"]
    client.socket.close()
    return class_id, keys_on_cards(teacher, class_id)


def make_class_by_form(teacher, names="Ana\nBen"):
    teacher.open("/classes", status=None).page.locator(".classes").wait_for()
    if teacher.button("New class").is_visible():
        teacher.button("New class").click()
    teacher.page.locator("#class-name").fill("5A")
    teacher.page.locator("#pupil-list").fill(names)
    teacher.page.locator(".new-class .primary").click()
    teacher.page.locator(".class-page").wait_for()
    class_id = teacher.page.url.partition("id=")[2]
    return class_id, keys_on_cards(teacher, class_id)


def keys_on_cards(teacher, class_id):
    teacher.open(f"/classes/{class_id}/cards", status=None)
    return [key.replace(" ", "") for key in teacher.page.locator(".typed b").all_inner_texts()]


def open_pupils(teacher, class_id):
    teacher.open(f"/classes?id={class_id}&tab=pupils", status=None).page.locator(".tab-body").wait_for()
    return teacher


def open_pupils_options(teacher, name):
    """From the Pupils tab, by way of her page."""
    teacher.page.locator(".pupils a", has_text=name).click()
    teacher.button(f"More for {name}").click()
    return teacher


def open_class_room(teacher, class_id, game=None, hands="1,1,2,6_3,3,8,8"):
    return open_room(teacher, game=game, hands=f"{hands}&class={class_id}")


def tap_name(pupil, code, name):
    pupil.open(f"/join/{code}", status=None).button(name).click()
    pupil.page.locator(".name-list").wait_for(state="detached")
    return pupil
