"""The file in which the operator lists the models to watch."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from qmeval.campaign.planning.proof import parse_rate
from qmeval.campaign.records.plan import MAX_TURNS_PER_MONTH
from qmeval.files.document import Document
from qmeval.files.durations import Duration
from qmeval.files.forms import CronExpression, Form, Many, Text, TimeZone, as_keyword
from qmeval.files.problems import Problem, ProblemsError, raise_errors
from qmeval.files.yaml_file import parse, read_yaml
from qmeval.watches.schedule import check_schedule

FILE_NAME = "watch.yaml"


def _name(text: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", text):
        raise ValueError("A name is up to 40 lower-case letters, digits and `_`, such as `nightly`.")
    return text


def _setting(text: str) -> str:
    # The message does not repeat the text, which may be the secret itself.
    if not re.fullmatch(r"[A-Z][A-Z0-9_]{0,63}", text):
        raise ValueError("Give the name of a setting, such as OPENAI_API_KEY, and put its value in .env.")
    return text


def _address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", text):
        raise ValueError("Give an address such as https://api.openai.com/v1, with no login and no query string.")
    return text.rstrip("/")


_Setting = Annotated[Text, AfterValidator(_setting)]
_Interval = Annotated[Duration, Field(ge=1)]


class WatchedProvider(Form):
    """Where to ask for the version of some of the models."""

    models: Many[Text] = Field(min_length=1)
    protocol: Annotated[Literal["openai", "anthropic"], BeforeValidator(as_keyword)] = "openai"
    base_url: Annotated[Text, AfterValidator(_address)] | None = None
    key_setting: _Setting
    every: _Interval = 3600.0


class Webhook(Form):
    url_setting: _Setting = "QMEVAL_WEBHOOK_URL"
    format: Annotated[Literal["slack", "json"], BeforeValidator(as_keyword)] = "slack"
    unconfirmed: bool = True
    """Whether to send a regression whose cases passed when they were run again."""


class WatchList(Form):
    name: Annotated[Text, AfterValidator(_name)]
    models: Many[Text] = ()
    org_default: bool = False
    """Also run whatever the org's default is. A list with no models does so anyway."""
    harness: Text | None = None
    cases: Many[Text] = ()
    suites: Many[Text] = ()
    languages: Many[Text] = ()
    surfaces: Many[Text] = ()
    concurrency: int = Field(default=4, ge=1, le=64)
    cheapest_first: bool = False
    prove: Annotated[float, BeforeValidator(parse_rate)] | None = None
    turns_per_month: int | None = Field(default=None, ge=1, le=MAX_TURNS_PER_MONTH)
    schedule: Annotated[CronExpression, AfterValidator(check_schedule)] | None = None
    timezone: TimeZone = "UTC"
    check_every: _Interval = 60.0
    baseline: Text | None = None
    daily_turns: int = Field(default=300, ge=0)
    daily_cost_usd: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    providers: Many[WatchedProvider] = ()
    webhook: Webhook = Webhook()

    @property
    def follows_default(self) -> bool:
        return self.org_default or not self.models


class ScanWatch(Form):
    """Scans real traffic on a schedule. It sends no turn."""

    name: Annotated[Text, AfterValidator(_name)]
    schedule: Annotated[CronExpression, AfterValidator(check_schedule)]
    timezone: TimeZone = "UTC"
    since: Duration = 7 * 86_400.0
    """How far back its first scan reads."""
    scopes: Many[Text] = ()
    dms: bool = False
    judge: Text | None = None
    webhook: Webhook = Webhook()


class _File(Form):
    watches: Many[WatchList] = ()
    scans: Many[ScanWatch] = ()


def read_watch_lists(path: Path) -> tuple[WatchList, ...]:
    """Checks the file alone. `selection.check_watch_file` also checks the cases and candidates that it names."""
    return _read(path).watches


def read_scan_watches(path: Path) -> tuple[ScanWatch, ...]:
    return _read(path).scans


def _read(path: Path) -> _File:
    document = read_yaml(path)
    file, problems = parse(document, _File)
    if file is None:
        raise ProblemsError(problems)
    raise_errors([*problems, *_repeated_names(document, file)])
    return file


def _repeated_names(document: Document, file: _File) -> Iterator[Problem]:
    """Both kinds keep their state under their name."""
    first: dict[str, tuple[str, int, str]] = {}
    names = {"watches": [each.name for each in file.watches], "scans": [each.name for each in file.scans]}
    for key, listed in names.items():
        for index, name in enumerate(listed):
            if first.setdefault(name, place := (key, index, "name")) != place:
                message = f"The name `{name}` is already on line {document.line(first[name])}."
                yield document.problem(place, message, "Give each watch list its own.")
