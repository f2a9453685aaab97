"""Retake the manual's pictures: python -m tests.on_request.pictures [NAME ...]"""

import base64
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from e2e.browser import launch
from e2e.player import Player
from e2e.room import open_room, seat_clients
from e2e.term import simulated_class
from tests.harness import Server

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "images"


def save(player, name):
    player.page.evaluate("document.fonts.ready")
    player.page.wait_for_function("() => [...document.images].every(image => image.complete)")
    session = player.page.context.new_cdp_session(player.page)
    picture = session.send("Page.captureScreenshot", {"format": "webp", "quality": 80})
    (FOLDER / f"{name}.webp").write_bytes(base64.b64decode(picture["data"]))


def table(player):
    save(player.open("/?cards=12,8,3,13"), "table")


def lessons(player):
    player.open("/learn", status=None).page.locator("[aria-current=step]").wait_for()
    save(player, "lessons")


def tournament(teacher):
    code = open_room(teacher, game="Tournament", hands="1,4,3,12")
    pupils = seat_clients(teacher.server, code, 28)
    teacher.sees("28 players")
    teacher.button("Start").click()
    tables = {}
    for pupil in pupils:
        state = pupil.until_state(lambda state: state["status"] == "playing")
        tables[state["room"]["table"]] = pupil
    for pupil in list(tables.values())[:5]:
        pupil.solve()
    teacher.sees("Taken at 5 of 7 tables")
    teacher.sees("0:57")  # by when End round may be pressed
    save(teacher, "tournament")


def today(teacher):
    with simulated_class(teacher, whole=True):
        save(teacher, "today")


PICTURES = {each.__name__: each for each in (table, lessons, tournament, today)}


def main(*names):
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for name in names or PICTURES:
            page = browser.new_page(viewport={"width": 1280, "height": 744}, reduced_motion="reduce")
            player = Player(page, server.url)
            player.server = server
            PICTURES[name](player)


if __name__ == "__main__":
    main(*sys.argv[1:])
