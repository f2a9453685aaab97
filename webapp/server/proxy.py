"""Behind a proxy: believe what it says about a request, and believe nobody else."""

from collections.abc import Iterable
from dataclasses import dataclass
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from webapp.network import is_loopback, parse_address


@dataclass(frozen=True)
class BehindProxy:
    app: WSGIApplication
    public_url: str
    proxy: str | None = None  # its address, when it is on another machine

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # The last entry is the proxy's own; a client can make up any before it.
        client, scheme = (
            environ.get(f"HTTP_X_FORWARDED_{name}", "").rpartition(",")[2].strip()
            for name in ("FOR", "PROTO")
        )
        if (client or scheme) and self._is_proxy(environ["REMOTE_ADDR"]):
            public_scheme, environ["HTTP_HOST"] = self.public_url.split("://")
            environ["wsgi.url_scheme"] = scheme if scheme in ("http", "https") else public_scheme
            environ["REMOTE_ADDR"] = str(parse_address(client) or environ["REMOTE_ADDR"])
        return self.app(environ, start_response)

    def _is_proxy(self, peer: str) -> bool:
        return parse_address(peer) == parse_address(self.proxy) if self.proxy else is_loopback(peer)
