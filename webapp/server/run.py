"""Start the server, and stop it. Import this only after monkey-patching."""

import errno
import logging
import signal
import socket
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import gevent
from gevent.event import Event
from gevent.pool import Pool
from gevent.pywsgi import WSGIServer

from webapp.app import create_app
from webapp.browser import open_in_browser
from webapp.game.dealing.setup import Setup
from webapp.live.backups import Backups
from webapp.live.hub import Hub
from webapp.live.lost_keys import watch_for_requests
from webapp.live.services import Services
from webapp.live.ticker import Ticker
from webapp.live.workers import WorkerSearch
from webapp.network import Network, own_address
from webapp.server import socket_route
from webapp.server.doorman import Doorman
from webapp.server.handler import Handler
from webapp.server.proxy import BehindProxy
from webapp.store.database import Database, Unusable
from webapp.store.notices import Gettext, translated

BACKLOG = 2048


def run(
    host: str,
    port: int,
    folder: Path,
    open_browser: bool,
    public_url: str | None,
    proxy: str | None,
    stopping: Event,
    _: Gettext = str,
) -> None:
    """Serve until a signal comes, or `stopping` is set. `_` translates what it says."""

    def warn(news: str) -> None:
        with suppress(OSError):  # the terminal may have gone
            click.echo(translated(news, _), err=True)

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    for stop_signal in _stop_signals():
        gevent.signal_handler(stop_signal, stopping.set)
    try:
        server = _bound(host, port)
        db = Database(folder, say=warn)
    except OSError as fault:
        raise click.ClickException(_cannot_listen(fault, host, port, _)) from None
    except Unusable as fault:
        raise click.ClickException(translated(fault.args[0], _)) from None
    search = WorkerSearch()
    search.prepare(Setup())  # so that the first player does not wait for it
    hub = Hub(Services(db, search))
    servers = [server]

    def listen(other_host: str) -> None:
        other = _bound(other_host, server.server_port)
        other.application = server.application
        other.start()
        servers.append(other)

    network = Network(host, server.server_port, listen, public_url)
    backups = Backups(folder, warn)
    app = create_app(hub, network, backups)
    app.register_blueprint(socket_route.blueprint(hub, network))
    guarded = Doorman(app, hub)
    server.application = BehindProxy(guarded, public_url, proxy) if public_url else guarded
    server.start()
    ticker = gevent.spawn(Ticker(hub).run)
    chores = [gevent.spawn(backups.run), gevent.spawn(watch_for_requests, hub)]
    address = own_address(host, server.server_port)
    click.echo(f"Twenty-Four is at {address}  (Ctrl-C stops it)")
    for url in network.urls():
        click.echo(_("Other devices can join at {url}").format(url=f"{url}/join"))
    if not (network.urls() or network.can_open):
        click.echo(_("No network was found, so only this computer can join."))
    if open_browser:
        open_in_browser(public_url or address)
    stopping.wait()
    for each in servers:
        each.close()
    ticker.kill()
    gevent.killall(chores)
    hub.close()
    for each in servers:
        each.stop(timeout=0.5)
    search.stop()
    db.close()
    with suppress(OSError):  # the terminal may have gone
        click.echo("Stopped.")


def _stop_signals() -> list[signal.Signals]:
    """A closing terminal sends SIGHUP, or on Windows SIGBREAK. Under nohup that is to be ignored."""
    closing = [getattr(signal, name) for name in ("SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    heeded = [each for each in closing if signal.getsignal(each) != signal.SIG_IGN]
    return [signal.SIGINT, signal.SIGTERM, *heeded]


def _bound(host: str, port: int) -> Any:
    # Given a name, pywsgi does not look one up, which takes seconds where DNS is slow.
    options = {"spawn": Pool(), "log": None, "handler_class": Handler, "environ": {"SERVER_NAME": host}}
    if host == "::" and socket.has_dualstack_ipv6():
        # The addresses given to pupils are IPv4, which not every system includes unasked.
        both = socket.create_server(
            (host, port), family=socket.AF_INET6, backlog=BACKLOG, dualstack_ipv6=True
        )
        both.setblocking(False)
        server = WSGIServer(both, **options)
    else:
        server = WSGIServer((host, port), backlog=BACKLOG, **options)
    server.init_socket()
    return server


def _cannot_listen(fault: OSError, host: str, port: int, _: Gettext) -> str:
    if fault.errno == errno.EADDRINUSE:
        lines = (
            _("Port {port} is already in use. If Twenty-Four is running, it is at {address}"),
            _("Otherwise choose another port: twentyfour --port {next}"),
        )
        return "\n".join(lines).format(port=port, address=own_address(host, port), next=port + 1)
    return _("Cannot listen on {host}, port {port}: {cause}").format(
        host=host, port=port, cause=fault.strerror
    )
