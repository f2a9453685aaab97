"""The server in this process, with no sockets."""

import csv
import io
import json
from unittest import mock

import gevent
from jinja2 import BytecodeCache

from tests.game.actor import SEARCH
from webapp import identity
from webapp.app import create_app
from webapp.live.connection import Connection
from webapp.live.hub import Hub
from webapp.live.services import Services
from webapp.live.ticker import Ticker
from webapp.network import Network
from webapp.store import profiles


class CompiledTemplates(BytecodeCache):
    """Shared by the apps of all tests, since compiling a page takes longer than most tests do."""

    def __init__(self):
        self._codes = {}

    def load_bytecode(self, bucket):
        bucket.code = self._codes.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._codes[bucket.key, bucket.checksum] = bucket.code


TEMPLATES = CompiledTemplates()


def app_for(hub, network):
    app = create_app(hub, network)
    app.jinja_env.bytecode_cache = TEMPLATES
    return app


class Tab(Connection):
    """A connection that is its own socket."""

    def __init__(self, hub, device):
        super().__init__(hub, self, device, "school")
        self.heard = []
        hub.connections.add(self)

    def send(self, text):
        self.heard.append(json.loads(text))

    def hang_up(self):
        self.heard.append({"type": "closed"})

    def say(self, type, **fields):
        """The reply, which may be a refusal."""
        self.reply_to(json.dumps({"type": type, **fields}))
        return self.heard[-1]

    def ask(self, type, **fields):
        reply = self.say(type, **fields)
        assert reply["type"] != "error", f"{type} was refused: {reply['reason']}"
        return reply

    def refused(self, type, **fields):
        """The reason."""
        reply = self.say(type, **fields)
        assert reply["type"] == "error", f"{type} was not refused"
        return reply["reason"]

    @property
    def state(self):
        return next(message for message in reversed(self.heard) if message["type"] == "state")


class House:
    """The whole server but its sockets, on a clock that the test moves."""

    def __init__(self, db):
        self.db = db
        self.restart()

    def restart(self):
        services = Services(self.db, SEARCH)
        self.now = services.booted_at
        services.now = lambda: self.now
        services._random.seed(self.now)
        self.hub = Hub(services)
        self.ticker = Ticker(self.hub)
        self._app = None

    def sign_in(self, device, profile):
        profiles.sign_in(self.db.sql, device, profile)
        self.hub.follow_profiles([device])

    def get(self, device, path, **request):
        """A page, as that device's browser would get it."""
        self._app = self._app or app_for(self.hub, Network("127.0.0.1", 8024, listen=lambda _host: None))
        with mock.patch.object(identity, "device", return_value=device):
            return self._app.test_client().open(path, buffered=True, **request)

    def rows(self, device, path):
        """A spreadsheet's, by their first cells."""
        text = self.get(device, path).get_data().decode("utf-8-sig")
        return {row["Name"]: row for row in csv.DictReader(io.StringIO(text))}

    def tab(self, device="one"):
        return Tab(self.hub, device)

    def wait(self, seconds):
        for _ in range(round(seconds * 2)):
            self.now += 500
            self.ticker.pulse(self.now)
            gevent.sleep(0)  # a deal from a deck that no earlier test has surveyed is made in a greenlet
            self.ticker.sweep(self.now)


class Class:
    """A room with its host and pupils. The first hand has ten ways, and the second one."""

    def __init__(self, house, pupils, **options):
        self.house = house
        self.host = house.tab("teacher")
        self.code = self.host.ask("host", **{"hands": "2 4 6 12\n3 3 8 8", **options})["room"]["code"]
        self.pupils = [self.join(f"pupil {number}") for number in range(pupils)]

    def join(self, player):
        tab = self.house.tab(player)
        tab.ask("join", code=self.code)
        return tab

    def turns_away(self, player):
        """The reason."""
        return self.house.tab(player).refused("join", code=self.code)

    def who_played(self, seat, to, number=0, **more):
        game = self.host.state["room"]["host"]["id"]
        return self.host.ask("who_played", game=game, seat=seat, to=to, number=number, **more)

    @property
    def board(self):
        self.house.wait(0.5)
        return self.host.state["room"]
