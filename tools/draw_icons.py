"""Draws the home-screen icons from icon.svg, since phones take only PNG: python -m tools.draw_icons"""

from playwright.sync_api import sync_playwright

from e2e.browser import launch
from webapp.folders import STATIC

PICTURES = STATIC / "pictures"
# A phone may crop an icon to the circle in its middle four fifths.
PAGE = '<body style="margin:0;background:#13704a"><div style="width:64vw;margin:18vw">{drawing}</div>'

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()  # type: ignore[no-untyped-call]
        page.set_content(PAGE.format(drawing=(PICTURES / "icon.svg").read_text()))
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=PICTURES / f"icon-{size}.png")
