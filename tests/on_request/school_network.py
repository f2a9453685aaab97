"""A laptop and pupils' devices on one switch, each in a network namespace that lasts for one test."""

import secrets
import shlex
import subprocess
from contextlib import ExitStack

from e2e.browser import FLAGS, find
from e2e.player import Player


def ip(*words):
    subprocess.run(["ip", *words], check=True)


class Machine:
    def __init__(self, namespace, folder):
        self.namespace, self.folder = namespace, folder
        self.prefix = ["ip", "netns", "exec", namespace]

    def take_address(self, address):
        """With None it is on no network."""
        ip("-n", self.namespace, "-4", "address", "flush", "dev", "wlan0")
        if address:
            ip("-n", self.namespace, "address", "add", f"{address}/24", "dev", "wlan0")

    def browser(self, playwright):
        program = self.folder / f"chromium-{self.namespace}"
        program.write_text(f'#!/bin/sh\nexec {shlex.join([*self.prefix, find(playwright)])} "$@"\n')
        program.chmod(0o700)
        flags = [*FLAGS, "--disable-gpu", "--no-proxy-server"]
        return playwright.chromium.launch(executable_path=program, args=flags)


class SchoolNetwork(ExitStack):
    """It has no way out: even the switch has a namespace of its own."""

    def __init__(self, playwright, folder):
        super().__init__()
        self.playwright, self.folder = playwright, folder
        self.name = f"twentyfour-{secrets.token_hex(3)}"
        self.errors = []

    def __enter__(self):
        self.switch = self._namespace("switch")
        ip("-n", self.switch, "link", "add", "switch", "up", "type", "bridge")
        return self

    def _namespace(self, name):
        namespace = f"{self.name}-{name}"
        ip("netns", "add", namespace)
        self.callback(ip, "netns", "delete", namespace)
        return namespace

    def machine(self, name, address):
        machine = Machine(self._namespace(name), self.folder)
        far_end = ["peer", "name", "wlan0", "netns", machine.namespace]
        ip("-n", self.switch, "link", "add", name, "up", "master", "switch", "type", "veth", *far_end)
        for link in ("lo", "wlan0"):
            ip("-n", machine.namespace, "link", "set", link, "up")
        machine.take_address(address)
        return machine

    def person_at(self, machine, size, url=""):
        browser = machine.browser(self.playwright)
        self.callback(browser.close)
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: self.errors.append(error.error.stack))
        person = Player(context.new_page(), url)
        person.machine = machine
        return person
