"""The service. A release is built beside the running one, and a link says which of them is in use."""

import re
import shutil
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import mkdtemp

from tools.install import checks, system
from tools.install.choices import Choices
from tools.install.system import Problem

CHECKOUT = Path(__file__).resolve().parents[2]
CURRENT = Path("/opt/twentyfour")
RELEASES = Path("/opt/twentyfour-releases")
DATA = Path("/var/lib/twentyfour")
DATA_BEFORE = Path("/var/lib/twentyfour-before-upgrade")
UNIT = Path("/etc/systemd/system/twentyfour.service")
START_SECONDS = 900  # a large database takes minutes to bring up to date


def unit(chosen: Choices) -> str:
    return Path(__file__).with_name(UNIT.name).read_text("utf-8").format(name=chosen.name, port=chosen.port)


def refuse_foreign_unit(present: str, wanted: str) -> None:
    """One that was written by hand is taken over only if it does the same: its data might be elsewhere."""
    if not present or present.startswith(wanted.partition("\n")[0]):
        return
    theirs, ours = (re.findall(r"^(?:User|ExecStart)=.*", text, re.M) for text in (present, wanted))
    if sorted(theirs) != sorted(ours):
        raise Problem(
            f"{UNIT} was written by hand. To have it taken over, keep the data in {DATA} and give it these "
            "lines. `systemctl edit twentyfour` keeps changes of your own." + system.quoted("\n".join(ours))
        )


def refuse_foreign_folder() -> None:
    """An installation by hand is replaced and then deleted, so it must be nothing more than that."""
    is_checkout_inside = CHECKOUT.is_relative_to(CURRENT.resolve())
    if is_checkout_inside or (CURRENT.exists() and not (CURRENT / "pyvenv.cfg").exists()):
        raise Problem(f"{CURRENT} is replaced at each install. Move your own files out of it, or rename it.")


def refuse_unfinished() -> None:
    if DATA_BEFORE.exists():
        raise Problem(
            f"An upgrade was cut off, and {DATA_BEFORE} has the database from before it. If the game has its "
            f"data, delete that folder. If not, stop the game and put those files in place of {DATA}'s."
        )


def build(undo: ExitStack) -> Path:
    print("Building this release. It takes a minute or so.")
    RELEASES.mkdir(parents=True, exist_ok=True)
    release = Path(mkdtemp(prefix=time.strftime("%Y-%m-%d-"), dir=RELEASES))
    undo.callback(shutil.rmtree, release)
    release.chmod(0o755)
    system.run(sys.executable, "-m", "venv", release)
    failure = "The release could not be built. If PyPI is behind a proxy: sudo https_proxy=URL sh install.sh"
    system.run(release / "bin/pip", "install", "--quiet", "--no-cache-dir", CHECKOUT, failure=failure)
    system.run(release / "bin/twentyfour", "--version", failure="The release does not run.")
    return release


def switch(release: Path, chosen: Choices, undo: ExitStack) -> None:
    """`undo` runs backwards: it stops the new release, puts everything back, and starts the old one."""
    print("Starting it.")
    if not system.ask("getent", "passwd", "twentyfour"):
        system.run("useradd", "--system", "--home-dir", DATA, "--shell", "/usr/sbin/nologin", "twentyfour")
    if system.main_pid("twentyfour"):
        undo.callback(_start_again)
    undo.callback(system.run, "systemctl", "daemon-reload")
    if UNIT.exists():
        system.run("systemctl", "stop", "twentyfour")
    _keep_data(undo)
    if CURRENT.is_dir() and not CURRENT.is_symlink():  # installed by hand
        _point_at(Path(shutil.move(CURRENT, release.with_name(f"before-{release.name}"))))
    undo.callback(_point_at, CURRENT.readlink() if CURRENT.is_symlink() else None)
    _point_at(release)
    system.write(UNIT, unit(chosen), undo)
    system.run("systemctl", "daemon-reload")
    undo.callback(system.run, "systemctl", "stop", "twentyfour")
    _start(chosen.port)
    checks.game(checks.direct(chosen.port), f"127.0.0.1:{chosen.port}", "http")
    system.run("systemctl", "enable", "twentyfour")


def tidy() -> None:
    shutil.rmtree(DATA_BEFORE, ignore_errors=True)
    for release in RELEASES.iterdir():
        if release.resolve() != CURRENT.resolve():
            shutil.rmtree(release, ignore_errors=True)


def _start(port: int) -> None:
    began = time.time()
    system.ask("systemctl", "reset-failed", "twentyfour")
    system.run("systemctl", "start", "twentyfour")
    process, deadline = system.main_pid("twentyfour"), time.monotonic() + START_SECONDS
    while not checks.answers(port):
        if not process or system.main_pid("twentyfour") != process or time.monotonic() > deadline:
            raise Problem("The game did not start." + system.quoted(system.journal("twentyfour", began)))
        time.sleep(0.2)


def _start_again() -> None:
    port = re.search(r"--port (\d+)", system.read(UNIT))
    assert port
    _start(int(port[1]))
    print("The release that was there is running again, with its data.")


def _point_at(release: Path | None) -> None:
    if release is None:
        CURRENT.unlink(missing_ok=True)
        return
    draft = CURRENT.with_suffix(".new")
    draft.unlink(missing_ok=True)
    draft.symlink_to(release)
    draft.replace(CURRENT)


def _database() -> list[Path]:
    return list(DATA.glob("twentyfour.sqlite3*"))


def _keep_data(undo: ExitStack) -> None:
    """A release may change the database's format and then fail, and the old one would refuse that format."""
    if not _database():
        return
    DATA_BEFORE.mkdir(mode=0o700)
    try:
        failure = f"The database could not be copied to {DATA_BEFORE}. Is the disk full?"
        system.run("cp", "--archive", *_database(), DATA_BEFORE, failure=failure)
    except BaseException:
        shutil.rmtree(DATA_BEFORE)
        raise
    undo.callback(_put_data_back)


def _put_data_back() -> None:
    for file in DATA.glob("twentyfour.sqlite3-*"):  # a log must never meet another database
        file.unlink()
    system.run("mv", *DATA_BEFORE.iterdir(), DATA, failure=f"Move the files in {DATA_BEFORE} to {DATA}.")
    DATA_BEFORE.rmdir()
