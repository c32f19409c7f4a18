"""Which judge `--judge` or QMEVAL_JUDGE names."""

import re

from qmeval.answers.asking import LOCAL, Target
from qmeval.errors import InputError
from resources.judges.local import local_target
from resources.local_settings import local_setting
from resources.providers.catalogue import PROVIDERS, checked_url, choose_target, key_for
from resources.settings import Settings, load_settings

_FORMS = (
    f"Write `{LOCAL}`, `{LOCAL}:MODEL_OR_FOLDER`, `PROVIDER:MODEL` or `PROVIDER:MODEL@URL` (with one of "
    f"{', '.join(PROVIDERS)}), your own handler's address, or `none`."
)
_NAMED = re.compile(r"(?P<provider>\w+)(?:[:/](?P<model>.*?))?(?:@(?P<url>https?://.*))?")


def choose_judge(settings: Settings, named: str | None = None) -> Target | None:
    """The named judge, else the settings'. One that could not be asked is refused here, before any turn is paid for."""
    named = (named or settings.judge or "none").strip()
    if named.casefold() == "none":
        return None
    judge = _target(settings, named)
    key_for(settings, judge)
    return judge


def checked_judge(flag: str | None) -> str | None:
    """For a command on stored results, which with no judge must work even where the other settings do not load."""
    named = flag or local_setting("QMEVAL_JUDGE")
    return named if named and choose_judge(load_settings(), named) else None


def _target(settings: Settings, named: str) -> Target:
    if re.match("https?://", named):
        return Target(provider="handler", protocol="handler", model="", url=checked_url(named, "The judge"))
    parts = _NAMED.fullmatch(named)
    provider = parts["provider"].casefold() if parts else ""
    if not parts or provider not in (LOCAL, *PROVIDERS) or (provider == LOCAL and parts["url"]):
        raise InputError(f"The judge (--judge or QMEVAL_JUDGE) names no provider. {_FORMS}")
    model = (parts["model"] or "").strip()
    if provider == LOCAL:
        return local_target(model)
    if not (model or PROVIDERS[provider].default_model):
        raise InputError(f"The judge names no model. Write `{provider}:MODEL`.")
    return choose_target(settings, provider, model, parts["url"] and checked_url(parts["url"], "The judge's address"))
