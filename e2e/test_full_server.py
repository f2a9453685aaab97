"""What a page says while the server has no room for it."""

import json

from playwright.sync_api import expect

from e2e.player import Network
from tests.harness import eventually


def test_a_newcomer_who_is_let_in_is_no_longer_told_to_wait(new_player):
    player = new_player()
    network = Network(player.page)
    network.holding = True
    player.open("/")
    eventually(lambda: player.page.title() and network.copies_of("start"))
    full = {"type": "error", "reason": "full", "message": "The server is full.", "retry": True}
    network.page_side.send(json.dumps({**full, "re": network.copies_of("start")[0]["id"]}))
    player.sees("The server is full.")
    network.held.clear()
    network.release()
    expect(player.note).to_contain_text("Make 24 with all the cards", timeout=15_000)


def test_your_classes_says_so_when_it_gets_no_socket(new_player):
    teacher = new_player()
    teacher.page.route_web_socket("**/ws", lambda socket: socket.on_message(lambda _: socket.close()))
    teacher.open("/classes", status=None).sees("Reconnecting…")
