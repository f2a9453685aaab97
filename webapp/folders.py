"""Where the templates and static files are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
_HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
TEMPLATES = _HOME / "templates"
STATIC = _HOME / "static"


def own_files(folder: Path, pattern: str) -> list[Path]:
    """Without what is hidden: a Mac leaves a `._` twin beside each file on a USB stick."""
    return sorted(
        path
        for path in folder.glob(pattern)
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def usual_data_folder() -> Path:
    return user_data_path("twentyfour", appauthor=False)
