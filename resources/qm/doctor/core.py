"""Checks of the settings, and of what the core's handshake shows."""

from collections.abc import Iterator
from difflib import get_close_matches

from resources.http import is_loopback
from resources.qm.api import Handshake
from resources.qm.doctor.finding import Finding
from resources.qm.refusals import ALLOWED_SKEW_S
from resources.settings import VARIABLES, Settings

_NOTABLE_SKEW_S = 30
_DEPLOYMENT_VARIABLES = ("QM_CORE_URL", "CORE_SIGNING_SECRET", "QM_DATABASE_URL", "QMEVAL_DEPLOYMENT")


def check_settings(settings: Settings) -> Iterator[Finding]:
    known = sorted(name for names in VARIABLES.values() for name in names)
    for name in sorted(settings.names().difference(known)):
        close = get_close_matches(name.upper(), known, 1, cutoff=0.9)
        if close and not settings.value(close[0]) and (entries := settings.entries(name)):
            detail = f"{name} (from {entries[0].origin}) is not a setting."
            yield Finding("settings", "warning", detail, f"Did you mean {close[0]}?")
    yield from check_overrides(settings)
    if settings.core_url.startswith("http:") and not is_loopback(settings.core_url):
        yield Finding("settings", "warning", "QM_CORE_URL is plain http to another host.", "Use https or a tunnel.")


def check_overrides(settings: Settings) -> Iterator[Finding]:
    """A forgotten `./.env` can send to production what was meant for the deployment in QM_ENV_FILE."""
    for name in _DEPLOYMENT_VARIABLES:
        entries = settings.entries(name)
        for entry in entries[1:]:
            if entry.value != entries[0].value and entry.origin.startswith(f"{settings.env_file}:"):
                detail = f"{name} from {entries[0].origin} overrides the one in {settings.env_file}."
                yield Finding("settings", "warning", detail, "Remove it if that file's deployment is the one you mean.")


def check_clock(handshake: Handshake) -> Finding:
    if handshake.skew_s is None:
        return Finding("clock", "ok", f"Within qm's {ALLOWED_SKEW_S} s.")
    detail = f"This machine's clock is within {abs(handshake.skew_s) + 1:.0f} s of qm's."
    if abs(handshake.skew_s) < _NOTABLE_SKEW_S:
        return Finding("clock", "ok", detail)
    detail = f"This machine's clock is {abs(handshake.skew_s):.0f} s off qm's."
    return Finding("clock", "warning", detail, f"Set the clock: at {ALLOWED_SKEW_S} s qm refuses every request.")


def check_mode(handshake: Handshake) -> Finding:
    if not handshake.production:
        return Finding("mode", "ok", "Ordinary mode.")
    return Finding(
        "mode",
        "ok",
        "qm is in production mode. The signing secret is enough, but qm will not let Ctrl-C stop a turn in flight: "
        "`qmeval sweep` cleans up after it.",
    )
