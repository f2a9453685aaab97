"""What the store tells whoever starts the game: in English, or for the app's window in its language."""

import errno
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from math import ceil
from pathlib import Path
from typing import Self

from webapp.game.mode import translatable

Gettext = Callable[[str], str]
NEARLY_NO_BYTES = 256 * 1024
_NOT_ALLOWED = translatable("this account may not write there")
_NOT_A_FOLDER = translatable("it is not a folder")
_CAUSES: dict[int | None, str] = {
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.EROFS: _NOT_ALLOWED,
    errno.EEXIST: _NOT_A_FOLDER,
    errno.ENOTDIR: _NOT_A_FOLDER,
}


class Notice(str):
    """An English sentence that can be said again in another language."""

    _sentence: str
    _values: dict[str, object]

    def __new__(cls, sentence: str, **values: object) -> Self:
        notice = super().__new__(cls, sentence.format(**values))
        notice._sentence, notice._values = sentence, values
        return notice


def translated(text: object, translate: Gettext) -> str:
    if not isinstance(text, Notice):
        return str(text)
    values = {name: translated(value, translate) for name, value in text._values.items()}
    return translate(text._sentence).format(**values)


def megabytes(size: float) -> int:
    return ceil(size / 1e6)


def cannot_keep_data(folder: Path, fault: OSError | sqlite3.Error) -> Notice:
    if _is_full(folder, fault):
        sentence = translatable(
            "The disk that holds {folder} is full. Nothing is lost: free some space on it, and try again."
        )
        return Notice(sentence, folder=folder)
    sentence = translatable("Cannot keep data in {folder}: {cause}. Choose another folder with --data.")
    return Notice(sentence, folder=folder, cause=_cause(fault))


def _cause(fault: OSError | sqlite3.Error) -> object:
    if isinstance(fault, OSError):
        return Notice(_CAUSES[fault.errno]) if fault.errno in _CAUSES else fault.strerror
    is_barred = _code(fault) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
    return Notice(_NOT_ALLOWED) if is_barred else fault


def _code(fault: OSError | sqlite3.Error) -> int:
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF


def _is_full(folder: Path, fault: OSError | sqlite3.Error) -> bool:
    if getattr(fault, "errno", None) in (errno.ENOSPC, errno.EDQUOT) or _code(fault) == sqlite3.SQLITE_FULL:
        return True
    # With no room for its index of the log, SQLite says only "disk I/O error".
    with suppress(OSError):
        is_vague = _code(fault) in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
        return is_vague and shutil.disk_usage(folder).free < NEARLY_NO_BYTES
    return False
