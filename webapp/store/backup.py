"""A data folder as one zip file, and back."""

import errno
import os
import sqlite3
import zipfile
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from webapp.store.database import DATABASE, KEY, KEY_BYTES, Unusable, inspect, lock_folder
from webapp.store.migrations import MIGRATIONS

SCRATCH = ".unfinished-"


def back_up(folder: Path, file: Path) -> None:
    """A snapshot, which is whole even while people play. The file gets its name only once it is complete."""
    if not (folder / DATABASE).exists():
        raise Unusable(f"There is no Twenty-Four data in {folder}. Name its folder with --data.")
    with TemporaryDirectory(prefix=SCRATCH, dir=file.parent) as scratch:
        snapshot, draft = Path(scratch, DATABASE), Path(scratch, "backup.zip")
        with closing(sqlite3.connect(folder / DATABASE)) as sql:
            sql.execute("VACUUM INTO ?", (str(snapshot),))
        # A zip has no dates before 1980, and a flat clock battery does.
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(snapshot, DATABASE)
            archive.write(folder / KEY, KEY)
        draft.chmod(0o600)
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(file)


def restore(file: Path, folder: Path) -> Path | None:
    """Returns where the data that was there has been moved to, if there was any."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with closing(lock_folder(folder)), TemporaryDirectory(dir=folder) as scratch:
        _unpack(file, Path(scratch))
        # A log must never meet another database, so it goes with its own.
        present = [path for path in (*folder.glob(f"{DATABASE}*"), folder / KEY) if path.exists()]
        aside = folder / f"before-restore-{datetime.now():%Y-%m-%d-%H%M%S-%f}" if present else None
        if aside:
            aside.mkdir(mode=0o700)
            for path in present:
                path.rename(aside / path.name)
        for name in (KEY, DATABASE):
            Path(scratch, name).rename(folder / name)
    return aside


def _unpack(file: Path, scratch: Path) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            archive.extractall(scratch, [DATABASE, KEY])
        inspect(scratch / DATABASE, len(MIGRATIONS))
        is_whole = (scratch / KEY).stat().st_size == KEY_BYTES
    except OSError as fault:
        if fault.errno not in (None, errno.EINVAL):
            raise  # the disk's fault, and not the file's
        is_whole = False
    except Exception:  # a damaged zip fails in many ways
        is_whole = False
    if not is_whole:
        raise Unusable(
            f"{file} is not a backup that this release can use: it is something else, damaged, or newer."
        )
    (scratch / KEY).chmod(0o600)
