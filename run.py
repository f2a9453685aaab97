#!/usr/bin/env python3
"""Set up .venv and hand over: `run.py [ARGS]` plays, `run.py test [ARGS]` tests, `run.py lint` lints."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
OLDEST_PYTHON = (3, 11)


def run(*command: str) -> None:
    status = subprocess.call(command, cwd=ROOT)
    if status:
        print(f"Failed: {' '.join(command)}", file=sys.stderr)
        sys.exit(status)


def run_when_changed(source: str, stamp: Path, *command: str) -> None:
    digest = hashlib.sha256((ROOT / source).read_bytes() + bytes(ROOT)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print("Installing what is needed. This happens once.", flush=True)
        run(*command)
        stamp.write_text(digest)


def install(extra: str = "") -> None:
    if not shutil.which("pip", path=BIN) and subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Could not make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    run_when_changed("pyproject.toml", VENV / f"installed-{extra}", *pip, f".[{extra}]" if extra else ".")


def test(arguments: "list[str]") -> None:
    install("test")
    run(PYTHON, "-m", "e2e.browser")
    workers = (os.cpu_count() or 1) + 1  # one more, since tests also wait for clocks
    run(PYTHON, "-m", "pytest", f"--numprocesses={workers}", "--dist=worksteal", *arguments)


def lint() -> None:
    npm = shutil.which("npm") or sys.exit("Linting the scripts needs Node.js 20.19 or newer, with npm.")
    install("lint")
    run_when_changed("package-lock.json", ROOT / "node_modules" / ".installed", npm, "ci", "--silent")
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(str(BIN / "lint-imports"))
    run(PYTHON, "tools/generate_protocol.py", "--check")
    run(npm, "run", "--silent", "lint")


def play(arguments: "list[str]") -> None:
    install()
    command = [str(BIN / "twentyfour"), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl-C reaches the game too, which stops by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Twenty-Four needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if sys.argv[1:2] == ["test"]:
        test(sys.argv[2:])
    elif sys.argv[1:2] == ["lint"]:
        lint()
    else:
        play(sys.argv[1:])
