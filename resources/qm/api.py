"""Signed calls to qm's core."""

import hashlib
import hmac
import json
import threading
import time
import uuid
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, Self
from urllib.parse import quote

import httpx
import jwt
import msgspec
import tenacity

from qmeval.errors import InputError, UnreachableError
from resources.http import json_object, keep_alive_client, last_result
from resources.qm.refusals import ALLOWED_SKEW_S, not_qm, skew_s, unauthorized
from resources.settings import Settings


def sign(secret: str, timestamp: int, method: str, path: str, body: bytes = b"") -> str:
    """The `x-signature` header. `path` is as sent: percent-encoded, with its query."""
    message = f"v0:{timestamp}:{method}\n{path}\n".encode() + body
    return "v0=" + hmac.new(secret.encode(), message, hashlib.sha256).hexdigest()


def portal_identity(secret: str, principal: str, expires_ms: int) -> str:
    """The `x-portal-identity` header. Unlike a JWT's, its expiry is in milliseconds."""
    return jwt.encode({"p": principal, "exp": expires_ms}, secret, algorithm="HS256", headers={"typ": None})


_NEEDS_IDENTITY = "portal identity required"
_CONTENT_HASH = "x-content-sha256"
_GATEWAY_ERRORS = (502, 503, 504)
_AFTER_A_500 = tenacity.Retrying(
    retry=tenacity.retry_if_result(lambda response: response.status_code >= 500),
    stop=tenacity.stop_after_attempt(3),
    wait=tenacity.wait_exponential(multiplier=0.2, exp_base=5),
    retry_error_callback=last_result,
)


def _is_replay(response: httpx.Response) -> bool:
    return response.status_code == 401 and "duplicate event" in response.text


_AFTER_A_REPLAY = tenacity.Retrying(
    retry=tenacity.retry_if_result(_is_replay), stop=tenacity.stop_after_attempt(20), retry_error_callback=last_result
)


@cache
def _through_an_outage(patience_s: float) -> tenacity.Retrying:
    return tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(httpx.HTTPError)
        | tenacity.retry_if_result(lambda response: response.status_code in _GATEWAY_ERRORS),
        stop=tenacity.stop_after_delay(patience_s),
        wait=tenacity.wait_exponential(multiplier=0.05, max=2),
        retry_error_callback=last_result,
    )


_parsed_url = lru_cache(maxsize=16)(httpx.URL)


class Answer(msgspec.Struct, frozen=True):
    status: int
    body: dict[str, Any]

    @property
    def run_id(self) -> str | None:
        """Absent when the idempotency key's run has already finished."""
        return self.body.get("runId")

    @property
    def needs_identity(self) -> bool:
        return self.status == 401 and self.body.get("message") == _NEEDS_IDENTITY


class Handshake(msgspec.Struct, frozen=True):
    """What a request that the core accepted tells about it. `skew_s` is our clock minus qm's."""

    production: bool
    skew_s: float | None


class QmApi:
    """Keeps its connections alive, and is safe to share between threads."""

    def __init__(self, settings: Settings, *, patience_s: float = 60) -> None:
        """`patience_s` is how long a turn waits for a core that has answered before, and so may be restarting."""
        self._settings = settings
        self._secret = settings.require("CORE_SIGNING_SECRET", "to sign requests to qm")
        self._patience_s = patience_s
        # A client looks over all its connections twice for each request, so each of a few clients has just one.
        self._idle = [keep_alive_client(settings.core_url)]
        self._places = threading.Semaphore(4)
        self._has_answered = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for client in self._idle:
            client.close()

    def handshake(self) -> Handshake:
        """Proves the address, the secret and the clock. With no actor named, qm writes nothing for this call."""
        response = self._exchange("GET", "/v1/admin/whoami", None, {}, timeout_s=5)
        answer = _answer(response)
        if not answer.needs_identity and "isAdmin" not in answer.body and answer.body.get("error") != "forbidden":
            raise not_qm(response, self._settings)
        return Handshake(production=answer.needs_identity, skew_s=skew_s(response))

    def leave_signature(self) -> str:
        """Signals a run that does not exist, and gives the signature, which qm keeps in its database for 5 minutes."""
        response = self._exchange("POST", f"/v1/runs/{uuid.uuid4()}/signal", {"kind": "abort"}, {}, timeout_s=5)
        return response.request.headers["x-signature"]

    def send_turn(self, body: Mapping[str, Any]) -> Answer:
        """Queues a turn. After a lost answer or a 500 qm may be running it, so only its key makes resending safe."""
        if not body.get("idempotencyKey"):
            raise ValueError("a turn needs an idempotencyKey")
        response = _AFTER_A_500(self._exchange, "POST", "/v1/turns?async=1", body, {}, patience_s=self._patience_s)
        if response.status_code in (404, 405):
            raise not_qm(response, self._settings)
        return _answer(response)

    def upload(self, content: bytes) -> str:
        """The id of a blob to attach to a turn. qm drops it after six hours."""
        headers = {_CONTENT_HASH: hashlib.sha256(content).hexdigest()}
        response = _AFTER_A_500(self._exchange, "POST", "/v1/blobs", content, headers, patience_s=self._patience_s)
        answer = _answer(response)
        if "blobId" not in answer.body:
            said = answer.body.get("message") or "no reason"
            raise UnreachableError(f"qm took no attachment (HTTP {answer.status}: {said}). Run cases without `attach`.")
        return str(answer.body["blobId"])

    def abort(self, run_id: str, actor: str | None = None) -> bool:
        """Whether the run is stopped or over. In production qm lets only a member of the run's scope stop it."""
        path = f"/v1/runs/{quote(run_id, safe='')}/signal"
        try:
            answer = _answer(self._exchange("POST", path, {"kind": "abort"}, {}, timeout_s=3))
            if answer.needs_identity and actor:
                answer = _answer(self._exchange("POST", path, {"kind": "abort"}, self._identity(actor), timeout_s=3))
        except UnreachableError:
            return False
        return answer.status in (200, 409)

    def request(
        self, method: str, path: str, body: Mapping[str, Any] | None = None, *, principal: str | None = None
    ) -> Answer:
        """Any signed call, sent once. `principal` is vouched for where PORTAL_IDENTITY_SECRET is set."""
        return _answer(self._exchange(method, path, body, self._identity(principal) if principal else {}))

    def admin(self, method: str, path: str, body: Mapping[str, Any] | None = None) -> Answer:
        """A call to /v1/admin as the admin, in either mode."""
        settings = self._settings
        admin = settings.admin or settings.require("QM_ACTOR", "to name an org admin for this call")
        headers = self._identity(admin)
        if settings.org_id:
            headers["x-admin-actor"] = f"{admin}@{settings.org_id}"
        answer = _answer(self._exchange(method, path, body, headers))
        if answer.needs_identity:
            settings.require("PORTAL_IDENTITY_SECRET", "for admin calls, because qm is in production mode")
            raise UnreachableError(
                f"qm did not accept the identity of {admin}. Check that PORTAL_IDENTITY_SECRET is the deployment's "
                "own and that the account is active."
            )
        if answer.status == 403 or answer.body.get("isAdmin") is False:
            org = settings.org_id or settings.require("ORG_ID", "for admin calls")
            raise InputError(f"qm does not know {admin} as an admin of the org {org}. Check QM_ACTOR and ORG_ID.")
        return answer

    def _identity(self, principal: str) -> dict[str, str]:
        if not (secret := self._settings.portal_secret):
            return {}
        expires_ms = int((time.time() + ALLOWED_SKEW_S + 60) * 1000)
        return {"x-portal-identity": portal_identity(secret.get_secret_value(), principal, expires_ms)}

    def _exchange(
        self,
        method: str,
        path: str,
        body: Mapping[str, Any] | bytes | None,
        headers: Mapping[str, str],
        *,
        timeout_s: float = 30,
        patience_s: float = 0,
    ) -> httpx.Response:
        content = json.dumps(body, separators=(",", ":")).encode() if isinstance(body, Mapping) else body or b""
        timestamp = 0

        def send() -> httpx.Response:
            nonlocal timestamp
            # qm refuses a signature that it has seen, so each attempt gets a later timestamp.
            timestamp = max(int(time.time()), timestamp + 1)
            return self._send(method, path, content, timestamp, headers, timeout_s)

        def send_unseen() -> httpx.Response:
            response = send()
            return _AFTER_A_REPLAY(send) if _is_replay(response) else response

        try:
            response = _through_an_outage(patience_s if self._has_answered else 0)(send_unseen)
        except httpx.HTTPError as error:
            failure = "no answer in time" if isinstance(error, httpx.TimeoutException) else str(error)
        else:
            if response.status_code not in _GATEWAY_ERRORS:
                return self._accepted(response)
            failure = f"HTTP {response.status_code}"
        raise UnreachableError(
            f"Cannot reach qm's core at {self._settings.core_url} ({self._settings.redact(failure)}). "
            "Check QM_CORE_URL, that qm is running, and any tunnel to it."
        )

    def _send(
        self, method: str, path: str, content: bytes, timestamp: int, headers: Mapping[str, str], timeout_s: float
    ) -> httpx.Response:
        # A base path belongs to a proxy, which strips it: qm verifies the path without it.
        signed = headers[_CONTENT_HASH].encode() if _CONTENT_HASH in headers else content
        signature = sign(self._secret, timestamp, method, _parsed_url(path).raw_path.decode(), signed)
        sent = {"x-timestamp": str(timestamp), "x-signature": signature, **headers}
        if content:
            sent["content-type"] = "application/octet-stream" if _CONTENT_HASH in headers else "application/json"
        timeout = httpx.Timeout(timeout_s, connect=min(timeout_s, 4))
        url = _parsed_url(self._settings.core_url + path)
        with self._places:
            try:
                client = self._idle.pop()
            except IndexError:
                client = keep_alive_client(self._settings.core_url)
            try:
                return client.request(method, url, content=content, headers=sent, timeout=timeout)
            finally:
                self._idle.append(client)

    def _accepted(self, response: httpx.Response) -> httpx.Response:
        if response.is_redirect:
            raise not_qm(response, self._settings)
        if response.status_code != 401 or _answer(response).needs_identity:
            self._has_answered = True
            return response
        raise unauthorized(response, self._settings)


def _answer(response: httpx.Response) -> Answer:
    return Answer(response.status_code, json_object(response))
