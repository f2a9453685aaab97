"""Play in Firefox and WebKit, with Chromium to compare. Give pytest this file alone: see docs/browsers.md."""

import json

import pytest

from e2e.player import LAPTOP, PHONE
from e2e.room import seat_clients
from tests.harness import eventually
from tests.on_request.engines import Chromium, Firefox, WebKit

WATCH_FOR_ERRORS = """(() => {
    window.errors = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, event => errors.push(`${event.message ?? event.reason ?? event.blockedURI}`));
})()"""
AT_REST = """document.fonts.status === "loaded" && document.getAnimations().every(
    each => each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""
OVERFLOW = """Math.max(...[document.documentElement, document.querySelector("main")].map(
    box => box.scrollWidth - box.clientWidth))"""


class Visitor:
    def __init__(self, browser, url, pictures):
        self.browser, self.url, self.pictures = browser, url, pictures

    def open(self, path):
        self.browser.open(self.url + path)
        self.browser.read(WATCH_FOR_ERRORS)

    def find(self, selector, text=""):
        """Wait until such an element shows, and return its middle."""
        script = f"""[...document.querySelectorAll({json.dumps(selector)})]
            .filter(each => each.textContent.includes({json.dumps(text)}))
            .map(each => each.getBoundingClientRect()).filter(box => box.width)
            .map(box => [box.x + box.width / 2, box.y + box.height / 2])[0]"""
        return eventually(lambda: self.browser.read(script))

    def click(self, selector, text=""):
        self.browser.pointer(self.find(selector, text), "down", "up")

    def hold(self, held, op, target):
        start, end = (self.find(f'button[data-value="{value}"]') for value in (held, target))
        self.browser.pointer(start, "down", [(a + b) / 2 for a, b in zip(start, end, strict=True)], end)
        self.browser.pointer(self.find(f'[data-corner="{op}"]'))
        self.find(f'.aimed[data-corner="{op}"]')

    def drag(self, held, op, target):
        self.hold(held, op, target)
        self.browser.pointer("up")

    def look(self, name):
        eventually(lambda: self.browser.read(AT_REST))
        (self.pictures / f"{name}.png").write_bytes(self.browser.screenshot())
        assert self.browser.read("errors") == []
        assert self.browser.read(OVERFLOW) == 0


@pytest.fixture(scope="module", params=[Firefox, WebKit, Chromium], ids=lambda kind: kind.__name__.lower())
def browser(request, tmp_path_factory):
    with request.param.start(tmp_path_factory.mktemp("profile")) as started:
        yield started


@pytest.fixture(params=[LAPTOP, PHONE], ids=["laptop", "narrow"])
def visitor(request, browser, server, tmp_path_factory):
    browser.resize(*request.param)
    width = browser.read("innerWidth")  # a window may refuse to be as narrow as a phone
    pictures = (
        tmp_path_factory.getbasetemp() / "pictures" / f"{type(browser).__name__}-{browser.version}-{width}"
    )
    pictures.mkdir(parents=True, exist_ok=True)
    return Visitor(browser, server.url, pictures)


def test_a_hand_is_won_by_dragging(visitor):
    visitor.open("/?cards=3,3,8,8")
    visitor.find("[data-status=playing]")
    visitor.look("dealt")
    visitor.drag(8, "/", 3)
    visitor.hold(3, "-", "8/3")
    visitor.look("dragging")
    visitor.browser.pointer("up")
    visitor.drag(8, "/", "1/3")
    visitor.find("[data-status=solved]")
    visitor.look("won")
    visitor.click(".hud-start button")
    visitor.find("dialog[open]", "hands to deal")
    visitor.look("dialog")


def test_a_pupil_joins_a_room_and_solves_its_hand(visitor, server):
    host = server.client()
    code = host.ask("host", hands="1 1 2 6", seconds=600)["room"]["code"]
    visitor.open("/join")
    visitor.click("#room-code")
    visitor.browser.type(code)
    visitor.find(".own-name")
    visitor.look("joined")
    host.until_state(lambda state: state["room"]["players"] == 1)
    host.ask("next", rev=host.state["rev"])
    visitor.find("[data-status=playing]")
    visitor.click('button[data-value="2"]')
    visitor.click('[data-op="*"]')
    visitor.click('button[data-value="6"]')
    visitor.find('button[data-value="12"]')
    visitor.click("[data-action=more]")
    visitor.click("dialog [data-action=type]")
    visitor.browser.type("(1+1)*2*6\n")
    host.until_state(lambda state: state["room"]["host"]["solved"] == 1)


def test_a_teacher_opens_a_room(visitor, server):
    visitor.open("/class?hands=3,3,8,8")
    visitor.click("button", "Open a room")
    visitor.find("[data-code]")
    code = visitor.browser.read('document.querySelector("[data-code]").dataset.code')
    for _ in range(3):
        server.client().ask("join", code=code)
    visitor.find("main", "3 players")
    visitor.look("lobby")


def test_the_projector_deals(visitor):
    visitor.open("/projector?hands=2,4,6,12")
    visitor.find('button[data-value="12"]')
    visitor.look("projector")


@pytest.mark.parametrize(
    ("path", "sign"),
    [
        ("/learn", ".animal"),
        ("/me", "main .animal"),
        ("/progress", "main .animal"),
        ("/versus", ".two-ways"),
        ("/versus?opponent=1", "[data-card]"),
        ("/versus?sides=,", "[data-card]"),
        ("/set?hands=3,3,8,8", "[data-card]"),
    ],
)
def test_a_view_opens_with_no_error_and_fits(visitor, path, sign):
    visitor.open(path)
    visitor.find(sign)
    visitor.look("".join(filter(str.isalpha, path)))


def test_a_teacher_runs_a_class_teams_and_a_tournament(visitor, server):
    teacher = server.client()
    made = teacher.ask("new_class", name="5A", pupils="Ana\nBen")["class"]
    visitor.open("/teach")
    key = json.dumps({"key": teacher.ask("profile")["key"]})
    visitor.browser.read(
        f"""(fetch("/me", {{method: "POST", body: new URLSearchParams({key})}})
            .then((reply) => (window.isSignedIn = reply.ok)), true)"""
    )
    eventually(lambda: visitor.browser.read("Boolean(window.isSignedIn)"))
    for path, sign in ((f"?id={made['id']}", ".pupils"), (f"/{made['id']}/cards", ".sign-in")):
        visitor.open(f"/classes{path}")
        visitor.find(sign)
        visitor.look(sign[1:])
    for options, signs in (
        ({"teams": 3}, [".team-race", ".winning-teams"]),
        ({"tournament": True}, [".glance", ".podium"]),
    ):
        code = teacher.ask("host", **options)["room"]["code"]
        pupils = seat_clients(server, code, 13)
        teacher.ask("next")
        pupils[0].until_state(lambda state: state["status"] == "playing")
        pupils[0].solve()
        visitor.open(f"/class?code={code}")
        for sign in signs:
            visitor.find(sign)
            visitor.look(sign[1:])
            teacher.ask("finish")
