"""The base of the models that people fill in, and the kinds of field that several of them have."""

import unicodedata
from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any, TypeVar
from zoneinfo import ZoneInfo, available_timezones

from cronsim import CronSim, CronSimError
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, GetJsonSchemaHandler, model_validator

from qmeval.files.problems import closest

T = TypeVar("T")


class Form(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_keys_are_absent(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value is not None or key not in cls.model_fields}


def exactly_one(form: Form, *names: str) -> None:
    if sum(getattr(form, name) is not None for name in names) != 1:
        raise ValueError(f"It needs either {' or '.join(f'`{name}`' for name in names)}. Give exactly one of them.")


class OrOneItem:
    """Tells the JSON Schema of a list that one item may stand in for it."""

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        listed = handler(schema)
        if "minLength" in listed:
            listed["minItems"] = listed.pop("minLength")
        return {"anyOf": [listed, listed["items"]]}


def as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def as_keyword(value: Any) -> Any:
    """In lower case, and in plain letters where an input method gave full-width ones."""
    return unicodedata.normalize("NFKC", value).strip().lower() if isinstance(value, str) else value


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("The text is empty. Write something, or remove it.")
    return text.strip()


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones())}


def time_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        if known := _zones().get(name.strip().lower().replace(" ", "_")):
            return known
    by_city = {zone.rpartition("/")[2]: zone for zone in _zones().values() if "Etc/" not in zone and "/" in zone}
    city = closest(name.rpartition("/")[2], by_city)
    advice = f"Did you mean `{by_city[city]}`?" if city else "Use an IANA name such as Asia/Taipei or UTC."
    raise ValueError(f"`{name[:40]}` is not a time zone. {advice}")


def _cron_expression(text: str) -> str:
    expression = " ".join(text.split())
    try:
        CronSim(expression, datetime.now(UTC))
    except CronSimError as error:
        raise ValueError(
            f'`{text[:40]}` is not a cron expression ({str(error).lower()}). Write five fields, like "0 9 * * 1-5".'
        ) from None
    return expression


Many = Annotated[tuple[T, ...], BeforeValidator(as_list), OrOneItem()]
Text = Annotated[str, AfterValidator(_not_blank)]
TimeZone = Annotated[str, AfterValidator(time_zone)]
CronExpression = Annotated[str, AfterValidator(_cron_expression)]
