"""The machine: its commands, packages, ports and files."""

import re
import subprocess
from contextlib import ExitStack
from pathlib import Path


class Problem(Exception):
    """What is wrong and what to do about it, for the technician."""


def story(fault: BaseException) -> str:
    """With the first problem too, when undoing it met a second."""
    first = None if fault.__suppress_context__ else fault.__context__
    return f"{story(first)}\nThen, while undoing that: {fault}" if isinstance(first, Problem) else str(fault)


def ask(*command: str | Path) -> str:
    """What a command prints, whether or not it succeeds."""
    return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout.strip()


def run(*command: str | Path, failure: str = "") -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode:
        failure = failure or f"This failed: {' '.join(map(str, command))}"
        raise Problem(failure + quoted(done.stderr or done.stdout))
    return done.stdout


def quoted(output: str) -> str:
    return "".join(f"\n    {line}" for line in output.strip().splitlines()[-8:])


def journal(unit: str, since: float) -> str:
    ask("journalctl", "--sync")
    return ask("journalctl", "--quiet", "--output=cat", f"--unit={unit}", f"--since=@{since:.3f}")


def main_pid(unit: str) -> int:
    """0 when it is not running."""
    return int(ask("systemctl", "show", "--value", "--property=MainPID", unit) or 0)


def install_packages(*names: str) -> None:
    missing = [name for name in names if ask("dpkg-query", "-Wf", "${db:Status-Status}", name) != "installed"]
    if missing:
        print(f"Installing Debian's {' and '.join(missing)}.")
        failure = "Debian's packages could not be installed. Check this machine's way to the internet."
        run("apt-get", "update", failure=failure)
        options = ["--yes", "--no-install-recommends", "-oDPkg::Lock::Timeout=300"]
        # A Caddyfile that is there before its package stays as it is.
        run("apt-get", "install", *options, "-oDPkg::Options::=--force-confold", *missing, failure=failure)


def stranger_on(port: int, unit: str) -> str | None:
    """The program that listens on a port which is meant for this unit."""
    own = main_pid(unit)
    for line in ask("ss", "-Hltnp", f"sport = :{port}").splitlines():
        holders = re.findall(r'\("([^"]*)",pid=(\d+)', line)
        if not any(int(pid) == own for _, pid in holders):
            return "{} (process {})".format(*holders[-1]) if holders else "another program"
    return None


def write(path: Path, text: str, undo: ExitStack) -> None:
    """In place, so that an existing file keeps its owner, its mode and any link to it."""
    if path.exists():
        undo.callback(path.write_bytes, path.read_bytes())
    else:
        undo.callback(path.unlink, missing_ok=True)
    path.write_bytes(text.encode(errors="surrogateescape"))


def read(path: Path) -> str:
    """Empty for a missing file. `write` gives back the same bytes, whatever their encoding."""
    return path.read_bytes().decode(errors="surrogateescape") if path.exists() else ""
