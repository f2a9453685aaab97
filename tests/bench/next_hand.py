"""From a sprint's winning key to the next hand's taking input: python -m tests.bench.next_hand

It plays by keys, and presses more of them while it waits, none of which may reach the next hand.
"""

import asyncio
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from e2e.browser import launch
from solver import solutions
from solver.cards import cards_of
from tests.bench.feel import DEVICE, PING, print_table
from tests.bench.relay import Relay
from tests.harness import Server
from webapp.game.table.position import plays_of

CONDITIONS = {"100 ms round trip": (1, 0.1), "The same, CPU ÷ 4": (4, 0.1), "No delay": (1, 0)}
HANDS = 30
MEANWHILE = "1+2n"  # a move and a skip
VALUES = "[...document.querySelectorAll('[data-card]')].map(card => Number(card.dataset.value))"

PROBE = """
localStorage["twentyfour.card-keys"] = "place";
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", () => (window.heard = performance.now()));
  }
};
"""
# Keys are taken as soon as the task that lays the cards has ended, which is when an observer hears of it.
WATCH = """() => {
  const old = document.querySelector("[data-card]").dataset.card.split("-")[0];
  const keys = [];
  const ended = new AbortController();
  addEventListener("keydown", event => keys.push(event.timeStamp), { capture: true, signal: ended.signal });
  window.dealt = new Promise(resolve => new MutationObserver((_, observer) => {
    if (!document.querySelector(`[data-card]:not([data-card^="${old}"])`)) return;
    observer.disconnect();
    const [laid, drawing] = [performance.now(), performance.now() - heard];
    requestAnimationFrame(() => scheduler.postTask(() => {
      const painted = performance.now();
      setTimeout(() => (ended.abort(), resolve({ keys, laid, drawing, painted })), 400);
    }, { priority: "user-blocking" }));
  }).observe(document.querySelector(".cards"), { childList: true }));
}"""
IS_UNTOUCHED = """() => document.querySelectorAll("[data-card]").length === 4
  && document.querySelector("[data-in-a-row]").dataset.inARow !== "0"
  && !document.querySelector("[data-card][aria-pressed=true], [data-op][aria-pressed=true]")"""


async def win(page, meanwhile):
    """Its times in milliseconds, and whether the keys that followed were harmless, if all were early."""
    hand = await page.evaluate(VALUES)
    plays = plays_of(solutions(hand)[0].expression, dict(enumerate(cards_of(hand))))
    *keys, last = (key for play in plays for key in (str(play.left + 1), play.op, str(play.right + 1)))
    for key in keys:
        await page.keyboard.press(key, delay=40)
    await page.evaluate(WATCH)
    for key in last + meanwhile:
        await page.keyboard.press(key)
    seen = await page.evaluate("dealt")
    won_at, were_early = seen["keys"][0], meanwhile and seen["keys"][-1] < seen["laid"]
    was_harmless = await page.evaluate(IS_UNTOUCHED)
    await page.keyboard.press("r")
    await page.keyboard.press("Escape")
    return (
        seen["laid"] - won_at,
        seen["drawing"],
        seen["painted"] - won_at,
        was_harmless if were_early else None,
    )


async def measure(browser, server, slowdown, round_trip):
    async with (
        Relay(server.port, round_trip).listening() as url,
        await browser.new_context(**DEVICE) as context,
    ):
        await context.add_init_script(PROBE)
        page = await context.new_page()
        await (await context.new_cdp_session(page)).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        await page.goto(f"{url}/sprint?seconds=300")
        ping = await page.evaluate(PING)
        assert ping >= round_trip * 1000, "the delay does not reach the socket"
        await page.get_by_role("button", name="Start").click()
        await page.locator("[data-status=playing] [data-card]").first.wait_for()
        wins = [await win(page, MEANWHILE if at % 2 and round_trip else "") for at in range(HANDS)]
        in_a_row = await page.locator("[data-in-a-row]").get_attribute("data-in-a-row")
    laid, drawing, painted, harmless = zip(*wins, strict=True)
    tried = [each for each in harmless if each is not None]
    return {
        "Round trip on the socket": f"{ping:.0f} ms",
        "Winning key to taking input: median": f"{median(laid):.0f} ms",
        "Winning key to taking input: 95th percentile": f"{quantiles(laid, n=20)[-1]:.0f} ms",
        "Winning key to taking input: worst": f"{max(laid):.0f} ms",
        "Of that, laying the cards: median": f"{median(drawing):.0f} ms",
        "Winning key to the next hand's first frame: median": f"{median(painted):.0f} ms",
        "Hands that an early key reached": f"{tried.count(False)} of {len(tried)}",
        "Solved with no skip": f"{in_a_row} of {HANDS}",
    }


async def main(server):
    async with async_playwright() as playwright:
        browser = await launch(playwright, "--disable-gpu", "--disable-software-rasterizer")
        columns = [await measure(browser, server, *condition) for condition in CONDITIONS.values()]
        print_table(browser, CONDITIONS, columns)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder)) as running:
        asyncio.run(main(running))
