"""Folders that have been on a Mac's USB stick, or that are on a school's network."""

import os
import subprocess
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace
from urllib.error import HTTPError

import pytest
from click.testing import CliRunner

from tests.checkout import carry_by_mac, copy_checkout
from tests.harness import TWENTYFOUR, Server
from webapp.cli import main
from webapp.store.database import Database, Unusable
from webapp.store.shares import is_windows_share

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has neither mounts nor such names")


def test_what_a_mac_leaves_changes_nothing(server, tmp_path):
    with Server(tmp_path, cwd=carry_by_mac(copy_checkout(tmp_path / "stick"))) as carried:
        build = carried.get("/healthz").headers["X-Build"]
        assert build == server.get("/healthz").headers["X-Build"]
        assert carried.client().practise()["status"] == "playing"
        with pytest.raises(HTTPError, match="404"):
            carried.get(f"/static/{build}/dist/._game.css")


@pytest.mark.parametrize(
    ("path", "is_share"),
    [
        (r"\\server\staff\24", True),
        ("//server/staff", True),
        (r"\\?\UNC\server\staff\24", True),
        (r"C:\José 老师", False),
        (r"\\?\C:\24", False),
    ],
)
def test_a_windows_share_is_told_from_a_disk(path, is_share):
    assert is_windows_share(PureWindowsPath(path)) == is_share


def test_nothing_is_made_or_restored_on_a_windows_share(monkeypatch, tmp_path):
    monkeypatch.setattr("webapp.store.shares.is_windows_share", lambda path: path.name == "share")
    with pytest.raises(Unusable, match="on a network share, where the database is not safe"):
        Database(tmp_path / "share")
    restored = CliRunner().invoke(main, ["restore", __file__, "--data", str(tmp_path / "share")])
    assert (restored.exit_code, "on a network share" in restored.output) == (1, True)
    assert list(tmp_path.iterdir()) == []


@posix_only
@pytest.mark.parametrize(("name", "warnings"), [("home/24", 1), ("home/disk/24", 0), ("homework", 0)])
def test_a_mounted_share_gets_a_warning(monkeypatch, tmp_path, name, warnings):
    kinds = {"/": "ext4", f"{tmp_path}/home": "nfs4", f"{tmp_path}/home/disk": "ext4"}
    mounts = [SimpleNamespace(mountpoint=place, fstype=kind) for place, kind in kinds.items()]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: mounts)
    said = []
    Database(tmp_path / name, say=said.append).close()
    assert ["on a network share" in sentence for sentence in said] == [True] * warnings


@posix_only
@pytest.mark.parametrize("name", ["/{}/two slashes", "{}/50%25 #1?", "{}/José 老师", "relative"])
def test_a_data_folder_of_any_name_opens_again(monkeypatch, tmp_path, name):
    monkeypatch.chdir(tmp_path)
    secrets = []
    for _ in range(2):
        db = Database(Path(name.format(tmp_path)))
        secrets.append(db.secret)
        db.close()
    assert secrets[0] == secrets[1]


def test_a_backup_is_reported_in_a_code_page_that_cannot_name_it(tmp_path):
    Database(tmp_path / "data").close()
    command = [*TWENTYFOUR, "backup", tmp_path / "老师.zip", "--data", tmp_path / "data"]
    said = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert b"??.zip" in said
