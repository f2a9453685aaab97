"""The line is cut after a change has reached the server, and before its reply."""

import pytest
from playwright.sync_api import expect

from e2e.player import Network
from e2e.room import make_class, open_pupils, open_room


@pytest.fixture
def line(new_player):
    teacher = new_player()
    return teacher, Network(teacher.page)


def open_class(teacher):
    return open_pupils(teacher, make_class(teacher)[0])


def assert_sent_twice_as_one(network, kind):
    first, second = network.copies_of(kind)
    assert first["once"] == second["once"]


def test_pupils_are_added_once(line):
    teacher, network = line
    open_class(teacher).button("Add pupils").click()
    teacher.page.locator("#pupil-list").fill("Cy")
    network.loses_reply_to = "add_pupils"
    teacher.page.get_by_role("dialog").get_by_role("button", name="Add pupils").click()
    expect(teacher.page.get_by_role("dialog")).to_be_hidden()
    assert_sent_twice_as_one(network, "add_pupils")
    expect(teacher.page.locator(".pupils bdi")).to_have_text(["Ana", "Ben", "Cy"])


def test_work_is_set_once(line):
    teacher, network = line
    open_class(teacher).button("Set work").click()
    network.loses_reply_to = "assign"
    teacher.button("Set this work").click()
    teacher.sees("0 of 2 finished")
    assert_sent_twice_as_one(network, "assign")
    expect(teacher.page.get_by_text("0 of 2 finished")).to_have_count(1)


def test_a_room_is_opened_once(line):
    teacher, network = line
    network.loses_reply_to = "host"
    open_room(teacher)
    assert_sent_twice_as_one(network, "host")
    expect(teacher.open("/class", status=None).page.locator(".rows > li")).to_have_count(1)
