"""`twentyfour classes`."""

from pathlib import Path

import click
from wcwidth import wcswidth

from webapp.cli.backup import data_option, explaining
from webapp.cli.terminal import say
from webapp.folders import usual_data_folder


@click.command()
@data_option
@click.option("--new-key", metavar="ID", help="Print a new key for the owner of this class.")
def classes(data: Path | None, new_key: str | None) -> None:
    """List the classes, or replace a teacher's lost key. It is safe while people play."""
    from webapp.store import owners

    folder = data or usual_data_folder()
    with explaining():
        if new_key is not None:
            say(owners.new_key(folder, new_key))
            advice = "The class's owner signs in with it at /me?teacher. Her old key no longer works."
            say(advice, err=True)
            return
        found = owners.all_classes(folder)
    if not found:
        say(f"There are no classes in {folder}.")
        return
    rows = [("id", "class", "pupils", "teachers")]
    for each in found:
        owner, *colleagues = (name or "no name" for name in each.teachers)
        pupils = "deleted" if each.pupils is None else str(each.pupils)
        rows.append((each.id, each.name, pupils, ", ".join([f"{owner} (owner)", *colleagues])))
    widths = [max(map(wcswidth, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell + " " * (width - wcswidth(cell)) for cell, width in zip(row, widths, strict=True))
        say("  ".join(cells).rstrip())
