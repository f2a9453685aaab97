"""What every request must pass, and the headers that responses carry."""

import re
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, request

from webapp import identity
from webapp.network import may_change

LARGEST_BODY = 1024 * 1024
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    # Not no-referrer: with that, the game's own forms would send "Origin: null".
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
# The rest mean nothing on a part of a page, and on forty parts they would add a sixth to the first download.
PARTS = ("text/javascript", "text/css", "font/woff2")
PART_HEADERS = ("Cross-Origin-Resource-Policy", "X-Content-Type-Options")
_HOST = re.compile(r"(?:[\w.-]+|\[[0-9a-f:.]+\])(?::\d+)?", re.ASCII | re.IGNORECASE)
_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")

blueprint = Blueprint("security", __name__)


def _has_sound_host() -> bool:
    try:
        return bool(_HOST.fullmatch(request.host)) and urlsplit(f"//{request.host}").port != 0
    except ValueError:
        return False


def _is_well_formed() -> bool:
    try:
        request.query_string.decode()
    except UnicodeDecodeError:
        return False
    return _has_sound_host() and all(
        _NAME.fullmatch(name) and not _CONTROL.search(value) for name, value in request.headers
    )


def _is_cross_site() -> bool:
    site = request.headers.get("Sec-Fetch-Site", "none")
    return site not in ("same-origin", "none") or not identity.is_same_origin()


@blueprint.before_app_request
def vet() -> None:
    if not _is_well_formed():
        abort(400)
    if "Transfer-Encoding" in request.headers:
        abort(411)  # no browser sends a body of unknown length
    if (request.content_length or 0) > LARGEST_BODY:
        abort(413)
    if request.method not in ("GET", "HEAD") and _is_cross_site():
        abort(403)


@blueprint.after_app_request
def add_headers(response: Response) -> Response:
    if response.mimetype in PARTS:
        response.headers.update({name: HEADERS[name] for name in PART_HEADERS})
        return response
    response.headers.update(HEADERS)
    if request.path.startswith("/me/"):
        response.headers["Referrer-Policy"] = "no-referrer"  # the address holds a key
    response.headers.setdefault("Cache-Control", "no-store")
    if _has_sound_host():
        # Safari before 15.4 does not count the page's own socket as 'self'.
        scheme = "wss" if identity.is_secure() else "ws"
        if "[" not in request.host:  # a policy has no way to write an IPv6 address
            response.headers["Content-Security-Policy"] = f"{POLICY} {scheme}://{request.host}"
        own = urlsplit(request.host_url)
        if may_change(own.hostname or "") and not identity.is_secure():
            # The page may have to ask whether the server is at an address that a pupil has typed.
            response.headers["Content-Security-Policy"] += f" http://*:{own.port or 80}/moved/here"
    if identity.is_secure():
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    else:
        # Over plain http on a school's network, browsers ignore it and report an error.
        del response.headers["Cross-Origin-Opener-Policy"]
    return response
