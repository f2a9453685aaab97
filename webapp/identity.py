"""Who is asking: the signed cookie that names a device, and the page that sent the request."""

import secrets
from datetime import timedelta

from flask import Response, current_app, request
from itsdangerous import BadSignature, Signer

from webapp.store import profiles
from webapp.store.database import Database

COOKIE = "twentyfour"
LIFETIME = timedelta(days=400)  # the most that browsers allow; each page view renews it


def _signer() -> Signer:
    # No timestamp in the signature, so that a wrong system clock locks nobody out.
    return Signer(current_app.config["SECRET_KEY"], salt=COOKIE)


def new_device() -> str:
    return secrets.token_hex(12)


def device() -> str | None:
    try:
        return _signer().unsign(request.cookies.get(COOKIE, "")).decode()
    except BadSignature:
        return None


def profile(db: Database) -> str:
    """The device's active one. With no cookie, it is one that has nothing."""
    return profiles.active_on(db.sql, device() or "")


def is_secure() -> bool:
    return request.scheme in ("https", "wss")  # a socket's handshake has a scheme of its own


def remember(response: Response, as_new: bool = False) -> Response:
    """Renew the device's cookie, or give it one."""
    signed = _signer().sign((not as_new and device()) or new_device()).decode()
    response.set_cookie(COOKIE, signed, LIFETIME, httponly=True, samesite="Lax", secure=is_secure())
    return response


def is_same_origin() -> bool:
    """False when a page of another site sent this request. Programs send no Origin."""
    origin = request.headers.get("Origin")
    scheme = "https" if is_secure() else "http"
    return origin is None or origin.lower() == f"{scheme}://{request.host}".lower()
