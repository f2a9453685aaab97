"""`twentyfour serve`."""

import sys

import click

DEFAULT_PORT = 2424


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--lan", is_flag=True, help="Let other devices on the local network connect.")
@click.option("--no-browser", is_flag=True, help="Do not open the game in a browser.")
def serve(port: int, host: str | None, lan: bool, no_browser: bool) -> None:
    """Serve the game and open it in the browser."""
    from gevent import monkey

    # Before anything imports a socket or a lock, and only when serving.
    monkey.patch_all()
    from webapp.cli import server

    _raise_descriptor_limit()
    server.run(host or ("0.0.0.0" if lan else "127.0.0.1"), port, open_browser=not no_browser)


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
