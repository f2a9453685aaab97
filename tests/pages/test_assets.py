import hashlib
import re
from pathlib import Path
from urllib.error import HTTPError

import pytest

from webapp.pages.assets import manifest

ROOT = Path(__file__).parents[2]
ADDRESSES = ["/", "/sprint", "/daily", "/progress", "/solve", "/projector", "/class", "/join", "/join/123456"]


def digest_of_sources():
    """As tools/page/build.js takes it. Reading as text makes a checkout's line endings count for nothing."""
    paths = [ROOT / "package-lock.json", ROOT / "tools/page/build.js"]
    paths += [*(ROOT / "static/css").rglob("[!.]*"), *(ROOT / "static/js").rglob("[!.]*")]
    names = [path.relative_to(ROOT).as_posix() for path in paths if path.suffix in (".js", ".json", ".css")]
    text = "".join(f"{name}\0{(ROOT / name).read_text(encoding='utf-8')}\0" for name in sorted(names))
    return hashlib.sha256(text.encode()).hexdigest()


def test_the_build_is_not_stale():
    assert manifest().digest == digest_of_sources(), "run npm run build"


@pytest.mark.parametrize("address", [*ADDRESSES, "/worksheet"])
def test_every_file_that_a_page_names_is_served(server, address):
    named = set(re.findall(r"/static/[\w/-]+\.[\w.-]+", server.get(address).read().decode()))
    assert {Path(file).suffix for file in named} >= {".js", ".css", ".svg"}
    assert all(server.get(file).read() for file in named)


def test_a_view_starts_with_its_own_script_and_styles_and_no_other_views(server):
    links = re.findall(r'<link [^>]*href="[^"]+/dist/([^"]+)"', server.get("/sprint").read().decode())
    assert {name for name in links if Path(name).stem in manifest().views} == {"sprint.js", "sprint.css"}


@pytest.mark.parametrize("name", ["js/main.js", "css/base.css", "dist/manifest.json"])
def test_what_no_browser_needs_is_not_served(server, name):
    assert (ROOT / "static" / name).is_file()
    build = server.get("/healthz").headers["X-Build"]
    with pytest.raises(HTTPError, match="404"):
        server.get(f"/static/{build}/{name}")
