"""Linux and Windows under Wine, as the app and Windows trials drive them. docs/app.md says what they need."""

import os
import subprocess
import sys
import tomllib
from contextlib import contextmanager

from tests.checkout import ROOT

SLOWEST_SECONDS = 900
# pip reads markers for the system that it runs on, so it misses what Windows needs besides.
FOR_WINDOWS = ["cffi", "colorama", "editables", "hatchling", "pefile", "pywin32-ctypes"]


class Linux:
    def __init__(self, folder):
        self.folder = folder
        self.env = {**os.environ, "LANG": "C.UTF-8", "LC_ALL": "C.UTF-8"}
        self.python = [sys.executable]

    def path(self, path):
        return str(path)

    def program(self, path):
        return [str(path)]

    def browser(self, record):
        """A program that writes down the address that it is given, and the libraries that it is to load."""
        script = record.with_suffix(".sh")
        script.write_text(f'#!/bin/sh\necho "$1$LD_LIBRARY_PATH" >> "{record}"\n')
        script.chmod(0o700)
        return str(script)

    def run(self, *command, input="", **env):
        done = subprocess.run(
            command,
            input=input,
            env={**self.env, **env},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=SLOWEST_SECONDS,
        )
        return done.returncode, done.stdout + done.stderr


class Windows(Linux):
    def __init__(self, folder):
        super().__init__(folder)
        home = os.environ["TWENTYFOUR_WINDOWS_PYTHON"]
        self.python = ["wine", f"{home}/python.exe"]
        self.env = {name: value for name, value in self.env.items() if not name.startswith("PIP_")} | {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEPATH": f"{self.path(home)};{self.path(home)}\\Library\\bin",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": self.path(folder / "wheels"),
        }

    def path(self, path):
        return "Z:" + str(path).replace("/", "\\")

    def program(self, path):
        return ["wine", f"{path}.exe"]

    def browser(self, record):
        script = record.with_suffix(".bat")
        script.write_text(f'@echo %1>> "{self.path(record)}"\r\n')
        return self.path(script)


@contextmanager
def virtual_screen():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def windows(folder, display):
    system = Windows(folder)
    system.env["DISPLAY"] = display
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["package"], *FOR_WINDOWS]
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", folder / "wheels"]
    download += ["--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:"]
    subprocess.run([*download, *(each.split(";")[0] for each in wanted)], check=True, capture_output=True)
    (folder / "wine").mkdir()
    # Kept running, or Wine's own services would hold the pipes of whichever program started them.
    quiet = {"env": system.env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "check": True}
    subprocess.run(["wineserver", "--persistent"], **quiet)
    try:
        subprocess.run(["winecfg", "-v", "win10"], **quiet)
        yield system
    finally:
        subprocess.run(["wineserver", "--kill"], **quiet)  # this prefix's alone
