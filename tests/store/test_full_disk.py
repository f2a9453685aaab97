import errno
import shutil
import sqlite3
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from webapp.store.database import DATABASE, Database, Unusable
from webapp.store.upgrading import SPACE_MULTIPLE


def leave_free(monkeypatch, size):
    monkeypatch.setattr("shutil.disk_usage", lambda _path: SimpleNamespace(free=size))


def sqlite_fault(code):
    fault = sqlite3.OperationalError("no good")
    fault.sqlite_errorcode = code
    return fault


@pytest.mark.parametrize(
    ("fault", "free"),
    [
        (OSError(errno.EDQUOT, "Disk quota exceeded"), 10**9),
        (sqlite_fault(sqlite3.SQLITE_FULL), 10**9),
        (sqlite_fault(sqlite3.SQLITE_IOERR_SHMSIZE), 0),
    ],
)
def test_a_full_disk_asks_for_space_and_not_for_another_folder(tmp_path, monkeypatch, fault, free):
    leave_free(monkeypatch, free)
    monkeypatch.setattr("webapp.store.database._connect", Mock(side_effect=fault))
    with pytest.raises(Unusable, match="free some space") as refusal:
        Database(tmp_path)
    assert "--data" not in str(refusal.value)


def test_an_upgrade_does_not_begin_without_the_space_to_finish(tmp_path, monkeypatch):
    path = Path(shutil.copy(Path(__file__).with_name("second-format.sqlite3"), tmp_path / DATABASE))
    needed = SPACE_MULTIPLE * path.stat().st_size
    leave_free(monkeypatch, needed - 1)
    with pytest.raises(Unusable, match="free 1 MB"):
        Database(tmp_path)
    assert list(tmp_path.glob("*format*")) == []
    leave_free(monkeypatch, needed)
    Database(tmp_path).close()
    leave_free(monkeypatch, 1)
    Database(tmp_path).close()
