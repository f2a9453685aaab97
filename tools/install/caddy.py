"""Caddy's part. The game's site has a file of its own, and the Caddyfile gains one line that imports it."""

import json
import re
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from tools.install import system
from tools.install.choices import Choices
from tools.install.system import Problem

CADDYFILE = Path("/etc/caddy/Caddyfile")
SITE = Path("/etc/caddy/twentyfour.caddy")
LOCAL_ROOT = Path("/var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt")
RELOAD = ("timeout", "60", "systemctl", "reload-or-restart", "caddy")
TEMPLATE = """\
# Written by Twenty-Four's install.sh, which replaces it at each run.
# Addresses hold pupils' keys and room codes, so none may reach a log.
{name} {{
	{tls}
	reverse_proxy 127.0.0.1:{port} {{
		# A page that is asked for during a restart waits for it.
		lb_try_duration 5s
	}}
	log {{
		output discard
	}}
	# Caddy logs the address of a request whose error is not handled.
	handle_errors {{
		respond 502
	}}
}}

# Spelled out, or the log of another site on port 80 would record these.
http://{name} {{
	redir https://{name}{{uri}} 308
	log {{
		output discard
	}}
}}
"""


def site(chosen: Choices) -> str:
    tls = {
        "public-ca": "# Caddy gets and renews the certificate.",
        "local-ca": "tls internal",
        "certificate": "tls " + " ".join(f'"{file}"' for file in chosen.files),
    }
    return TEMPLATE.format(name=chosen.name, port=chosen.port, tls=tls[chosen.https])


def importing(caddyfile: str) -> str:
    lines = [
        line for line in (re.sub(r"(^|\s)#.*", "", each).strip() for each in caddyfile.splitlines()) if line
    ]
    depth = 0
    for line in lines:
        words = line.split()
        if depth == 0 and words[0] == "import":
            if any(SITE.match(str(CADDYFILE.parent / word.strip('"'))) for word in words[1:2]):
                return caddyfile
        elif depth == 0 and words[-1] != "{" and not line.endswith(","):
            # Whatever was added would be read as a part of that site.
            raise Problem(
                f"{CADDYFILE} has a site without braces. Put {{ and }} round what follows its name."
            )
        depth += words.count("{") - words.count("}")
    return f"{caddyfile}\nimport {SITE}\n"


def hosts(config: Any) -> set[str]:
    """Every name that Caddy's JSON configuration has a site for."""
    servers = config.get("apps", {}).get("http", {}).get("servers", {}).values()
    matches = [
        match for server in servers for route in server.get("routes", []) for match in route.get("match", [])
    ]
    return {host.lower() for match in matches for host in match.get("host", [])}


def logs_requests(config: Any) -> bool:
    """At the level DEBUG, Caddy's general log has every address, whatever a site says."""
    logs = config.get("logging", {}).get("logs", {}).values()
    return any(log.get("level", "").upper() == "DEBUG" and not log.get("include") for log in logs)


def configure(chosen: Choices, undo: ExitStack) -> None:
    failure = f"Caddy cannot read {CADDYFILE} as it is. Mend that first."
    config = json.loads(system.run("caddy", "adapt", "--config", CADDYFILE, failure=failure))
    if chosen.name in hosts(config) and f"\n{chosen.name} {{" not in system.read(SITE):
        raise Problem(f"{CADDYFILE} already has a site for {chosen.name}. Remove it, or add --own-proxy.")
    if logs_requests(config):
        raise Problem(f"Caddy would log pupils' keys. Take `debug` or `level DEBUG` out of {CADDYFILE}.")
    caddyfile = importing(system.read(CADDYFILE))
    undo.callback(_go_back, bool(system.main_pid("caddy")))
    system.write(SITE, site(chosen), undo)
    # Tried first, as Caddy's user: once Caddy 2.6 has refused a reload, systemd waits on it for ever.
    validate = ["caddy", "validate", "--adapter", "caddyfile", "--config", str(SITE)]
    system.run("runuser", "-u", "caddy", "--", *validate, failure="Caddy refuses the game's site.")
    system.write(CADDYFILE, caddyfile, undo)
    _load()
    system.run("systemctl", "enable", "caddy")


def withdraw(undo: ExitStack) -> None:
    """The school's own proxy takes over. The file stays, since the Caddyfile imports it."""
    notice = "# Twenty-Four is behind another proxy.\n"
    if system.read(SITE) not in ("", notice):
        reload = ("systemctl", "try-reload-or-restart", "caddy")
        undo.callback(system.ask, *reload)
        system.write(SITE, notice, undo)
        system.ask(*reload)


def _go_back(was_running: bool) -> None:
    if not was_running:
        system.ask("systemctl", "stop", "caddy")
    elif system.ask("systemctl", "is-active", "caddy") == "reloading":  # stuck on a refusal
        system.ask("systemctl", "restart", "caddy")
    else:
        system.ask(*RELOAD)


def _load() -> None:
    """A configuration that Caddy refuses leaves it serving the one that it had."""
    began = time.time()
    try:
        system.run(*RELOAD)
    except Problem:
        said = [line for line in system.journal("caddy", began).splitlines() if line.startswith("Error")]
        raise Problem("Caddy refused the game's site." + system.quoted("\n".join(said))) from None


def certificate_trouble(name: str, since: float) -> str:
    """Why Caddy has no certificate, once every authority that it knows has failed."""
    reason = ""
    for line in system.journal("caddy", since).splitlines():
        if name in line and '"msg":"will retry"' in line and line.endswith("}"):
            reason = json.loads(line).get("error", reason)
    return reason
