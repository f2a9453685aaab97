"""A copy of this checkout, to start as a newcomer would."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[1]
APPLE_DOUBLE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X        \x00\x02\xb0\xff"


def copy_checkout(folder):
    for name in ("solver", "static", "templates", "tools", "webapp"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("README.md", "pyproject.toml", "run.py"):
        shutil.copy(ROOT / name, folder)
    return folder


def carry_by_mac(folder):
    """Leave what a Mac leaves on a USB stick."""
    for path in list(folder.rglob("*")):
        path.with_name(f"._{path.name}").write_bytes(APPLE_DOUBLE)
    return folder
