"""Build the app for this system, as a zip in dist/: `python3 run.py package`."""

import argparse
import platform
import stat
import subprocess
import sys
import zipfile
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]


def zip_folder(folder: Path, archive: Path) -> None:
    """Unlike shutil, it keeps symbolic links, which hold Python's framework together on macOS."""
    archive.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for path in [folder, *sorted(folder.rglob("*"))]:
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o755) << 16
                zipped.writestr(link, str(path.readlink()))
            else:
                zipped.write(path, name)


def main() -> None:
    argparse.ArgumentParser(prog="run.py package", description=__doc__).parse_args()
    if not (find_spec("tkinter") and find_spec("_tkinter")):
        sys.exit("The app's window needs Python's tkinter. On Debian or Ubuntu: sudo apt install python3-tk")
    name = f"twentyfour-{version('twentyfour')}-{platform.system()}-{platform.machine()}".lower()
    print("Building the app. This takes a minute or two.", flush=True)
    with TemporaryDirectory() as scratch:
        options = ["--log-level=WARN", f"--workpath={scratch}/work", f"--distpath={scratch}/built"]
        if subprocess.call([sys.executable, "-m", "PyInstaller", *options, ROOT / "tools/package.spec"]):
            sys.exit("The app could not be built.")
        archive = ROOT / "dist" / f"{name}.zip"
        zip_folder(Path(scratch, "built/twentyfour"), archive)
    print(f"Built dist/{archive.name} ({archive.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
