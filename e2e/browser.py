"""Find a Chromium for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "TWENTYFOUR_BROWSER"
# The headless shell comes first, since it needs a quarter less time.
NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "msedge",
]
USUAL_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]
# Even when headless, Chromium builds parts of its own window as web pages, which doubles the cost of a test.
UNUSED_FEATURES = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    # This list takes the place of Playwright's own, which has these.
    *("Translate", "MediaRouter", "PaintHolding", "HttpsUpgrades", "OptimizationHints", "LensOverlay"),
]
FLAGS = ["--disable-background-networking", f"--disable-features={','.join(UNUSED_FEATURES)}"]
PACKAGE_COMMANDS = {
    "apt-get": ["apt-get update", "apt-get install -y chromium"],
    "dnf": ["dnf install -y chromium"],
    "pacman": ["pacman -S --noconfirm chromium"],
    "apk": ["apk add chromium"],
}


def find(playwright):
    if named := os.environ.get(SETTING):
        return shutil.which(named) or sys.exit(f"{SETTING} names {named}, which is not a program.")
    if Path(playwright.chromium.executable_path).exists():
        return playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES + USUAL_PLACES)), None)


def launch(playwright, *flags):
    path = find(playwright)
    if not path:
        raise RuntimeError(f"No Chromium found. Run `python3 run.py test`, or name one in {SETTING}.")
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


def as_administrator(commands):
    if not (hasattr(os, "geteuid") and os.geteuid() == 0):
        needed = " && ".join(f"sudo {' '.join(command)}" for command in commands)
        sys.exit(f"The tests need a browser. Install it, then run them again:\n  {needed}")
    for command in commands:
        subprocess.run(command, check=True, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


def install(playwright):
    own = [sys.executable, "-m", "playwright"]
    if subprocess.run([*own, "install", "--no-shell", "chromium"], check=False).returncode == 0:
        try:
            launch(playwright).close()
        except Exception:
            as_administrator([[*own, "install-deps", "chromium"]])
        return
    print("Playwright's own browser could not be downloaded. Trying the system's.", flush=True)
    manager = next(filter(shutil.which, PACKAGE_COMMANDS), None)
    if not manager:
        sys.exit(f"The tests need a browser. Install Chrome or Chromium, or name one in {SETTING}.")
    as_administrator([command.split() for command in PACKAGE_COMMANDS[manager]])
    if manager == "apt-get":  # Debian has it, and Ubuntu does not
        subprocess.run([manager, "install", "-y", NAMES[0]], check=False)


if __name__ == "__main__":
    with sync_playwright() as started:
        if not find(started):
            install(started)
