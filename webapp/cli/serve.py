"""`twentyfour serve`."""

import sys
from pathlib import Path

import click
from platformdirs import user_data_path

DEFAULT_PORT = 2424


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--lan", is_flag=True, help="Let other devices on the local network connect.")
@click.option("--data", type=click.Path(path_type=Path), help="The folder for saved games and history.")
@click.option("--no-browser", is_flag=True, help="Do not open the game in a browser.")
def serve(port: int, host: str | None, lan: bool, data: Path | None, no_browser: bool) -> None:
    """Serve the game and open it in the browser."""
    from gevent import monkey

    # Before anything imports a socket or a lock, and only when serving.
    monkey.patch_all()
    from webapp.cli import server

    _raise_descriptor_limit()
    folder = data or user_data_path("twentyfour", appauthor=False)
    server.run(host or ("0.0.0.0" if lan else "127.0.0.1"), port, folder, open_browser=not no_browser)


def _raise_descriptor_limit() -> None:
    """A player costs two descriptors, and macOS starts a program with 256."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit, yet refuses more than 10,240.
    for wanted in (65_536, 10_240):
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        try:
            if soft != resource.RLIM_INFINITY and soft < allowed:
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
        except (ValueError, OSError):
            continue
        return
