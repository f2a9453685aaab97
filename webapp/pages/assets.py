"""Static files: compressed, and cached for good under an address that changes when any of them does."""

import gzip
import hashlib
import posixpath
import re
from collections.abc import Iterator
from functools import cache

import msgspec
from flask import Blueprint, Response, abort, request
from markupsafe import Markup

from webapp.folders import PACKAGE, STATIC, TEMPLATES, own_files
from webapp.game.people.faces import ANIMALS, SHADES

# Not the mimetypes module: on Windows it asks the registry, which may call a script text/plain.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}
SERVED = ("dist", "fonts", "pictures")
BEHIND_FACES = ("#8f63dc", "#e2508c", "#2f74e0", "#0f9d94")  # far darker than any animal's own, also in grey

blueprint = Blueprint("assets", __name__)


class Bundle(msgspec.Struct):
    """What a page starts with."""

    scripts: list[str]  # it runs the first, and preloads the rest
    sources: list[str]  # the files that they were built from


class Manifest(msgspec.Struct):
    """What `npm run build` says of its work."""

    digest: str  # of all that it was built from
    views: dict[str, Bundle]
    pages: dict[str, Bundle]


@cache
def manifest() -> Manifest:
    return msgspec.json.decode((STATIC / "dist/manifest.json").read_bytes(), type=Manifest)


@cache
def _files() -> dict[str, bytes]:
    """Read once, so that a running server never hands out half of an upgrade."""
    paths = sorted(
        path for folder in SERVED for path in own_files(STATIC / folder, "**/*") if path.suffix in TYPES
    )
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    return files | dict(_shaded_faces(files))


def _shaded_faces(files: dict[str, bytes]) -> Iterator[tuple[str, bytes]]:
    """Each animal on the strong colours. Its first shape is its disc, which gets a pale rim."""
    for at, animal in enumerate(ANIMALS):
        plain = files[f"pictures/faces/{animal}.svg"].decode()
        for turn, shade in enumerate(SHADES[1:], at):
            disc = f'r="31" stroke="#fffdf7" stroke-width="2" fill="{BEHIND_FACES[turn % len(BEHIND_FACES)]}"'
            yield (
                f"pictures/faces/{animal}{shade}.svg",
                re.sub(r'r="32" fill="#\w+"', disc, plain, count=1).encode(),
            )


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_files()[name], mtime=0)


@blueprint.app_template_global()
@cache
def build() -> str:
    """Names this release. An open page must match the server's templates and messages too."""
    digest = hashlib.sha256(repr(_files()).encode())
    for folder, pattern in ((TEMPLATES, "**/*.html"), (PACKAGE, "**/*.py"), (PACKAGE, "**/*.po")):
        for path in own_files(folder, pattern):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


@blueprint.record_once
def _read_at_start(_state: object) -> None:
    build()
    manifest()


@blueprint.app_template_global()
def asset(name: str) -> str:
    # Not url_for, which fails on the error page for a bad Host.
    return f"/static/{build()}/{name}"


def drawing(name: str) -> Markup:
    """One of our own pictures, to put in a page so that it costs no request."""
    return Markup(_files()[name].decode())


def view_styles() -> dict[str, str]:
    """The address of each view's stylesheet, if it has one."""
    sheets = {view: f"dist/{view}.css" for view in manifest().views}
    return {view: asset(sheet) for view, sheet in sheets.items() if sheet in _files()}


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
    if response.mimetype in ("font/woff2", "image/png") or not request.accept_encodings["gzip"]:
        return False
    response.content_encoding = "gzip"
    return True
