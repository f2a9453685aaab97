import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from e2e.player import Network
from tests.harness import eventually
from webapp.store.database import DATABASE


@pytest.fixture
def line(new_player):
    player = new_player()
    network = Network(player.page)
    return player.open(), network


def test_a_reload_keeps_the_cards_and_the_clock(player):
    clock = player.page.locator(".clock")  # out of sight until a first win
    player.press(*"3/2")
    expect(clock).to_have_text("0:02")
    player.page.reload()
    player.sees_cards(3, "8/3", 8)
    assert clock.text_content() >= "0:02"


def test_moves_show_at_once_but_only_the_server_declares_the_win(line):
    player, network = line
    network.holding = True
    player.press(*"3/2", *"1-2", *"4/2")
    player.sees_cards(24)
    player.sees_status("playing")
    network.release()
    player.sees_status("solved")


def test_a_refused_move_is_taken_back(line):
    player, network = line
    network.holding = True
    player.press(*"3/2", *"1-2")
    player.sees_cards("1/3", 8)
    network.held[0] = json.dumps({**json.loads(network.held[0]), "left": "spent"})
    network.release()
    player.sees_cards(3, 3, 8, 8)
    expect(player.note).to_contain_text("not on the table")


def test_a_cut_connection_comes_back_and_loses_no_move(line):
    player, network = line
    network.holding = network.down = True
    player.press(*"3/2")
    lost = network.page_side
    network.cut()
    player.sees("Reconnecting…")
    eventually(lambda: player.page.evaluate("true") and network.page_side is not lost)
    player.press(*"1-2", *"4/2")
    network.down = False
    network.cut()  # the attempt made meanwhile, which the page would wait on for seconds
    player.sees_status("solved")
    expect(player.page.locator("#connection")).to_be_empty()


def test_quick_input_never_lands_on_the_next_hand(line):
    player, network = line
    network.holding = True
    player.press(*"nn1+2")
    player.page.evaluate("0")  # lets the held frames arrive
    assert [json.loads(frame)["type"] for frame in network.held] == ["next"]
    player.deals_on(network.release)
    dealt = player.page.get_by_text("New hand:").last.inner_text().split(",")  # Auto may deal three
    expect(player.cards).to_have_count(len(dealt))
    expect(player.page.locator(".steps li, [data-card][aria-pressed=true]")).to_have_count(0)
    assert {json.loads(frame)["type"] for frame in network.sent} <= {"start", "next", "ping"}


def test_next_pressed_before_the_verdict_is_not_lost(line):
    player, network = line
    network.holding = True
    player.type_answer("8/(3-8/3)")
    player.press("Escape", "n")
    player.deals_on(network.release)
    expect(player.page.locator("[data-solved]")).to_have_attribute("data-solved", "1")


def test_a_socket_that_dies_without_a_word_is_replaced(line):
    player, network = line
    dead = network.server_side
    for side in (dead, network.page_side):
        side.on_message(lambda _frame: None)
    player.press(*"3/2", *"1-2", *"4/2")
    player.sees_status("solved")
    assert network.server_side is not dead


def test_copying_works_where_the_clipboard_api_is_withheld(new_player):
    player = new_player()
    player.page.add_init_script("delete Navigator.prototype.clipboard")
    player.open("/solve?cards=3,3,8,8", status=None).button("Copy link").click()
    field = player.page.get_by_role("textbox", name="Cards")
    field.fill("")
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(f"{player.url}/solve?cards=3,3,8,8")


def test_an_opening_that_the_server_could_not_save_is_tried_again(own_server, new_player):
    player = new_player(at=own_server).open("/daily", status=None)
    player.sees("Choose a past day")
    with closing(sqlite3.connect(own_server.folder / "data" / DATABASE)) as other:
        other.execute("BEGIN EXCLUSIVE")
        player.button("Start").click()
        player.sees("The server cannot save just now")
    player.sees_status("playing")
