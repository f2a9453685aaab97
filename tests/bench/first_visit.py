"""A first visit, beside another checkout's: python -m tests.bench.first_visit OTHER_CHECKOUT

The other checkout needs its own .venv. docs/browsers.md has the method and the figures.
"""

import asyncio
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from e2e.browser import launch
from tests.bench.feel import DEVICE, PROBE, VISITS, Phone
from tests.bench.relay import Relay
from tests.harness import Server


async def visit(browser, server):
    relay, requests = Relay(server.port, 0.150), []
    async with relay.listening() as url, await browser.new_context(**DEVICE) as context:
        page = await context.new_page()
        page.on("request", lambda request: requests.append(request))
        await page.add_init_script(PROBE)
        phone = Phone(page, await context.new_cdp_session(page))
        await phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        ms = await phone.open(url)
        await page.evaluate("document.fonts.ready")
        await asyncio.sleep(1)  # for whatever follows the first hand
        return ms / 1000, len(requests), relay.downloaded / 1000


async def main(servers):
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        # In turns, so that a busy moment on the machine hits both.
        rounds = [[await visit(browser, server) for server in servers] for _ in range(VISITS)]
    ours, other = (
        [median(each) for each in zip(*visits, strict=True)] for visits in zip(*rounds, strict=True)
    )
    for name, (seconds, requests, size) in (("this", ours), ("other", other)):
        print(f"{name}: playable in {seconds:.2f} s, {requests} requests, {size:.0f} kB")
    print(f"ratio: {ours[0] / other[0]:.2f}")


if __name__ == "__main__":
    checkout = Path(sys.argv[1]).resolve()
    theirs = {"command": [str(checkout / ".venv/bin/python"), "-m", "webapp.cli"], "cwd": checkout}
    with ExitStack() as stack:
        folders = [Path(stack.enter_context(TemporaryDirectory())) for _ in range(2)]
        servers = Server(folders[0]), Server(folders[1], **theirs)
        asyncio.run(main([stack.enter_context(server) for server in servers]))
