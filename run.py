#!/usr/bin/env python3
"""Set up .venv and hand over: `run.py [ARGS]` plays, and `test`, `quick`, `lint` and `package` do that."""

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
NO_VENV = "Could not make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv"
NO_DOWNLOAD = (
    "Could not install what is needed. That takes the internet, this once: connect, and start again.\n"
    "If your school has a proxy, set HTTPS_PROXY to its address first.\n"
    "For a computer that is never online, there is an app: see docs/app.md."
)


def run(*command: str) -> None:
    status = subprocess.call(command, cwd=ROOT)
    if status:
        print(f"Failed: {' '.join(command)}", file=sys.stderr)
        sys.exit(status)


def work(news: str, advice: str, *command: str) -> None:
    """Run a slow and silent command, with a dot for each second."""
    print(news, end=" ", flush=True)
    with subprocess.Popen(command, cwd=ROOT) as process:
        while process.returncode is None:
            try:
                process.wait(1)
            except subprocess.TimeoutExpired:
                print(".", end="", flush=True)
    print(flush=True)
    if process.returncode:
        sys.exit(advice)


def install_when_changed(source: str, stamp: Path, *command: str) -> None:
    digest = hashlib.sha256((ROOT / source).read_bytes() + bytes(ROOT)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        work("Installing what is needed. This happens once.", NO_DOWNLOAD, *command)
        stamp.write_text(digest)


def venv_works() -> bool:
    """It does not once its Python has been removed or upgraded, or when it came from another computer."""
    try:
        return subprocess.run([PYTHON, "-I", "-c", "import pip"], capture_output=True).returncode == 0
    except OSError:
        return False


def write_path_in_ascii() -> None:
    """Python 3.11 reads a .pth file in the system's code page, and dies of a folder's name outside it."""
    line = f"import sys; sys.path.append({str(ROOT)!a})\n"
    for pattern in ("Lib/site-packages/*twentyfour.pth", "lib/*/site-packages/*twentyfour.pth"):
        for path in VENV.glob(pattern):
            if path.read_bytes() != line.encode():
                path.write_bytes(line.encode())


def install(extra: str = "") -> None:
    if not venv_works():
        work(
            "Making a Python environment in .venv",
            NO_VENV,
            sys.executable,
            "-m",
            "venv",
            "--clear",
            str(VENV),
        )
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    install_when_changed("pyproject.toml", VENV / f"installed-{extra}", *pip, f".[{extra}]" if extra else ".")
    write_path_in_ascii()


def test(arguments: "list[str]") -> None:
    install("test")
    run(PYTHON, "-m", "e2e.browser")
    run_pytest(arguments)


def quick(arguments: "list[str]") -> None:
    install("test")
    slow = "generated or dressed or any_text or folder or keeping or faults or workers or socket or upgrading"
    folders = ["tests/game", "tests/live", "tests/sheets", "tests/store"]
    run_pytest([*folders, "-k", f"not ({slow})", *arguments])


def run_pytest(arguments: "list[str]") -> None:
    workers = (os.cpu_count() or 1) + 1  # one more, since tests also wait for clocks
    # Or each server that a test starts compiles the game anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    run(PYTHON, "-m", "pytest", f"--numprocesses={workers}", "--dist=worksteal", *arguments)


def lint() -> None:
    npm = shutil.which("npm") or sys.exit("Linting the scripts needs Node.js 20.19 or newer, with npm.")
    install("lint")
    install_when_changed("package-lock.json", ROOT / "node_modules" / ".installed", npm, "ci", "--silent")
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(str(BIN / "lint-imports"))
    run(PYTHON, "tools/generate_protocol.py", "--check")
    run(npm, "run", "--silent", "lint")


def package(arguments: "list[str]") -> None:
    install("package")
    run(PYTHON, "-m", "tools.package", *arguments)


def play(arguments: "list[str]") -> None:
    install()
    # So that playing depends on no .pth file.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    command = [PYTHON, "-P", "-m", "webapp.cli", *arguments]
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
    elif sys.argv[1:2] == ["quick"]:
        quick(sys.argv[2:])
    elif sys.argv[1:2] == ["lint"]:
        lint()
    elif sys.argv[1:2] == ["package"]:
        package(sys.argv[2:])
    else:
        play(sys.argv[1:])
