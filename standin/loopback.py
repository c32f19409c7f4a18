"""The stand-in's HTTP: routes served by uvicorn, their refusals, and calls out."""

import asyncio
import json
import socket
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlsplit
from urllib.request import getproxies, proxy_bypass

import msgspec
import urllib3
import uvicorn

# A model that hangs keeps its thread, and must not hold up the others. Threads start only as they are needed.
_MOST_THREADS = 1024
LOOPBACK = ("127.0.0.1", "localhost", "::1")


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: Mapping[str, str]
    headers: Mapping[str, str]
    body: bytes
    target: str  # the path and query as sent, which is what a signature covers

    def json(self) -> dict[str, Any]:
        value = json.loads(self.body or b"{}")
        if not isinstance(value, dict):
            raise ValueError("the body must be a JSON object")
        return value


@dataclass(frozen=True)
class Response:
    status: int
    body: bytes
    headers: Mapping[str, str] = field(default_factory=dict)


Route = Callable[[Request], Response]
"""It runs in a thread, and may block."""


def json_response(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(status, json.dumps(value).encode(), {"Content-Type": "application/json", **(headers or {})})


async def _answer(route: Route, threads: Executor, scope: Any, receive: Any, send: Any) -> None:
    """The ASGI application. Starlette would add a tenth to the stand-in's start, for routing that it does not need."""
    body, message = b"", {"more_body": True}
    while message.get("more_body"):
        message = await receive()
        body += message.get("body", b"")
    path, query = scope["raw_path"].decode(), scope["query_string"].decode()
    headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
    request = Request(
        scope["method"], path, dict(parse_qsl(query)), headers, body, f"{path}?{query}" if query else path
    )
    try:
        response = await asyncio.get_running_loop().run_in_executor(threads, route, request)
    except (KeyError, TypeError, ValueError) as error:
        response = json_response({"error": {"message": f"malformed request: {error!r}"}}, 400)
    except asyncio.CancelledError:
        response = json_response({"error": {"message": "the server is stopping"}}, 503)
    sent = {**response.headers, "Content-Length": str(len(response.body))}
    fields = [(name.encode(), value.encode()) for name, value in sent.items()]
    await send({"type": "http.response.start", "status": response.status, "headers": fields})
    await send({"type": "http.response.body", "body": response.body})


@contextmanager
def serve(route: Route, port: int = 0) -> Iterator[str]:
    """Answer requests on 127.0.0.1 for the length of the block, and give the base URL."""
    threads = ThreadPoolExecutor(_MOST_THREADS, "route")
    config = uvicorn.Config(
        partial(_answer, route, threads),
        interface="asgi3",
        ws="none",
        lifespan="off",
        proxy_headers=False,
        # These servers share a terminal with the command's own output.
        log_config=None,
        access_log=False,
        # Closing an idle connection would race with a client that is about to use it.
        timeout_keep_alive=86_400,
    )
    server = uvicorn.Server(config)
    # The socket listens from here on, so nothing has to wait for the server's thread.
    with socket.create_server(("127.0.0.1", port)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = server.force_exit = True
            thread.join()
            threads.shutdown(wait=False)


class RefusalError(Exception):
    """How the core says no, to a caller of a route or to the model that called a tool."""

    def __init__(self, code: str, message: str = "", status: int = 400) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status


class NoAnswerError(Exception):
    """The server could not be reached, or did not answer in time."""


class Client:
    """On urllib3, which takes under half of httpx's CPU for each of a turn's calls."""

    def __init__(self) -> None:
        self._pools: dict[str, urllib3.PoolManager] = {}

    def post(self, url: str, body: object, token: str | None = None, timeout: float = 30) -> urllib3.BaseHTTPResponse:
        headers = {"content-type": "application/json"} | ({"authorization": f"Bearer {token}"} if token else {})
        try:
            pool = self._pools.get(url) or self._pools.setdefault(url, _pool_for(url))
            return pool.urlopen(
                "POST",
                url,
                body=msgspec.json.encode(body),
                headers=headers,
                timeout=timeout,
                retries=False,
                redirect=False,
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
