"""The server's process, as the window sees it. Dragging a window would stop the clocks in a shared one."""

import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from webapp.browser import open_in_browser

Echo = Callable[[str, bool], None]  # a line, and whether it is for standard error
ANSWER_SECONDS = 10  # a game that was started a moment ago holds the port before it answers
MOST_NOTES = 8
_GREETING = re.compile(r"Twenty-Four is at (\S+)")
_FAULTS = ("Error: ", "Usage: ")


def is_twenty_four(address: str) -> bool:
    """A game with a full disk counts too, so the status is not asked."""
    try:
        with closing(HTTPConnection(urlsplit(address).netloc, timeout=ANSWER_SECONDS)) as connection:
            connection.request("GET", "/healthz")
            headers = connection.getresponse().headers
    except (OSError, HTTPException, UnicodeError):
        return False
    return "X-Build" in headers and "X-Profile" in headers


class Game:
    def __init__(self, options: list[str], expected_address: str, opens_browser: bool) -> None:
        self.address: str | None = None  # once it serves
        self.notes: list[str] = []  # the last that it said, beside its address
        self.has_failed = False
        self._expected_address = expected_address
        self._opens_browser = opens_browser
        self._process = subprocess.Popen(
            [sys.executable, "-m", "webapp.cli", "serve", "--for-window", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self.is_stopping = False

    def stop(self) -> None:
        assert self._process.stdin
        self.is_stopping = True
        self._process.stdin.close()

    def follow(self, echo: Echo) -> None:
        """Returns when the server has ended. Starting first and asking after lets two starts race safely."""
        fault = self._relay(echo)
        if self._process.wait() == 0:
            return
        if not self.address and is_twenty_four(self._expected_address):
            echo(f"Twenty-Four is already running at {self._expected_address}", False)
            if self._opens_browser:
                open_in_browser(self._expected_address)
            return
        from webapp.languages import system_gettext as _  # only now: the server starts sooner without Flask

        ending = _("The server ended with status {status}.").format(status=self._process.returncode)
        for line in fault or [ending]:
            self._note(line.removeprefix("Error: "))
            echo(line, True)
        self.has_failed = True

    def _relay(self, echo: Echo) -> list[str]:
        """Pass on what it says, but hold back and return its reason for not starting."""
        assert self._process.stdout
        fault: list[str] = []
        for line in map(str.rstrip, self._process.stdout):
            if not self.address and (fault or line.startswith(_FAULTS)):
                fault.append(line)
                continue
            if greeting := _GREETING.match(line):
                self.address = greeting[1]
            else:
                self._note(line)
            echo(line, False)
        return fault

    def _note(self, line: str) -> None:
        self.notes = [*self.notes, line][-MOST_NOTES:]
