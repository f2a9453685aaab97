"""Whether a folder is on another computer, where SQLite cannot trust its locks or share its log."""

import re
import sys
from pathlib import PurePath

_SHARE = re.compile(r"\\\\(?![?.]\\[a-z]:|[?.]\\volume)", re.IGNORECASE)  # \\?\C: is a disk of our own
_REMOTE = {"nfs", "nfs4", "cifs", "smb3", "smbfs", "afpfs", "webdav", "fuse.sshfs", "fuse.gvfsd-fuse"}


def is_windows_share(path: PurePath) -> bool:
    return bool(_SHARE.match(path.drive))


def is_mounted_share(resolved: PurePath) -> bool:
    if sys.platform == "win32":
        return False
    import psutil

    kinds = {PurePath(mount.mountpoint): mount.fstype for mount in psutil.disk_partitions(all=True)}
    return next((kinds[place] for place in (resolved, *resolved.parents) if place in kinds), "") in _REMOTE
