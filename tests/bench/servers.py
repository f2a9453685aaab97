"""A fresh server for each measurement, and what Linux says that it uses."""

import os
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness import TWENTYFOUR, Server

ECHO = [sys.executable, "-m", "tests.bench.echo"]


class Measured(Server):
    def _processes(self):
        """The server and its workers."""
        own = Path(f"/proc/{self.process.pid}")
        children = (own / "task" / own.name / "children").read_text().split()
        return [own, *(Path("/proc", child) for child in children)]

    def megabytes(self):
        pages = sum(int((process / "statm").read_text().split()[1]) for process in self._processes())
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def cpu_seconds(self):
        threads = (thread for process in self._processes() for thread in (process / "task").iterdir())
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9

    def descriptors(self):
        return len(list(Path(f"/proc/{self.process.pid}/fd").iterdir()))


@contextmanager
def serving(command=TWENTYFOUR, **popen):
    with TemporaryDirectory() as folder, Measured(Path(folder), command=command, **popen) as server:
        yield server
