"""The `twentyfour` command."""

import click

from webapp.cli.backup import backup, restore
from webapp.cli.check import check
from webapp.cli.classes import classes
from webapp.cli.play import play
from webapp.cli.serve import serve
from webapp.cli.solve import solve


def names_no_command(args: list[str]) -> bool:
    return not args or (args[0].startswith("-") and args[0] not in ("--help", "--version"))


class _ServeByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if names_no_command(args):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_ServeByDefault, commands=[serve, solve, check, play, backup, restore, classes])
@click.version_option(package_name="twentyfour")
def main() -> None:
    """Four cards, + - * /, make 24. With no command, serves the game."""
