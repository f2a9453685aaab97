"""The embedded gevent server. Import it only after monkey-patching."""

import errno
import logging
import signal
import webbrowser
from pathlib import Path
from typing import Any

import click
import gevent
from gevent.event import Event
from gevent.pool import Pool
from gevent.pywsgi import WSGIServer

from webapp.app import create_app
from webapp.game.setup import Setup
from webapp.live.hub import Hub
from webapp.live.surroundings import Surroundings
from webapp.live.workers import WorkerSearch
from webapp.network import Network, url_of
from webapp.store.database import Database, Unusable

BACKLOG = 2048


def run(host: str, port: int, folder: Path, open_browser: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    stopping = Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(stop_signal, stopping.set)
    try:
        server = _bound(host, port)
        db = Database(folder)
    except OSError as fault:
        raise click.ClickException(_cannot_listen(fault, host, port)) from None
    except Unusable as fault:
        raise click.ClickException(str(fault)) from None
    search = WorkerSearch()
    search.pool(Setup())  # so that the first player does not wait for it
    hub = Hub(Surroundings(db, search))
    servers = [server]

    def listen(other_host: str) -> None:
        other = _bound(other_host, server.server_port)
        other.application = server.application
        other.start()
        servers.append(other)

    network = Network(host, server.server_port, listen)
    server.application = create_app(hub, network)
    server.start()
    ticker = gevent.spawn(hub.tick_forever)
    address = _address(host, server.server_port)
    click.echo(f"Twenty-Four is at {address}  (Ctrl-C stops it)")
    for url in network.urls():
        click.echo(f"Other devices can join at {url}/join")
    if open_browser:
        gevent.spawn(webbrowser.open, address)
    stopping.wait()
    for each in servers:
        each.close()
    ticker.kill()
    hub.close()
    for each in servers:
        each.stop(timeout=0.5)
    search.stop()
    db.close()
    click.echo("Stopped.")


def _bound(host: str, port: int) -> Any:
    server = WSGIServer((host, port), backlog=BACKLOG, spawn=Pool(), log=None)
    server.init_socket()
    return server


def _address(host: str, port: int) -> str:
    return url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port) + "/"


def _cannot_listen(fault: OSError, host: str, port: int) -> str:
    if fault.errno == errno.EADDRINUSE:
        return (
            f"Port {port} is already in use. If Twenty-Four is running, it is at {_address(host, port)}\n"
            f"Otherwise choose another port: twentyfour --port {port + 1}"
        )
    return f"Cannot listen on {host}, port {port}: {fault.strerror}"
