"""The core's outgoing HTTP. It is on urllib3, which takes under half of httpx's CPU for each of a turn's calls."""

from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import urllib3

from standin.core.database import dumps

LOOPBACK = ("127.0.0.1", "localhost", "::1")


class NoAnswerError(Exception):
    """The server could not be reached, or did not answer in time."""


class Client:
    def __init__(self) -> None:
        self._pools: dict[str, urllib3.PoolManager] = {}

    def post(self, url: str, body: object, token: str | None = None, timeout: float = 30) -> urllib3.BaseHTTPResponse:
        headers = {"content-type": "application/json"} | ({"authorization": f"Bearer {token}"} if token else {})
        try:
            pool = self._pools.get(url) or self._pools.setdefault(url, _pool_for(url))
            return pool.urlopen(
                "POST", url, body=dumps(body).encode(), headers=headers, timeout=timeout, retries=False, redirect=False
            )
        except (urllib3.exceptions.HTTPError, ValueError) as error:
            # Not the error's own text, which can quote a key or a URL with a password.
            raise NoAnswerError(type(error).__name__) from None

    def close(self) -> None:
        for pool in self._pools.values():
            pool.clear()


def _pool_for(url: str) -> urllib3.PoolManager:
    """The user's proxy is for an outside provider, never for loopback."""
    parts = urlsplit(url)
    proxy = getproxies().get(parts.scheme)
    if not proxy or parts.hostname in LOOPBACK or proxy_bypass(parts.netloc):
        return urllib3.PoolManager(maxsize=64)
    login = urllib3.make_headers(proxy_basic_auth=urllib3.util.parse_url(proxy).auth)
    return urllib3.ProxyManager(proxy, proxy_headers=login, maxsize=64)
