"""Open an address in the user's browser."""

import ctypes
import os
import subprocess
import sys
import webbrowser
from contextlib import suppress

from webapp.folders import PACKAGE


def open_in_browser(address: str) -> None:
    """In a process with no terminal: `webbrowser` waits for a text browser, which takes the screen."""
    without_terminal = {name: value for name, value in os.environ.items() if name != "TERM"}
    with suppress(OSError):
        subprocess.Popen(
            [sys.executable, "-m", "webapp.browser", address],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=PACKAGE.parent,
            env=without_terminal,
            start_new_session=True,
        )


def _forget_bundled_libraries() -> None:
    """A browser that inherited the app's search path would load the app's libraries in place of its own."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        _forget_bundled_libraries()
    webbrowser.open_new_tab(sys.argv[1])
