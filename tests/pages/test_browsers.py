"""What other browsers and cameras rely on."""

import re
from pathlib import Path

from webapp.pages.joining import qr_code

STATIC = Path(__file__).parents[2] / "static"


def test_the_server_renews_the_language_and_the_theme(server):
    cookies = server.get("/", Cookie="language=es; theme=dark; other=x").headers.get_all("Set-Cookie")
    renewed = {each.split(";")[0] for each in cookies if "Max-Age" in each and "HttpOnly" not in each}
    assert renewed == {"language=es", "theme=dark"}


def test_a_qr_code_has_a_margin_of_four_modules():
    assert re.search(r'stroke="#000" d="M4 4\.5', qr_code("http://example.org"))


def test_what_safari_15_does_not_know_has_a_fallback():
    for path in (*STATIC.glob("css/**/*.css"), *STATIC.glob("js/**/*.css")):
        styles = re.sub(r"(?s)/\*.*?\*/|@supports [^{]*\{.*?\}\s*\}", "", path.read_text("utf-8"))
        for new in re.finditer(r"([\w-]+):[^;{]*(\dcq[a-z]|safe center)", styles):
            before = styles[: new.start()].rsplit(";", 2)[-2]
            assert f"{new[1]}:" in before, (path.name, new[0])
            assert not new[1].startswith("--"), "a custom property takes any value, so it needs @supports"
