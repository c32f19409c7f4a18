"""What the HTTP clients for qm and Slack have in common."""

import ipaddress
import ssl
from typing import Any
from urllib.parse import urlsplit

import httpx
from tenacity import RetryCallState


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def keep_alive_client(url: str) -> httpx.Client:
    """A client for one service. A proxy from the environment cannot reach our loopback, where tunnels end."""
    # qm closes an idle connection after 5 s, so let go of it first.
    limits = httpx.Limits(max_keepalive_connections=32, keepalive_expiry=3)
    # Loading the trusted certificates is slow, and plain HTTP needs none. A context without them trusts nobody.
    verify = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if urlsplit(url).scheme == "http" else True
    transport = httpx.HTTPTransport(limits=limits, verify=verify) if is_loopback(url) else None
    return httpx.Client(
        transport=transport, limits=limits, timeout=httpx.Timeout(30, connect=4), headers={"user-agent": "qmeval"}
    )


def json_object(response: httpx.Response) -> dict[str, Any]:
    """The body, or nothing where it is not a JSON object: a proxy's error page, say."""
    try:
        body = response.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def last_result(state: RetryCallState) -> Any:
    """What the latest attempt returned or raised. As `retry_error_callback`, it hands the last answer to the caller."""
    return state.outcome.result() if state.outcome else None
