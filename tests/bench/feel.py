"""How the table feels on a cheap phone: python -m tests.bench.feel

docs/browsers.md has the method and the figures.
"""

import asyncio
import math
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from playwright.async_api import async_playwright

from e2e.browser import launch
from e2e.player import PHONE
from tests.bench.relay import Relay
from tests.harness import Server

CONDITIONS = {"CPU ÷ 4, 150 ms round trip": (4, 0.150), "No throttling": (1, 0)}
VISITS = 11
DRAG_SECONDS = 4
FRAME_MS = 1000 / 60
WIN = [("8", "/", "3"), ("3", "-", "8/3"), ("8", "/", "1/3")]
DEVICE = {
    "viewport": {"width": PHONE[0], "height": PHONE[1]},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}

# A task posted from an animation frame runs once that frame is painted. Its priority keeps later work out.
PROBE = """
window.painted = selector => new Promise(resolve => {
  const look = () => {
    if (!document.querySelector(selector)) return requestAnimationFrame(look);
    scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" });
  };
  requestAnimationFrame(look);
});
// Added ahead of the game's own listeners, so that their time counts.
addEventListener("pointerup", event => window.released?.(event.timeStamp, performance.now()), true);
window.playable = new Promise(resolve => new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-status=playing]")) return;
  observer.disconnect();
  resolve(painted("[data-card]"));
}).observe(document, { subtree: true, attributeFilter: ["data-status"] }));
"""
WATCH_RELEASE = """() => {
  const held = document.querySelector(".held").dataset.card;
  const gone = `.cards:not(:has([data-card="${held}"]))`;
  window.shown = new Promise(resolve => (window.released = async (lifted, heard) => {
    const now = await painted(gone);
    resolve([now - lifted, now - heard]);
  }));
}"""
WATCH_FRAMES = """seconds => {
  const frames = [];
  let moves = 0;
  addEventListener("pointermove", () => moves++);
  window.watched = new Promise(resolve => requestAnimationFrame(function note(now) {
    frames.push(now);
    if (now - frames[0] < seconds * 1000) requestAnimationFrame(note);
    else resolve([frames, moves]);
  }));
}"""
PING = """() => new Promise(resolve => {
  const socket = new WebSocket(`ws://${location.host}/ws`);
  socket.onopen = () => {
    const sent = performance.now();
    socket.onmessage = () => (resolve(performance.now() - sent), socket.close());
    socket.send('{"type":"ping"}');
  };
})"""
AT_REST = "() => Promise.allSettled(document.getAnimations().map(each => each.finished)).then(() => {})"


class Phone:
    def __init__(self, page, devtools):
        self.page, self.devtools = page, devtools

    async def open(self, url):
        """Milliseconds from asking for the page to a painted hand that takes input."""
        await self.page.goto(url, wait_until="commit")
        return await self.page.evaluate("playable")

    async def middle(self, selector):
        box = await self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def touch(self, phase, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        await self.devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": touches}
        )

    async def long_drag(self):
        """Circle over all the cards. Gives the frame times and how many moves the page got."""
        await self.page.evaluate(AT_REST)
        (x, y), (middle_x, middle_y) = await self.middle("[data-card]"), await self.middle(".board")
        radius, angle = math.hypot(x - middle_x, y - middle_y), math.atan2(y - middle_y, x - middle_x)
        await self.touch("Start", (x, y))
        await self.page.evaluate(WATCH_FRAMES, DRAG_SECONDS)
        start, sent = monotonic(), []
        # Like a touch screen, this reports at its own pace and does not wait for the page.
        while (elapsed := monotonic() - start) < DRAG_SECONDS:
            turn = angle + elapsed * math.pi
            point = middle_x + radius * math.cos(turn), middle_y + radius * math.sin(turn)
            sent.append(asyncio.create_task(self.touch("Move", point)))
            await asyncio.sleep(1 / 120)
        await asyncio.gather(*sent)
        await self.touch("Cancel")
        return await self.page.evaluate("watched")

    async def move(self, held, op, target):
        """Milliseconds to the painted result: from the finger lifting, and from the page hearing of it."""
        await self.page.evaluate(AT_REST)
        await self.touch("Start", await self.middle(f'button[data-value="{held}"]'))
        await self.touch("Move", await self.middle(f'button[data-value="{target}"]'))
        await self.touch("Move", await self.middle(f'[data-corner="{op}"]'))
        await self.page.evaluate(WATCH_RELEASE)
        await self.page.evaluate(AT_REST)
        await self.touch("End")
        return await self.page.evaluate("shown")


async def measure(browser, server, slowdown, round_trip):
    cold, warm, cold_bytes, warm_bytes, moves = [], [], [], [], []
    relay = Relay(server.port, round_trip)
    async with relay.listening() as url:
        for visit in range(VISITS):
            async with await browser.new_context(**DEVICE) as context:
                page = await context.new_page()
                await page.add_init_script(PROBE)
                phone = Phone(page, await context.new_cdp_session(page))
                await phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                for times, sizes, path in [(cold, cold_bytes, "/"), (warm, warm_bytes, "/?cards=3,3,8,8")]:
                    before = relay.downloaded
                    times.append(await phone.open(url + path))
                    await page.wait_for_load_state("networkidle")
                    sizes.append(relay.downloaded - before)
                if visit == 0:
                    ping = await page.evaluate(PING)
                    assert ping >= round_trip * 1000, "the delay does not reach the socket"
                    frames, followed = await phone.long_drag()
                moves += [await phone.move(*move) for move in WIN]
    lifted, heard = zip(*moves, strict=True)
    seconds = (frames[-1] - frames[0]) / 1000
    return {
        "Round trip on the socket": f"{ping:.0f} ms",
        "Dragging: frames a second": f"{(len(frames) - 1) / seconds:.1f}",
        "Dragging: card positions a second": f"{followed / seconds:.1f}",
        "Dragging: worst frame": f"{max(later - earlier for earlier, later in pairwise(frames)):.0f} ms",
        "Release event to the move showing: median": in_frames(median(heard)),
        "Release event to the move showing: median of first moves": in_frames(median(heard[:: len(WIN)])),
        "Release event to the move showing: worst": in_frames(max(heard)),
        "Finger lifting to the move showing: median": in_frames(median(lifted)),
        "Opening to a playable hand: cold cache": f"{median(cold) / 1000:.2f} s",
        "Opening to a playable hand: warm cache": f"{median(warm) / 1000:.2f} s",
        "Downloaded: cold cache": f"{median(cold_bytes) / 1000:.0f} kB",
        "Downloaded: warm cache": f"{median(warm_bytes) / 1000:.0f} kB",
    }


def in_frames(ms):
    return f"{ms / FRAME_MS:.1f} frames ({ms:.0f} ms)"


def print_table(browser, conditions, columns):
    print(f"| Chromium {browser.version} | {' | '.join(conditions)} |")
    print("|---" * (len(columns) + 1) + "|")
    for row in columns[0]:
        print(f"| {row} | {' | '.join(column[row] for column in columns)} |")


async def main(server):
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        columns = [await measure(browser, server, *condition) for condition in CONDITIONS.values()]
        print_table(browser, CONDITIONS, columns)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder)) as running:
        asyncio.run(main(running))
