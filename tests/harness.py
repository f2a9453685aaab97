"""A real server in its own process, and a client that plays over its socket."""

import json
import re
import subprocess
import sys
import time
from urllib.request import Request, urlopen

import websocket

from solver import solutions
from tests.head_start import surveyed_command

PATIENCE = 20
TWENTYFOUR = [sys.executable, "-m", "webapp.cli"]


def eventually(condition):
    """Poll until the condition gives something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return result


class Server:
    def __init__(self, folder, *arguments, command=None, **popen):
        self.folder, self.port = folder, 0
        # One that is started in another folder, or with other settings, is a test of the start itself.
        command = command or (TWENTYFOUR if popen else surveyed_command())
        self.command = [*command, "--no-browser", "--data", str(folder / "data"), *arguments]
        self.popen = popen
        self.log = folder / "server.log"
        self.clients = []
        self.was_killed = False

    def start(self):
        with self.log.open("a") as log:
            command = [*self.command, "--port", str(self.port)]
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, text=True, **self.popen
            )
        self.greeting = self.process.stdout.readline()
        address = re.search(r"http://127.0.0.1:(\d+)", self.greeting)
        assert address, self.log.read_text()
        self.url, self.port = address[0], int(address[1])
        return self

    def kill(self):
        self.was_killed = True
        self.process.kill()
        self.process.communicate()

    __enter__ = start

    def __exit__(self, *_):
        for client in self.clients:
            client.socket.shutdown()
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate(timeout=PATIENCE)
        assert "Traceback" not in self.log.read_text(), self.log.read_text()

    def get(self, path, **headers):
        return urlopen(Request(self.url + path, headers=headers), timeout=PATIENCE)

    def cookie(self):
        with self.get("/") as response:
            return response.headers["Set-Cookie"].split(";")[0]

    def client(self, cookie=None, **options):
        self.clients.append(Client(self, cookie or self.cookie(), **options))
        return self.clients[-1]


class Client:
    def __init__(self, server, cookie, **options):
        self.cookie = cookie
        address = f"ws://127.0.0.1:{server.port}/ws"
        self.socket = websocket.create_connection(address, cookie=cookie, timeout=PATIENCE, **options)
        self.state = None
        self.heard = []
        self._id = 0

    def receive(self):
        message = json.loads(self.socket.recv())
        self.heard.append(message)
        if message["type"] == "state":
            self.state = message
        return message

    def until(self, wanted):
        deadline = time.monotonic() + PATIENCE
        while not wanted(message := self.receive()):
            assert time.monotonic() < deadline, f"still waiting after {message}"
        return message

    def until_state(self, wanted):
        while not (self.state and wanted(self.state)):
            self.until(lambda message: message["type"] == "state")
        return self.state

    def ask(self, type, **fields):
        self._id += 1
        self.socket.send(json.dumps({"type": type, "id": self._id, **fields}))
        return self.until(lambda message: message.get("re") == self._id)

    def refused(self, type, **fields):
        reply = self.ask(type, **fields)
        assert reply["type"] == "error", f"{type} was not refused"
        return reply["reason"]

    def practise(self, *cards, **fields):
        return self.ask("start", mode="practice", **({"cards": cards} if cards else {}), **fields)

    @property
    def values(self):
        return [card["value"] for card in self.state["cards"]]

    def move(self, left, op, right):
        """Combine two cards, named by their values."""
        cards = list(self.state["cards"])
        first = cards.pop(self.values.index(str(left)))
        second = next(card for card in cards if card["value"] == str(right))
        return self.ask("move", rev=self.state["rev"], left=first["id"], op=op, right=second["id"])

    def solve(self, way=0):
        return self.ask("answer", text=str(solutions([int(value) for value in self.values])[way]))

    def sprint(self, seconds=60):
        self.ask("start", mode="sprint", seconds=seconds)
        return self.until_state(lambda state: state["status"] == "playing")

    def close_code(self):
        while True:
            opcode, data = self.socket.recv_data(control_frame=True)
            if opcode == websocket.ABNF.OPCODE_CLOSE:
                return int.from_bytes(data[:2])
