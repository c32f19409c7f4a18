"""The settings of this machine, which reading stored results needs even when the deployment's are wrong or gone."""

import os
import shlex
from contextlib import suppress
from pathlib import Path

from qmeval.errors import InputError, QmevalError
from resources.redaction import redact, secrets_among


def local_setting(name: str, folder: Path = Path()) -> str | None:
    """A value from the environment, else from `./.env`."""
    return os.environ.get(name, "").strip() or _dot_env(folder).get(name, "").strip() or None


def results_path(flag: Path | None = None, folder: Path = Path()) -> Path:
    named = flag or local_setting("QMEVAL_RESULTS", folder) or "results"
    path = (folder / os.path.expanduser(named)).absolute()  # noqa: PTH111
    if path.exists() and not path.is_dir():
        raise InputError(f"The results folder {path} is a file. Name a folder with --results or QMEVAL_RESULTS.")
    return path


def results_flag(path: Path) -> str:
    """What a suggested command must end with to find this results folder."""
    return "" if path == results_path() else f" --results {shlex.quote(str(path))}"


def price_file(flag: str | Path | None = None) -> Path | None:
    """The user's own prices: from the flag, else QMEVAL_PRICES, else `./prices.yaml` if there is one."""
    named = flag or local_setting("QMEVAL_PRICES") or ("prices.yaml" if Path("prices.yaml").is_file() else None)
    return Path(os.path.expanduser(named)).absolute() if named else None  # noqa: PTH111


def redact_secrets(text: str) -> str:
    """The text without any secret that can be found, even when the settings as a whole do not load."""
    from resources.settings import load_settings

    with suppress(QmevalError, OSError):
        text = load_settings().redact(text)
    with suppress(QmevalError, OSError):
        text = redact(text, secrets_among(_dot_env().items()))
    return redact(text, secrets_among(os.environ.items()))


def _dot_env(folder: Path = Path()) -> dict[str, str]:
    path = folder / ".env"
    if not path.exists() or path.is_dir():
        return {}
    from resources.env_file import read_env_file

    return {name: entry.value for name, entry in read_env_file(path).items()}
