"""Who is asking: the signed cookie that names a device, and the page that sent the request."""

import hmac
import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta

from flask import Response, current_app, g, request
from itsdangerous import BadSignature, Signer

from webapp.store import profiles
from webapp.store.database import Database

FIRST_COOKIE = "twentyfour"  # the first release's name for it, which is still accepted
CHOICES = ("language", "theme")
LIFETIME = timedelta(days=400)  # the most that browsers allow; each page view renews it


def _signer() -> Signer:
    # No timestamp in the signature, so that a wrong system clock locks nobody out.
    return Signer(current_app.config["SECRET_KEY"], salt=FIRST_COOKIE)


def cookie_name() -> str:
    """Cookies ignore the port, so each data folder on a machine needs a name of its own."""
    return f"twentyfour-{hmac.digest(current_app.config['SECRET_KEY'], b'cookie name', 'sha256')[:4].hex()}"


def new_device() -> str:
    return secrets.token_hex(12)


def device() -> str | None:
    return device_in(request.cookies)


def device_in(cookies: Mapping[str, str]) -> str | None:
    for name in (cookie_name(), FIRST_COOKIE):
        with suppress(BadSignature):
            return _signer().unsign(cookies.get(name, "")).decode()
    return None


def device_to_be() -> str:
    """The device, or on a first visit the one that this response will name."""
    return str(g.setdefault("device", device() or new_device()))


def profile(db: Database) -> str:
    """The device's active one. With no cookie, it is one that has nothing."""
    return profiles.active_on(db.sql, device() or "")


def is_secure() -> bool:
    return request.scheme in ("https", "wss")  # a socket's handshake has a scheme of its own


def remember(response: Response, as_new: bool = False) -> Response:
    """Renew the device's cookie, or give it one."""
    name_device(response, new_device() if as_new else device_to_be())
    # The page writes these, and Safari keeps what a script has written for only seven days.
    remember_choices(response, request.cookies)
    return response


def name_device(response: Response, device_id: str) -> None:
    signed = _signer().sign(device_id).decode()
    response.set_cookie(cookie_name(), signed, LIFETIME, httponly=True, samesite="Lax", secure=is_secure())


def remember_choices(response: Response, chosen: Mapping[str, str]) -> None:
    for name in CHOICES:
        if (choice := chosen.get(name, "")).isidentifier():
            response.set_cookie(name, choice, LIFETIME, samesite="Lax")


def is_same_origin() -> bool:
    """False when a page of another site sent this request. Programs send no Origin."""
    origin = request.headers.get("Origin")
    scheme = "https" if is_secure() else "http"
    return origin is None or origin.lower() == f"{scheme}://{request.host}".lower()
