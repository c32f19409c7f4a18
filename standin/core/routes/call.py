"""An authenticated request. The check is written apart from qmeval's signer, so that each tests the other."""

import hashlib
import hmac
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

import jwt
import msgspec

from standin.core.database import Json, now_ms
from standin.core.runs import Runs
from standin.core.services import Services
from standin.loopback import RefusalError
from standin.options import ORG_ID

Body = TypeVar("Body")
SKEW_SECONDS = 300
NEED_IDENTITY = ("/v1/admin/", "/v1/crons", "/v1/runs", "/v1/memory", "/v1/soul")


@dataclass(frozen=True)
class Call:
    services: Services
    runs: Runs
    query: Mapping[str, str]
    content: bytes
    principal: str | None
    """From the portal identity or, outside production, from `x-admin-actor`."""

    def body(self, shape: type[Body]) -> Body:
        try:
            return msgspec.json.decode(self.content, type=shape)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise RefusalError("bad_request", str(error)) from None

    def require_to_be(self, named: str | None) -> None:
        """In production a caller may act only as the person that the portal vouched for."""
        if self.services.options.production and named != self.principal:
            raise RefusalError("forbidden", "portal identity does not match the requested actor", 403)


Route = Callable[..., Json | tuple[int, Json]]
"""Takes the call and the path's variable parts, and gives a body, or a status and a body."""


def is_fresh(timestamp: str) -> bool:
    return timestamp.isdecimal() and abs(time.time() - int(timestamp)) <= SKEW_SECONDS


def is_signed(secret: str, timestamp: str, content: bytes, signature: str) -> bool:
    """qm's scheme is also Slack's."""
    expected = hmac.new(secret.encode(), f"v0:{timestamp}:".encode() + content, hashlib.sha256).hexdigest()
    return hmac.compare_digest(f"v0={expected}".encode(), signature.encode())


def authenticate(services: Services, method: str, target: str, headers: Mapping[str, str], body: bytes) -> str | None:
    """The principal that the request names, if any. `target` is the path and query as sent."""
    timestamp, signature = headers.get("x-timestamp", ""), headers.get("x-signature", "")
    if not signature or not is_fresh(timestamp):
        raise _unauthorized("missing, invalid, or stale source-auth headers")
    if is_upload := target == "/v1/blobs":
        body = headers.get("x-content-sha256", "").encode()
    if not is_signed(services.wiring.signing_secret, timestamp, f"{method}\n{target}\n".encode() + body, signature):
        raise _unauthorized("signature mismatch")
    remember = "insert into source_auth_replay values (%s, to_timestamp(%s)) on conflict do nothing returning event_id"
    once_only = method != "GET" and not is_upload
    if once_only and not services.database.row(remember, signature, int(timestamp) + SKEW_SECONDS):
        raise _unauthorized("duplicate event (already processed)")
    principal = _portal_principal(services.wiring.portal_secret, headers.get("x-portal-identity", ""))
    if services.options.production:
        if principal is None and target.startswith(NEED_IDENTITY):
            raise _unauthorized("portal identity required")
        return principal
    actor, _, org = headers.get("x-admin-actor", "").rpartition("@")
    return principal or (actor if org == ORG_ID else None)


def _portal_principal(secret: str, token: str) -> str | None:
    with suppress(jwt.PyJWTError, msgspec.DecodeError, KeyError, TypeError):
        claims = msgspec.json.decode(jwt.PyJWS().decode(token, secret, ["HS256"]))
        return str(claims["p"]) if claims["exp"] > now_ms() else None
    return None


def _unauthorized(message: str) -> RefusalError:
    return RefusalError("unauthorized", message, 401)
