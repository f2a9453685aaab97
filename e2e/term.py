"""A teacher at the page of a simulated class."""

import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness import Server
from tests.head_start import surveyed_command
from tests.live.term import FRIDAY, play_term
from webapp.store import profiles
from webapp.store.database import Database

# On the term's last day, so that what Today says does not depend on the day of the run.
SERVE_ON_FRIDAY = f"""import runpy, time
real, ahead = time.time, {FRIDAY} - time.time()
time.time = lambda: real() + ahead
runpy.run_module("tests.surveyed", run_name="__main__")"""


@contextmanager
def simulated_class(teacher, whole=False):
    """On a server of its own. Unless whole, it is of ten: one absent, one who drops brackets, one bored."""
    small = {"size": 10, "weeks": 6, "planted": ("absent", "brackets", "bored")}
    with TemporaryDirectory() as name:
        folder, usual = Path(name), teacher.url
        with closing(Database(folder / "data")) as db:
            term = play_term(db, 1, **({} if whole else small))
            key = profiles.key_of(db.sql, term.teacher)
        with Server(
            folder, command=[sys.executable, "-c", SERVE_ON_FRIDAY, surveyed_command()[-1]]
        ) as server:
            teacher.url = server.url
            teacher.open("/me", status=None).page.request.post(f"{server.url}/me", form={"key": key})
            teacher.open(f"/classes?id={term.school_class.id}", status=None).page.locator(".today").wait_for()
            try:
                yield term
            finally:
                teacher.page.goto("about:blank")
                teacher.url = usual
