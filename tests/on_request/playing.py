"""Start the game by any command, and play what a lesson needs."""

import os
import re
import signal
import subprocess
import time
from contextlib import suppress

from tests.harness import Server
from tests.on_request.systems import SLOWEST_SECONDS


class Started(Server):
    """Its output is piped, since under Wine Python cannot write to a file that it inherits."""

    def __init__(self, command, env):
        self.clients, self.said = [], ""
        self.process = subprocess.Popen(
            command,
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        )

    def until_said(self, pattern):
        while not (found := re.search(pattern, self.said)):
            line = self.process.stdout.readline()
            assert line, self.said
            self.said += line
        return found

    def serving(self):
        began = time.monotonic()
        address = self.until_said(r"is at (http://127.0.0.1:(\d+))")
        self.url, self.port = address[1], int(address[2])
        print(f"Serving after {time.monotonic() - began:.1f} s")
        return self

    def ended(self):
        status = self.process.wait(SLOWEST_SECONDS / 10)
        assert "Traceback" not in self.said
        return status

    def press_ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for client in self.clients:
            client.socket.shutdown()
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


def play_a_lesson(server, pupils=30):
    player = server.client()
    player.practise(3, 3, 8, 8)
    assert player.solve()["status"] == "solved"
    player.practise(1, 2, 3, 4, 5)  # searched by a worker
    assert len(player.values) == 5
    assert player.ask("answer", text="(1+2+3)*4*(5-4)")["type"] != "state"
    assert player.ask("answer", text="(5+3-2)*4*1")["status"] == "solved"

    host = server.client()
    code = host.ask("host", hands="3 3 8 8")["room"]["code"]
    seated = [server.client() for _ in range(pupils)]
    for pupil in seated:
        pupil.ask("join", code=code)
    assert host.ask("next")["room"]["players"] == pupils
    for pupil in seated:
        pupil.until_state(lambda state: state["status"] == "playing")
        assert pupil.solve()["status"] == "solved"
    host.until_state(lambda state: state["room"]["phase"] == "reveal")
    return player
