"""Serves the stand-in's routes with uvicorn. A route is a plain function, and may block."""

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
from urllib.parse import parse_qsl

import uvicorn

# A model that hangs keeps its thread, and must not hold up the others. Threads start only as they are needed.
_MOST_THREADS = 1024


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
