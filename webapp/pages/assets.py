"""Static files: compressed, and cached for good under an address that changes when any of them does."""

import gzip
import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, request

from webapp.folders import PACKAGE, STATIC, TEMPLATES

# Not the mimetypes module: on Windows it asks the registry, which may call a script text/plain.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
# What the game page needs at once, served as css/game.css: on a slow network each request costs a round trip.
GAME_SHEETS = ["tokens", "base", "shell", "header", "table", "cards", "controls", "ways"]
_IMPORT = re.compile(rb'^(?:import|export) [^;]*?"(\.[^"]+)";', re.MULTILINE)
_COMMENT_LINES = re.compile(rb"^ *(?:/\*(?:[^*]|\*(?!/))*\*/|//.*)$", re.MULTILINE)

blueprint = Blueprint("assets", __name__)


@cache
def _files() -> dict[str, bytes]:
    """Read once, so that a running server never hands out half of an upgrade."""
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in TYPES)
    files = {path.relative_to(STATIC).as_posix(): _without_comments(path) for path in paths}
    return files | {"css/game.css": b"".join(files[f"css/{name}.css"] for name in GAME_SHEETS)}


def _without_comments(path: Path) -> bytes:
    """Type comments are a fifth of what the first hand would download. Line numbers stay as they are."""
    if path.suffix not in (".js", ".css") or path.parent.name == "vendor":
        return path.read_bytes()
    return _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), path.read_bytes())


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_files()[name], mtime=0)


@blueprint.app_template_global()
@cache
def build() -> str:
    """Names this release. An open page must match the server's templates and messages too."""
    digest = hashlib.sha256(repr(_files()).encode())
    for path in sorted([*TEMPLATES.rglob("*.html"), *PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.po")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


@blueprint.record_once
def _read_at_start(_state: object) -> None:
    build()


@blueprint.app_template_global()
def asset(name: str) -> str:
    # Not url_for, which fails on the error page for a bad Host.
    return f"/static/{build()}/{name}"


@cache
def modules(*entries: str) -> list[str]:
    """These scripts and all that they import, for the page to fetch at once and not level by level."""
    found = list(entries)
    for name in found:
        for relative in _IMPORT.findall(_files()[name]):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative.decode()))
            if imported not in found:
                found.append(imported)
    return found


@blueprint.get("/static/<version>/<path:name>")
def file(version: str, name: str) -> Response:
    if version != build() or name not in _files():
        abort(404)
    response = Response(_files()[name], mimetype=TYPES[posixpath.splitext(name)[1]])
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    if _may_compress(response):
        response.set_data(_compressed(name))
    return response


@blueprint.after_app_request
def compress_page(response: Response) -> Response:
    is_text = response.mimetype in ("text/html", "application/json")
    if is_text and response.status_code == 200 and _may_compress(response):
        response.set_data(gzip.compress(response.get_data(), 5))
    return response


def _may_compress(response: Response) -> bool:
    """Mark the response as gzipped, if the browser takes that and the file gains by it."""
    response.vary.add("Accept-Encoding")
    if response.mimetype == "font/woff2" or not request.accept_encodings["gzip"]:
        return False
    response.content_encoding = "gzip"
    return True
