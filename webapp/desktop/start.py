"""What a double-click does. It takes the options of `serve`, so that a shortcut can give them."""

import signal
import sys
import tkinter
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from webapp.cli.serve import listening_host, serve
from webapp.cli.terminal import say
from webapp.desktop.game import Game
from webapp.folders import usual_data_folder
from webapp.network import own_address


@click.command(params=serve.params, help=serve.help)
@click.pass_obj
def start(
    arguments: list[str],
    /,
    port: int,
    host: str | None,
    lan: bool,
    no_browser: bool,
    data: Path | None,
    **_: Any,
) -> None:
    game = Game(arguments, own_address(listening_host(host, lan), port), opens_browser=not no_browser)
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda *_: game.stop())
    try:
        root = tkinter.Tk(className="Twenty-Four")
    except tkinter.TclError:  # there is no screen, so this is a terminal
        game.follow(_echo)
    else:
        from webapp.desktop.window import Window  # only now: the server starts while this loads

        Window(root, game, data or usual_data_folder()).show(_echo)
    sys.exit(1 if game.has_failed else 0)


def _echo(line: str, err: bool) -> None:
    with suppress(OSError):  # the terminal may have gone
        say(line, err)
