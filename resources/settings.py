"""The settings: from flags, then the environment, then `./.env`, then the file that QM_ENV_FILE names."""

import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, PrivateAttr, SecretStr, ValidationError

from qmeval.errors import InputError
from qmeval.files.text import read_text
from resources.env_file import Entry, read_env_file
from resources.redaction import redact, secrets_among

# Each field's variables, the preferred one first.
VARIABLES: Mapping[str, tuple[str, ...]] = {
    "env_file": ("QM_ENV_FILE",),
    "signing_secret": ("CORE_SIGNING_SECRET",),
    "portal_secret": ("PORTAL_IDENTITY_SECRET",),
    "org_id": ("QM_ORG_ID", "ORG_ID"),
    "admin": ("QM_ACTOR",),
    "core_url": ("QM_CORE_URL",),
    "database_url": ("QM_DATABASE_URL",),
    "psql": ("QM_PSQL",),
    "pg_container": ("QM_PG_CONTAINER",),
    "slack_token": ("QM_SLACK_USER_TOKEN",),
    "slack_channel": ("QM_SLACK_CHANNEL",),
    "bot_user_id": ("QM_BOT_USER_ID",),
    "slack_api_url": ("SLACK_API_URL",),
    "lang": ("EVAL_LANG",),
    "negative_control": ("EVAL_NEGATIVE_CONTROL",),
    "results": ("QMEVAL_RESULTS",),
    "dagster_url": ("QMEVAL_DAGSTER_URL",),
    "deployment": ("QMEVAL_DEPLOYMENT",),
    "label": ("QMEVAL_LABEL",),
    "recipient": ("QMEVAL_RECIPIENT",),
    "prices": ("QMEVAL_PRICES",),
    "judge": ("QMEVAL_JUDGE",),
}

_Layer = Mapping[str, Entry]


def _http_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or re.search(r"[\s?#]", url):
        raise ValueError("must be an address such as http://127.0.0.1:8080 or https://qm.example.com")
    if "@" in parts.netloc:
        raise ValueError("must not hold a user name or password")
    return url.rstrip("/")


_Url = Annotated[str, AfterValidator(_http_url)]
_Path = Annotated[Path, AfterValidator(lambda path: Path(os.path.expanduser(path)))]  # noqa: PTH111 (never raises)


class Settings(BaseModel):
    """What was set. A missing value is an error only where it is needed: see `require`."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    env_file: _Path | None = None
    signing_secret: SecretStr | None = None
    portal_secret: SecretStr | None = None
    org_id: str | None = None
    admin: str | None = None
    core_url: _Url = "http://127.0.0.1:8080"
    database_url: SecretStr | None = None
    psql: SecretStr | None = None
    pg_container: str | None = None
    slack_token: SecretStr | None = None
    slack_channel: str | None = None
    bot_user_id: str | None = None
    slack_api_url: _Url = "https://slack.com/api"
    lang: str | None = None
    negative_control: bool = False
    results: _Path = Path("results")
    dagster_url: SecretStr | None = None
    deployment: str | None = None
    label: str | None = None
    recipient: str | None = None
    prices: _Path | None = None
    judge: str | None = None

    _layers: tuple[_Layer, ...] = PrivateAttr(default=())
    _secrets: tuple[str, ...] = PrivateAttr(default=())

    @property
    def deployment_name(self) -> str:
        return self.deployment or urlsplit(self.core_url).netloc

    def entries(self, name: str) -> list[Entry]:
        """Every place that sets this variable, the winner first."""
        return _entries(self._layers, name)

    def names(self) -> frozenset[str]:
        """Every variable that is given anywhere."""
        return frozenset().union(*self._layers)

    def value(self, name: str) -> str | None:
        """Any setting or environment value, by its variable's name."""
        return next((entry.value for entry in self.entries(name)), None)

    def require(self, name: str, purpose: str) -> str:
        """The value, or an error that says what needs it. `purpose` completes "It is needed ..."."""
        if value := self.value(name):
            return value
        raise InputError(
            f"{name} is not set. It is needed {purpose}. Set it in the environment, in ./.env "
            "(`qmeval init` writes one), or in the file that QM_ENV_FILE names."
        )

    def redact(self, text: str, made_up: Collection[str] = ()) -> str:
        """The text without any secret, key or password that the settings or the environment hold."""
        return redact(text, self._secrets, made_up)


def load_settings(**overrides: object) -> Settings:
    """The settings of this process. Overrides are flags, by field name; None means "not given"."""
    environment = {name: Entry(value, "the environment") for name, value in os.environ.items()}
    layers = [_flags(overrides), environment]
    # A virtual environment is sometimes called .env too.
    if Path(".env").exists() and not Path(".env").is_dir():
        layers.append(read_env_file(Path(".env")))
    return _build(layers)


def settings_from_file(path: Path, **overrides: object) -> Settings:
    """The settings in one file alone, so that nothing meant for another deployment is mixed in."""
    return _build([_flags({**overrides, "env_file": path})])


def _flags(overrides: Mapping[str, object]) -> _Layer:
    return {
        VARIABLES[field][0]: Entry(value.get_secret_value() if isinstance(value, SecretStr) else str(value), "a flag")
        for field, value in overrides.items()
        if value is not None
    }


def _entries(layers: tuple[_Layer, ...] | list[_Layer], *names: str) -> list[Entry]:
    """An empty value counts as not set."""
    given = (layer[name] for layer in layers for name in names if name in layer)
    return [Entry(entry.value.strip(), entry.origin) for entry in given if entry.value.strip()]


def _build(layers: list[_Layer]) -> Settings:
    if named := _entries(layers, "QM_ENV_FILE"):
        layers += _deployment_layers(named[0])
    chosen = {field: found[0] for field, names in VARIABLES.items() if (found := _entries(layers, *names))}
    if "admin" not in chosen and (grants := _entries(layers, "ADMIN_GRANTS")):
        admins = re.findall(r"([^,\s]+)\s*:\s*org_admin\s*(?:,|$)", grants[0].value)
        if admins:
            chosen["admin"] = Entry(admins[0], grants[0].origin)
    for field, entry in chosen.items():
        if "\n" in entry.value:
            raise InputError(f"{_where(field, entry)} runs over several lines. Is a quote left open?")
    try:
        settings = Settings.model_validate({field: entry.value for field, entry in chosen.items()})
    except ValidationError as invalid:
        reasons = {
            str(error["loc"][0]): error.get("ctx", {}).get("error", "must be 1 or 0") for error in invalid.errors()
        }
        raise InputError(
            "\n".join(f"{_where(field, chosen[field])} {why}." for field, why in reasons.items())
        ) from None
    settings._layers = tuple(layers)
    settings._secrets = secrets_among((name, entry.value) for layer in layers for name, entry in layer.items())
    return settings


def _where(field: str, entry: Entry) -> str:
    return f"{VARIABLES[field][0]} (from {entry.origin})"


def _deployment_layers(named: Entry) -> list[_Layer]:
    """The deployment's own `.env`, then the org in the `qm.config.jsonc` beside it."""
    path = Path(os.path.expanduser(named.value))  # noqa: PTH111
    if not path.exists() or path.is_dir():
        raise InputError(f"{_where('env_file', named)} names {path}, which is not a file. Give the deployment's .env.")
    layers: list[_Layer] = [read_env_file(path)]
    config = path.with_name("qm.config.jsonc")
    if config.is_file() and (org := re.search(r'^[^/\n]*"orgId"\s*:\s*"([^"]+)"', read_text(config), re.MULTILINE)):
        layers.append({"ORG_ID": Entry(org[1], str(config))})
    return layers
