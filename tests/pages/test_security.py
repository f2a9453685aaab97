import gzip
import re
import sqlite3
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from flask import Flask
from flask_babel import Babel

from webapp.folders import TEMPLATES
from webapp.pages import assets, errors


def fetch(server, path, method="GET", data=None, **headers):
    try:
        return urlopen(Request(server.url + path, data, headers, method=method), timeout=20)
    except HTTPError as refusal:
        return refusal


@pytest.mark.parametrize("path", ["/", "/worksheet", "/healthz", "/history.csv", "/nowhere", "/ws"])
def test_every_response_has_the_strict_policy(server, path):
    response = fetch(server, path)
    policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert policy.endswith(f"connect-src 'self' ws://127.0.0.1:{server.port}")
    assert "unsafe" not in policy
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert "Strict-Transport-Security" not in response.headers


def test_the_cookie_is_hidden_from_scripts_and_other_sites(server):
    flags = set(fetch(server, "/").headers["Set-Cookie"].split("; "))
    assert flags & {"HttpOnly", "SameSite=Lax", "Secure"} == {"HttpOnly", "SameSite=Lax"}


@pytest.mark.parametrize("path", ["/new-player", "/worksheet", "/network"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_can_change_nothing(server, path, headers):
    response = fetch(server, path, "POST", **headers)
    assert (response.status, response.headers["Set-Cookie"]) == (403, None)


def test_the_games_own_page_can_post(server):
    own = {"Origin": server.url, "Sec-Fetch-Site": "same-origin"}
    assert fetch(server, "/new-player", "POST", **own).status == 204


@pytest.mark.parametrize(
    ("path", "method", "size", "status", "words"),
    [
        ("/nowhere", "GET", 0, 404, "no page at this address"),
        ("/report/none", "GET", 0, 404, "no such report"),
        ("/new-player", "GET", 0, 405, "could not understand"),
        ("/new-player", "POST", 2_000_000, 413, "too much to send"),
    ],
)
def test_a_refusal_is_a_friendly_page(server, path, method, size, status, words):
    response = fetch(server, path, method, b"x" * size or None)
    text = response.read().decode()
    assert (response.status, words in text, "Back to the table" in text) == (status, True, True)


@pytest.mark.parametrize(("fault", "status"), [(KeyError(), 500), (sqlite3.OperationalError("locked"), 503)])
def test_a_fault_is_logged_without_the_address(caplog, fault, status):
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    Babel(app)
    app.register_blueprint(assets.blueprint)
    app.register_blueprint(errors.blueprint)

    @app.get("/join/<code>")
    def broken(code):
        raise fault

    path = "/join/654321"
    response = app.test_client().get(path)
    assert (response.status_code, "Try again" in response.text) == (status, True)
    assert caplog.text
    assert "654321" not in caplog.text


def test_static_files_are_compressed_and_kept_under_this_build_only(server):
    build = fetch(server, "/healthz").headers["X-Build"]
    assert set(re.findall(r"/static/(\w+)/", fetch(server, "/").read().decode())) == {build}
    script = fetch(server, f"/static/{build}/dist/main.js", **{"Accept-Encoding": "gzip"})
    assert "immutable" in script.headers["Cache-Control"]
    assert b"import" in gzip.decompress(script.read())
    old = fetch(server, "/static/0123456789/dist/main.js")
    assert (old.status, old.headers["Cache-Control"]) == (404, "no-store")


@pytest.mark.parametrize("path", ["/", "/worksheet", "/history.csv"])
def test_what_is_made_for_one_player_is_never_cached(server, path):
    response = fetch(server, path)
    assert (response.status, response.headers["Cache-Control"]) == (200, "no-store")
