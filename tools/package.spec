# What PyInstaller puts in the app. tools/package.py runs it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

from webapp.folders import own_files
from webapp.languages import LANGUAGES
from webapp.pages.assets import SERVED

ROOT = Path(SPECPATH).parent
TONGUES = {"root", *(language.split("_")[0] for language in LANGUAGES)}


def files(folder, pattern, under=""):
    paths = [path for path in own_files(ROOT / folder, pattern) if path.is_file()]
    return [(str(path), str(under / path.parent.relative_to(ROOT))) for path in paths]


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def is_wanted(name):
    path = Path(name)
    if path.parent.name == "locale-data" and path.suffix == ".dat":  # Babel has a thousand of them
        return path.stem.split("_")[0] in TONGUES
    return path.name != "direct_url.json"  # it names the folder that the app was built in


analysis = Analysis(
    [str(ROOT / "webapp/desktop/__main__.py")],
    pathex=[str(ROOT)],
    # All of them, since some are loaded by name.
    hiddenimports=[
        *(module_name(path) for folder in ("solver", "webapp") for path in own_files(ROOT / folder, "**/*.py")),
        "tzdata",
    ],
    datas=[
        # Laid out as in the wheel. The sources are there because the release's hash is made from them.
        *(file for kind in ("py", "po", "sql", "txt") for file in files("webapp", f"**/*.{kind}")),
        *files("templates", "**/*", under="webapp"),
        *(file for folder in SERVED for file in files(f"static/{folder}", "**/*", under="webapp")),
        *copy_metadata("twentyfour", recursive=True),  # the version, and the libraries' licences
    ],
    # What libraries import if the tests or the linters have installed it.
    excludes=["numpy", "setuptools", "pkg_resources", "pytest", "mypy", "yaml", "rich", "pygments"],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="twentyfour",
    # The commands need a console. On Windows, one that a double-click made is put out of the way.
    console=True,
    hide_console="minimize-early" if sys.platform == "win32" else None,
    icon=str(ROOT / "static/pictures/icon-192.png") if sys.platform == "win32" else None,
    upx=False,
)
COLLECT(
    program,
    analysis.binaries,
    [entry for entry in analysis.datas if is_wanted(entry[0])],
    name="twentyfour",
    upx=False,
)
