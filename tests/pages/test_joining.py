import pytest
from flask import Flask
from flask_babel import Babel

from webapp import network
from webapp.network import Network
from webapp.pages import joining

OWN_PAGE = {"Origin": "http://localhost"}


@pytest.fixture
def browser(monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.0.2.7", "198.51.100.7"])

    def make(host="127.0.0.1", **more):
        app, listening = Flask(__name__), []
        Babel(app)
        app.register_blueprint(joining.blueprint(Network(host, 2424, listening.append, **more)))
        return app.test_client(), listening

    return make


def test_the_button_opens_a_listener_on_each_interface_once(browser):
    client, listening = browser()
    assert client.get("/network").json == {"urls": [], "can_open": True}
    for _ in range(2):
        urls = client.post("/network", headers=OWN_PAGE).json["urls"]
    assert (urls, listening) == (
        ["http://192.0.2.7:2424", "http://198.51.100.7:2424"],
        ["192.0.2.7", "198.51.100.7"],
    )


@pytest.mark.parametrize(
    "request_",
    [
        {"headers": {}},
        {"headers": {**OWN_PAGE, "X-Forwarded-For": "127.0.0.1"}},
        {"headers": {**OWN_PAGE, "Host": "rebound.example"}},
        {"headers": OWN_PAGE, "environ_base": {"REMOTE_ADDR": "192.0.2.9"}},
    ],
)
def test_only_a_browser_on_this_machine_can_press_it(browser, request_):
    client, listening = browser()
    assert (client.post("/network", **request_).status_code, listening) == (403, [])


def test_with_lan_the_address_is_never_localhost_and_only_it_gets_a_qr_code(browser):
    client, _ = browser("0.0.0.0")
    url = client.get("/network").json["urls"][0]
    assert url == "http://192.0.2.7:2424"
    assert client.get("/qr/123456.svg", query_string={"url": url}).mimetype == "image/svg+xml"
    assert client.get("/qr/123456.svg", query_string={"url": "http://elsewhere.example"}).status_code == 404
