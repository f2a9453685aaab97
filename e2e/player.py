"""A person at a browser, with real pointer, touch and key events."""

import json

from playwright.sync_api import expect

from solver import solutions

PHONE, SIDEWAYS, LAPTOP, WALL = (375, 667), (667, 375), (1366, 768), (1920, 1080)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Network:
    """Stands between the page and its socket, to hold messages back or cut the line."""

    def __init__(self, page):
        self.holding = self.down = False
        self.loses_reply_to = None  # a type of message: the line is cut once the server has acted on it
        self.held = []
        self.sent = []  # all that the page has sent, held or not
        page.route_web_socket("**/ws*", self._connect)

    def _connect(self, page_side):
        self.page_side = page_side
        if self.down:
            return
        self.server_side = server_side = page_side.connect_to_server()
        page_side.on_message(lambda frame: self._pass_on(frame, page_side, server_side))

    def _pass_on(self, frame, page_side, server_side):
        self.sent.append(frame)
        message = json.loads(frame)
        if message["type"] == self.loses_reply_to:
            self.loses_reply_to = None
            server_side.on_message(
                lambda reply: json.loads(reply).get("re") == message["id"] and page_side.close()
            )
        if self.holding:
            self.held.append(frame)
        else:
            server_side.send(frame)

    def copies_of(self, kind):
        return [message for message in map(json.loads, self.sent) if message["type"] == kind]

    def release(self):
        self.holding = False
        while self.held:
            self.server_side.send(self.held.pop(0))

    def cut(self):
        self.held.clear()
        self.holding = False
        self.page_side.close()


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.cards = page.locator("button[data-card]")
        self.note = page.locator(".note")
        self.box = page.locator(".answer input")
        self.clock = page.get_by_role("timer")
        self._finger = None

    def open(self, path="/?cards=3,3,8,8", status="playing"):
        self.page.goto(self.url + path)
        if status:
            self.sees_status(status)
        return self

    def card(self, value):
        return self.page.locator(f'button[data-card][data-value="{value}"]').first

    def op(self, op):
        return self.page.locator(f'[data-op="{op}"]')

    def button(self, name):
        return (
            self.page.get_by_role("button", name=name, exact=True)
            .and_(self.page.locator(":not([aria-disabled=true])"))
            .first
        )

    @property
    def values(self):
        return self.cards.evaluate_all("cards => cards.map(card => card.dataset.value)")

    def sees_cards(self, *values):
        self.page.wait_for_function(
            """wanted => wanted === [...document.querySelectorAll('[data-card]')]
                .map(card => card.dataset.value).join()""",
            arg=",".join(map(str, values)),
        )

    def sees_status(self, status):
        expect(self.page.locator("[data-status]")).to_have_attribute("data-status", status, timeout=15_000)

    def sees(self, text):
        expect(self.page.locator("main").get_by_text(text).filter(visible=True).first).to_be_visible(
            timeout=15_000
        )

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def more(self, name):
        """Press a button that is kept behind More."""
        self.page.locator("[data-action=more]").click()
        self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()

    def go_to(self, section, name):
        """By way of the menu."""
        if self.page.locator("#menu-button").is_visible():
            self.page.locator("#menu-button").click()
        self.page.locator("#menu").get_by_role("link", name=section).click()
        self.page.locator("main").get_by_role("link", name=name).click()

    def type_answer(self, text):
        if not self.box.is_visible():
            self.page.locator("[data-action=more]").click()
            self.page.locator("dialog [data-action=type]").click()
        self.box.fill(text)
        self.box.press("Enter")

    def _pointer(self, phase, point, touch):
        if touch:
            self._finger = self._finger or self.page.context.new_cdp_session(self.page)
            points = [{"x": point[0], "y": point[1]}] if point else []
            self._finger.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})
        elif phase == "End":
            self.page.mouse.up()
        else:
            self.page.mouse.move(*point, steps=3)
            if phase == "Start":
                self.page.mouse.down()

    def hold_over(self, held, target, touch=False):
        self._pointer("Start", middle(self.card(held)), touch)
        self._pointer("Move", middle(self.card(target)), touch)
        expect(self.page.locator(".corners span:visible").first).to_be_visible()

    def drag(self, held, op, target, touch=False):
        self.hold_over(held, target, touch)
        if op:
            self._pointer("Move", middle(self.page.locator(f'[data-corner="{op}"]')), touch)
        self._pointer("End", None, touch)

    def overflow(self):
        """How far anything would have to scroll, in pixels."""
        return self.page.evaluate(
            """() => Math.max(...[document.documentElement, document.querySelector('main')].map(
                box => Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth)))"""
        )

    def solve(self, way=0):
        """Type a solution to the hand on the table, and return the hand."""
        self.sees_status("playing")
        hand = [int(value) for value in self.values]
        self.type_answer(str(solutions(hand)[way]))
        return hand

    def deals_on(self, action):
        """Do something, and wait for the hand that follows."""
        card = self.cards.first.get_attribute("data-card")
        action()
        expect(self.page.locator(f'[data-card="{card}"]')).to_have_count(0)
