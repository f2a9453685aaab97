import sys

from tests.harness import Server, eventually
from webapp.store.backup import restore

AT_ONCE = """from gevent import monkey; monkey.patch_all()
from webapp.live import backups; backups.FIRST_LOOK_SECONDS = 0
import webapp.cli.__main__"""


def test_a_start_makes_a_backup_that_can_be_restored(tmp_path):
    with Server(tmp_path, command=[sys.executable, "-c", AT_ONCE]):
        (file,) = eventually(lambda: list(tmp_path.glob("data/backups/*.zip")))
    restore(file, tmp_path / "elsewhere")
    assert (tmp_path / "elsewhere/cookie.key").read_bytes() == (tmp_path / "data/cookie.key").read_bytes()
