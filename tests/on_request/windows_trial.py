"""Play from run.py on Windows Python under Wine. docs/app.md says how to run it."""

import re

import pytest

from tests.checkout import carry_by_mac, copy_checkout
from tests.on_request.playing import Started, play_a_lesson
from tests.on_request.systems import virtual_screen, windows


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    with virtual_screen() as display, windows(tmp_path_factory.mktemp("windows"), display) as running:
        yield running


@pytest.fixture(scope="module")
def checkout(system):
    return carry_by_mac(copy_checkout(system.folder / "wine/drive_c/José 老师"))


@pytest.fixture(scope="module")
def run_py(system, checkout):
    return [*system.python, "C:\\José 老师\\run.py"]


def test_a_first_start_plays_a_lesson_and_stops_cleanly(system, run_py):
    with Started(
        [*run_py, "--port", "0", "--no-browser", "--data", "C:\\José 老师\\data"], system.env
    ) as game:
        player = play_a_lesson(game.serving())
        assert re.search(r"happens once\. \.{2,}", game.said)
        game.press_ctrl_c()
        assert player.close_code() == 1001
        game.until_said("Stopped.")
        assert game.ended() == 0


def test_the_installed_command_works_from_that_folder_too(system, checkout, run_py):
    assert system.run(*run_py, "--version")[0] == 0
    command = system.program(checkout / ".venv/Scripts/twentyfour")
    assert system.run(*command, "check", "4 6", "4*6") == (0, "Right: that makes 24.\n")


def test_a_network_share_is_refused_in_plain_words(system, run_py):
    share = system.folder / "wine/dosdevices/unc/server/staff"
    share.mkdir(parents=True)
    with Started(
        [*run_py, "--port", "0", "--no-browser", "--data", r"\\server\staff\24"], system.env
    ) as game:
        assert game.until_said("is on a network share|Twenty-Four is at")[0] == "is on a network share"
        assert (game.ended(), list(share.iterdir())) == (1, [])


def test_the_environment_is_made_again_when_its_python_has_gone(system, checkout, run_py):
    assert system.run(*run_py, "--version")[0] == 0
    (checkout / ".venv/pyvenv.cfg").write_text("home = C:\\Python310\n")
    status, said = system.run(*run_py, "solve", "3", "3", "8", "8")
    assert (status, "Making a Python environment" in said, "8/(3-8/3)" in said) == (0, True, True)
