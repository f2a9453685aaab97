"""Retake the manual's pictures: python -m tests.on_request.pictures [NAME ...]"""

import base64
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.browser import launch
from e2e.player import Player
from e2e.term import simulated_class

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "images"


def save(player, name):
    player.page.evaluate("document.fonts.ready")
    player.page.wait_for_load_state("networkidle")
    session = player.page.context.new_cdp_session(player.page)
    picture = session.send("Page.captureScreenshot", {"format": "webp", "quality": 80})
    (FOLDER / f"{name}.webp").write_bytes(base64.b64decode(picture["data"]))


def today(teacher):
    with simulated_class(teacher, whole=True):
        save(teacher, "today")


PICTURES = {each.__name__: each for each in (today,)}


def main(*names):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name in names or PICTURES:
            page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
            PICTURES[name](Player(page, ""))


if __name__ == "__main__":
    main(*sys.argv[1:])
