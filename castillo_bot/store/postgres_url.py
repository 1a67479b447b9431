"""The parameters of a PostgreSQL URL that libpq knows and asyncpg does not. A demand for security is never dropped."""

import logging
import os
import ssl
from dataclasses import dataclass
from urllib.parse import unquote_plus

from .database import StoreError

log = logging.getLogger(__name__)

MAX_CONNECT_SECONDS = 60
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
# These only tune the connection, and the bot has its own ways to notice a dead one.
_TUNING = ("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "fallback_application_name")
# Protections that asyncpg lacks, each with the values that do not insist on it.
_LACKING = {
    "channel_binding": ("prefer", "disable"),
    "gssencmode": ("prefer", "disable"),
    "sslcertmode": ("allow",),
    "requiressl": ("0",),
    "ssl": (),
    "require_auth": (),
    "requirepeer": (),
    "sslcrldir": (),
}
_INSTEAD = "sslmode=verify-full&sslrootcert=system encrypts, and checks who the server is"


@dataclass(slots=True)
class Target:
    url: str
    connect_seconds: int | None = None
    tls: ssl.SSLContext | None = None


def read_url(url: str) -> Target:
    place, _, query = url.partition("?")
    target, kept = Target(place), {}
    for pair in filter(None, query.split("&")):
        name, _, value = map(unquote_plus, pair.partition("="))
        if name in _LACKING:
            if value not in _LACKING[name]:
                raise StoreError(f"the driver cannot honour {name}: remove it from the URL ({_INSTEAD})")
        elif name == "connect_timeout":
            target.connect_seconds = _seconds(value)
        elif (name, value) == ("sslrootcert", "system"):
            target.tls = ssl.create_default_context()
        elif name in _FILES and value and not os.path.isfile(value):
            raise StoreError(f"the URL's {name} names no file")
        elif name not in _TUNING:
            kept[name] = pair
    if target.tls and (others := [name for name in _FILES if name in kept]):
        raise StoreError(f"the driver cannot use {others[0]} with sslrootcert=system: name a file of certificates")
    _warn_of_the_environment()
    target.url = f"{place}?{'&'.join(kept.values())}" if kept else place
    return target


def _seconds(value: str) -> int:
    if not (value.isdecimal() and len(value) < 10):
        raise StoreError("the URL's connect_timeout must be a whole number of seconds")
    # To libpq, 0 is for ever.
    return min(int(value) or MAX_CONNECT_SECONDS, MAX_CONNECT_SECONDS)


def _warn_of_the_environment() -> None:
    """Not a refusal, since the variable may be meant for other programs."""
    for name, harmless in _LACKING.items():
        variable = f"PG{name.replace('_', '').upper()}"
        if os.environ.get(variable, "") not in ("", *harmless):
            log.warning("The PostgreSQL driver cannot honour %s. In the URL, %s.", variable, _INSTEAD)
