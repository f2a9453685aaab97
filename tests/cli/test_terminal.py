"""`solve`, `check` and `play`."""

import json
import os
import subprocess
import sys
from collections import Counter
from importlib import import_module

import pytest
from click.testing import CliRunner

from solver import solvable
from webapp.cli import main

play_module = import_module("webapp.cli.play")  # the attribute of that name is the command


def run(*arguments, typed=None):
    return CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)


@pytest.fixture
def play(monkeypatch):
    hands = iter([[1, 2, 3, 4], [3, 3, 8, 8]])
    monkeypatch.setattr(play_module, "deal", lambda last: next(hands))
    return lambda typed: run("play", typed=typed)


def test_solve_shows_the_hand_then_the_ways_then_the_count():
    result = run("solve", "3,3", "8", "8")
    assert (result.exit_code, result.stdout) == (0, "Cards: 3 3 8 8 (expert)\n8/(3-8/3)\n1 solution\n")


def test_solve_exits_with_1_when_there_is_no_way():
    result = run("solve", "1 1 1 1")
    assert (result.exit_code, result.stdout) == (1, "Cards: A A A A\n0 solutions\n")


def test_solve_writes_json():
    result = run("solve", "K", "a", "--target", "12", "--json")
    assert json.loads(result.stdout) == {"cards": [13, 1], "target": 12, "solutions": ["13-1"]}


def test_solve_writes_faces_in_solutions_when_asked():
    assert "\n100-A\n" in run("solve", "100", "1", "--target", "99", "--faces").stdout


def test_solve_deals_from_a_deck_when_given_no_cards():
    result = run("solve", "--json")
    dealt = json.loads(result.stdout)["cards"]
    assert len(dealt) == 4
    assert Counter(dealt) <= Counter(list(range(1, 14)) * 4)
    assert result.exit_code == (0 if solvable(dealt) else 1)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["solve", "3388"], "spaces or commas"),
        (["solve", ""], "2 to 6"),
        (["solve", "4", "6", "--target", "0"], "999"),
        (["check", "4 six", "4*6"], "'six'"),
        (["check", "4 6"], "ANSWER"),
        (["check", "4 6", "4*6", "--tagret", "24"], "--tagret"),
    ],
)
def test_a_wrong_call_exits_with_2(arguments, complaint):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["3 3 8 8", "8÷(3−8÷3)"], 0, "Right"),
        (["4 6", "4+6", "--target", "10"], 0, "makes 10"),
        (["1 2 8", "1+2*8"], 1, "did you mean brackets?\n  2 × 8 = 16\n  1 + 16 = 17\n"),
        (["1 25", "-1+25"], 1, "  -1+25\n  ^\nA minus sign"),
        (["4 6", "--4*6=24"], 1, "A minus sign"),
        (["4 6", "４＊６６"], 1, "\n      ^^^^\n"),
        (["4 6", ""], 1, "Type an answer"),
    ],
)
def test_check_judges_and_explains(arguments, status, said):
    result = run("check", *arguments)
    assert result.exit_code == status
    assert said in result.stdout


def test_play_asks_again_until_the_answer_is_right(play):
    result = play("1+\n1+2+3+4\n1*2*3*4\n")
    assert result.exit_code == 0
    assert result.stdout.count("Your digits: 1 2 3 4") == 3
    assert "That makes 10, not 24." in result.stdout
    assert result.stdout.endswith("Congratulations!\n")


def test_play_deals_again(play):
    assert "Congratulations" in play("\ufeff ！\r\n8/(3-8/3)").stdout


@pytest.mark.parametrize("typed", ["q\n", " Q \n1*2*3*4\n", "", "1+2\n"])
def test_play_ends_cleanly(play, typed):
    result = play(typed)
    assert result.exit_code == 0
    assert result.stdout.endswith("Goodbye.\n")


def test_play_deals_new_solvable_hands_of_digits():
    last = []
    for _ in range(100):
        cards = play_module.deal(last)
        assert solvable(cards)
        assert set(cards) <= set(range(1, 10))
        assert sorted(cards) != sorted(last)
        last = cards


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "utf-8"])
def test_any_console_will_do_and_gevent_stays_out(encoding):
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "webapp.cli", "play"],
        input=b"\x81\xff\n" + "５²\n1 2\n".encode(),
        env={**os.environ, "PYTHONIOENCODING": encoding},
        capture_output=True,
        timeout=60,
    )
    assert result.returncode == 0
    assert ("+ − ×" if encoding == "utf-8" else "+ - *") in result.stdout.decode(encoding)
    assert b"gevent" not in result.stderr
