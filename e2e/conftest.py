import re

import pytest
from playwright.sync_api import sync_playwright

from e2e.browser import launch
from e2e.player import LAPTOP, Player

# Whatever was on its way when a test killed the server.
CUT_OFF = re.compile("WebSocket|ERR_CONNECTION_|ERR_EMPTY_RESPONSE|ERR_CONTENT_LENGTH_MISMATCH")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, "--disable-gpu", "--disable-software-rasterizer")


@pytest.fixture
def new_player(browser, server, request):
    """Makes players, each in a browser of their own. Any console error fails the test."""
    contexts, errors = [], []

    def note(message, excused, at):
        was_cut_off = at.was_killed and CUT_OFF.search(message.text)
        if message.type == "error" and not (was_cut_off or (excused and excused in message.text)):
            errors.append(message.text)

    def make(size=LAPTOP, at=server, excused=None, card_keys="place", **options):
        # With no GPU, animation is a fifth of a test's time.
        if not request.node.get_closest_marker("motion"):
            options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        if card_keys:  # by place, a test can play a hand without reading it
            context.add_init_script(
                f"try {{ localStorage['twentyfour.card-keys'] ??= '{card_keys}' }} catch {{}}"
            )
        context.set_default_timeout(15_000)
        context.on("console", lambda message: note(message, excused, at))
        context.on("weberror", lambda error: errors.append(error.error.stack))
        player = Player(context.new_page(), at.url)
        player.server = at
        return player

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def player(new_player):
    return new_player().open()
