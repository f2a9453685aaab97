"""Where the templates and static files are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
_HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
TEMPLATES = _HOME / "templates"
STATIC = _HOME / "static"


def usual_data_folder() -> Path:
    return user_data_path("twentyfour", appauthor=False)
