"""The way out of a host that has only a forward proxy: HTTPS_PROXY, less the hosts of NO_PROXY."""

import urllib.request
from functools import lru_cache
from typing import Any

import aiohttp
from yarl import URL


class BadProxy(Exception):
    """Its text never quotes the proxy, which may hold a password."""


def proxy_for(url: URL) -> URL | None:
    proxies = urllib.request.getproxies_environment()
    scheme = "http" if url.scheme in ("http", "ws") and "http" in proxies else "https"
    given = proxies.get(scheme)
    if not given or urllib.request.proxy_bypass(f"{url.host}:{url.port}"):
        return None
    try:
        proxy = URL(given if "://" in given else f"http://{given}")
        if proxy.scheme in ("http", "https") and proxy.host and proxy.port:
            return proxy
    except ValueError:
        pass
    raise BadProxy(f"{scheme.upper()}_PROXY must be of the form http://host:port or http://user:password@host:port.")


class _ByHost(aiohttp.TCPConnector):
    """discord.py's own `proxy` is one for every host, where NO_PROXY may exempt just `rest_url` or `gateway_url`."""

    def __init__(self, *, limit: int) -> None:
        super().__init__(limit=limit)
        self._proxy_for = lru_cache(maxsize=16)(proxy_for)

    async def connect(
        self, req: aiohttp.ClientRequest, *arguments: Any, **options: Any
    ) -> aiohttp.connector.Connection:
        req.proxy = self._proxy_for(req.url.origin())
        return await super().connect(req, *arguments, **options)


def connector() -> aiohttp.TCPConnector:
    proxied = urllib.request.getproxies_environment().keys() & {"http", "https"}
    return (_ByHost if proxied else aiohttp.TCPConnector)(limit=0)
