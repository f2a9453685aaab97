"""Firefox, WebKit and Chromium behind the few commands that the browser trial needs.

`pointer` takes steps: a point to move the mouse to, "down" or "up".
"""

import base64
import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

import pytest
import websocket
from playwright.sync_api import sync_playwright

from e2e.browser import launch
from tests.harness import PATIENCE, eventually

# Firefox's remote agent switches off updates and most other background traffic itself.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def program(name, package):
    return shutil.which(name) or pytest.fail(f"No {name} found. Install Debian's {package}.", pytrace=False)


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def mouse(steps):
    """The steps as WebDriver actions, which BiDi shares."""
    actions = [
        {"type": f"pointer{step.title()}", "button": 0}
        if isinstance(step, str)
        else {"type": "pointerMove", "x": round(step[0]), "y": round(step[1]), "duration": 0}
        for step in steps
    ]
    return [{"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": actions}]


def keyboard(text):
    actions = [
        {"type": phase, "value": key}
        for key in text.replace("\n", "\ue007")
        for phase in ("keyDown", "keyUp")
    ]
    return [{"type": "key", "id": "keyboard", "actions": actions}]


class Firefox:
    """Over WebDriver BiDi, since Debian has no geckodriver."""

    @classmethod
    @contextmanager
    def start(cls, folder):
        firefox = program("firefox-esr", "firefox-esr")
        settings = [f"user_pref({json.dumps(name)}, {json.dumps(to)});" for name, to in QUIET_FIREFOX.items()]
        (folder / "user.js").write_text("\n".join(settings))
        command = [firefox, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"]
        # Without the first, a release build ignores services.settings.server.
        quiet = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1", "HOME": str(folder)}
        announced = folder / "WebDriverBiDiServer.json"
        with running(command, env=os.environ | quiet):
            port = json.loads(eventually(lambda: announced.exists() and announced.read_text()))["ws_port"]
            yield cls(f"ws://127.0.0.1:{port}/session")

    def __init__(self, address):
        self._socket = websocket.create_connection(address, suppress_origin=True, timeout=3 * PATIENCE)
        self._ids = count()
        self.version = self._ask("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def resize(self, width, height):
        self._ask("browsingContext.setViewport", **self._tab, viewport={"width": width, "height": height})

    def open(self, url):
        self._ask("browsingContext.navigate", **self._tab, url=url, wait="complete")

    def read(self, expression):
        wrapped = f"JSON.stringify(({expression}) ?? null)"
        reply = self._ask("script.evaluate", expression=wrapped, target=self._tab, awaitPromise=False)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def pointer(self, *steps):
        self._ask("input.performActions", **self._tab, actions=mouse(steps))

    def type(self, text):
        self._ask("input.performActions", **self._tab, actions=keyboard(text))

    def screenshot(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", **self._tab)["data"])


class WebKit:
    """WebKitGTK's MiniBrowser on a virtual screen. It has no telemetry or updater to switch off."""

    @classmethod
    @contextmanager
    def start(cls, folder):
        driver = program("WebKitWebDriver", "webkit2gtk-driver")
        xvfb = [
            program("Xvfb", "xvfb"),
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1600x1200x24",
            "-nolisten",
            "tcp",
        ]
        try:
            from selenium import webdriver
        except ImportError:
            pytest.fail('No Selenium found. Run `pip install ".[test,browsers]"`.', pytrace=False)
        with running(xvfb, stdout=subprocess.PIPE, text=True) as screen:
            own = {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "GDK_BACKEND": "x11",
                "HOME": str(folder),
            }
            # With the driver's path given, Selenium downloads and reports nothing.
            service = webdriver.WebKitGTKService(driver, env=os.environ | own)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as session:
                yield cls(session)

    def __init__(self, session):
        self._session = session
        self.version = session.capabilities["browserVersion"]

    def resize(self, width, height):
        toolbar = self._session.get_window_size()["height"] - self.read("innerHeight")
        self._session.set_window_size(width, height + toolbar)
        eventually(lambda: self.read("innerHeight") == height)

    def open(self, url):
        self._session.get(url)

    def read(self, expression):
        return self._session.execute_script(f"return {expression}")

    def pointer(self, *steps):
        self._session.execute("actions", {"actions": mouse(steps)})

    def type(self, text):
        self._session.execute("actions", {"actions": keyboard(text)})

    def screenshot(self):
        return self._session.get_screenshot_as_png()


class Chromium:
    """The browser of the other tests, for screenshots to compare with."""

    @classmethod
    @contextmanager
    def start(cls, _folder):
        with sync_playwright() as playwright:
            yield cls(launch(playwright))

    def __init__(self, browser):
        self._page = browser.new_page()
        self.version = browser.version
        self.open, self.read = self._page.goto, self._page.evaluate
        self.type, self.screenshot = self._page.keyboard.type, self._page.screenshot

    def resize(self, width, height):
        self._page.set_viewport_size({"width": width, "height": height})

    def pointer(self, *steps):
        for step in steps:
            if isinstance(step, str):
                getattr(self._page.mouse, step)()
            else:
                self._page.mouse.move(*step)
