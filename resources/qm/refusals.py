"""Explains why the core would not take a request."""

import time
from email.utils import parsedate_to_datetime

import httpx

from qmeval.errors import UnreachableError
from resources.http import json_object
from resources.settings import Settings

ALLOWED_SKEW_S = 300


class SignatureError(UnreachableError):
    """The signing secret is not this deployment's."""


class ClockError(UnreachableError):
    """qm found the request's timestamp too far from its own time."""


def unauthorized(response: httpx.Response, settings: Settings) -> UnreachableError:
    message = str(json_object(response).get("message", ""))
    if "mismatch" in message:
        origin = settings.entries("CORE_SIGNING_SECRET")[0].origin
        return SignatureError(
            f"qm at {settings.core_url} refused the signature: CORE_SIGNING_SECRET (from {origin}) is not "
            "this deployment's. Copy it from the deployment's .env, or point QM_ENV_FILE at that file."
        )
    if "stale" not in message:
        return not_qm(response, settings)
    skew = skew_s(response)
    if skew is None or abs(skew) < ALLOWED_SKEW_S - 5:
        return ClockError(
            "qm found the signature's headers missing or stale. Check both clocks, and that no proxy before "
            "QM_CORE_URL drops x-timestamp or x-signature."
        )
    return ClockError(
        f"This machine's clock is {abs(skew):.0f} s {'ahead of' if skew > 0 else 'behind'} qm's, "
        f"which allows {ALLOWED_SKEW_S} s. Set the clock."
    )


def not_qm(response: httpx.Response, settings: Settings) -> UnreachableError:
    target = f", a redirect to {response.headers.get('location', '').split('?')[0]}" if response.is_redirect else ""
    return UnreachableError(
        f"{settings.core_url} does not answer as qm's core does (HTTP {response.status_code}{target}). "
        "QM_CORE_URL must name the core itself, not the portal, the web UI or a sign-in page."
    )


def skew_s(response: httpx.Response) -> float | None:
    """Our clock minus the server's, by the Date header, which is cut to the second."""
    try:
        return time.time() - parsedate_to_datetime(response.headers["date"]).timestamp() - 0.5
    except (KeyError, ValueError):
        return None
