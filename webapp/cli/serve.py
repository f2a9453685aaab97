"""`twentyfour serve`."""

import io
import os
import sys
from collections.abc import Callable
from pathlib import Path

import click

from webapp.folders import usual_data_folder

DEFAULT_PORT = 2424


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--lan", is_flag=True, help="Let other devices on the local network connect.")
@click.option("--data", type=click.Path(path_type=Path), help="The folder for saved games and history.")
@click.option("--no-browser", is_flag=True, help="Do not open the game in a browser.")
@click.option("--public-url", metavar="URL", help="Behind a proxy: the address that players open.")
@click.option("--proxy", metavar="IP", help="The proxy's address, if it is on another machine.")
@click.option("--for-window", is_flag=True, hidden=True)
def serve(
    port: int,
    host: str | None,
    lan: bool,
    data: Path | None,
    no_browser: bool,
    public_url: str | None,
    proxy: str | None,
    for_window: bool,
) -> None:
    """Serve the game and open it in the browser."""
    from gevent import monkey

    # Before anything imports a socket or a lock, and only when serving.
    monkey.patch_all()
    from gevent.event import Event

    from webapp.languages import system_gettext
    from webapp.server.run import run

    public_url = _checked_origin(public_url, proxy)
    _raise_descriptor_limit()
    folder = data or usual_data_folder()
    stopping = Event()
    if for_window:
        _obey_window(stopping.set)
    gettext = system_gettext if for_window else str
    run(listening_host(host, lan), port, folder, not no_browser, public_url, proxy, stopping, gettext)


def listening_host(host: str | None, lan: bool) -> str:
    return (host or "").strip("[]") or ("0.0.0.0" if lan else "127.0.0.1")


def _obey_window(stop: Callable[[], None]) -> None:
    """The app's window reads our output, and stops us by closing our input: Windows has no gentle signal."""
    from gevent import get_hub

    for stream in (sys.stdout, sys.stderr):
        assert isinstance(stream, io.TextIOWrapper)
        stream.reconfigure(encoding="utf-8", errors="replace")
    # On Windows, loading a DLL hangs for as long as a thread waits on standard input itself.
    pipe = os.dup(0)
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    get_hub().threadpool.spawn(os.read, pipe, 1).rawlink(lambda _read: stop())


def _checked_origin(public_url: str | None, proxy: str | None) -> str | None:
    from webapp.network import as_origin, parse_address

    if proxy is not None and not (public_url and parse_address(proxy)):
        raise click.UsageError("--proxy takes an IP address, like 10.0.0.5, and needs --public-url.")
    try:
        return None if public_url is None else as_origin(public_url)
    except ValueError as fault:
        advice = f"{fault}. Write it like https://24.school.example"
        raise click.BadParameter(advice, param_hint="--public-url") from None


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
