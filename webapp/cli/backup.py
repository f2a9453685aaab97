"""`twentyfour backup` and `twentyfour restore`."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from webapp.cli.terminal import say
from webapp.folders import usual_data_folder

data_option = click.option(
    "--data", type=click.Path(path_type=Path), help="The folder for saved games and history."
)


@contextmanager
def explaining() -> Iterator[None]:
    from webapp.store.database import Unusable  # here, so that the other commands start quickly

    try:
        yield
    except Unusable as fault:
        raise click.ClickException(f"{fault} Nothing was changed.") from None
    except (OSError, sqlite3.Error) as fault:
        raise click.ClickException(f"That could not be done: {fault}") from None


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_option
@click.option("--replace", is_flag=True, help="Overwrite FILE if it exists.")
def backup(file: Path, data: Path | None, replace: bool) -> None:
    """Save all the game's data in FILE. It is safe while people play."""
    from webapp.store.backup import back_up

    if file.exists() and not replace:
        raise click.ClickException(f"{file} exists already. Choose another name, or add --replace.")
    with explaining():
        back_up(data or usual_data_folder(), file)
    say(f"Saved {file}. It holds pupils' names and keys, so keep it private.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_option
@click.option("--replace", is_flag=True, help="Move aside any data that is there.")
def restore(file: Path, data: Path | None, replace: bool) -> None:
    """Bring back the data in FILE. Stop the game first."""
    from webapp.store import backup as backups
    from webapp.store.database import DATABASE, refuse_share

    folder = data or usual_data_folder()
    if (folder / DATABASE).exists() and not replace:
        raise click.ClickException(
            f"{folder} has data already. Add --replace to move it aside, or choose --data."
        )
    with explaining():
        refuse_share(folder)
        aside = backups.restore(file, folder)
    say(f"Restored into {folder}." + (f" What was there is now in {aside}" if aside else ""))
