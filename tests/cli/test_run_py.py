"""run.py, with no network: pip either has no index, or has nothing to do."""

import importlib.util
import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.checkout import copy_checkout


def site_packages(run_py):
    return Path(sysconfig.get_path("purelib", "venv", {"base": run_py.VENV}))


@pytest.fixture
def run_py(tmp_path):
    checkout = copy_checkout(tmp_path / "José 老师")
    spec = importlib.util.spec_from_file_location("run", checkout / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def installed(run_py):
    """An environment that borrows this one's libraries, but not its way to the game."""
    venv.create(run_py.VENV, symlinks=os.name != "nt")
    (site_packages(run_py) / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    run_py.install_when_changed("pyproject.toml", run_py.VENV / "installed-", sys.executable, "-c", "")
    return run_py


def start(run_py, folder, *arguments):
    env = {**os.environ, "PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": ""}
    command = [sys.executable, run_py.__file__, *arguments]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=120)


def test_it_plays_with_no_pth_file_and_from_the_callers_folder(installed, tmp_path):
    (tmp_path / "hands.txt").write_text("3 3 8 8")
    (tmp_path / "click.py").write_text("raise SystemExit('a stranger was imported')")
    done = start(installed, tmp_path, "solve", "--list", "hands.txt")
    assert (done.returncode, done.stdout.startswith("Cards"), "8/(3-8/3)" in done.stdout) == (0, True, True)


def test_the_path_to_the_checkout_reads_the_same_in_any_code_page(installed, tmp_path):
    pth = site_packages(installed) / "_editable_impl_twentyfour.pth"
    pth.write_text(str(installed.ROOT), "utf-8")
    installed.install()
    assert pth.read_bytes().isascii()
    found = subprocess.check_output([installed.PYTHON, "-Ic", "import solver; print(ascii(solver.__file__))"])
    assert found.decode().strip() == ascii(str(installed.ROOT / "solver/__init__.py"))


def test_an_environment_of_another_version_of_python_does_not_count(installed):
    assert installed.venv_works()
    site_packages(installed).rename(site_packages(installed).with_name("for another version"))
    assert not installed.venv_works()


def test_a_lost_python_is_replaced_and_no_internet_is_explained(installed, tmp_path):
    for python in installed.BIN.glob("python*"):
        python.unlink()
    done = start(installed, tmp_path, "--version")
    assert installed.venv_works()
    assert re.search(r"Making a Python environment.*\nInstalling what is needed", done.stdout)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "takes the internet, this once: connect, and start again" in done.stderr


def test_slow_work_shows_dots_while_it_lasts(run_py):
    """The work reads our input, so it lasts until we have seen two."""
    script = "import run, sys; run.work('Working', '', sys.executable, '-c', 'input()')"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=run_py.ROOT, **pipes) as process:
        assert process.stdout.read(10) == b"Working .."
        process.communicate(b"\n")
    assert process.returncode == 0
