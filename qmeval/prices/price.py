"""A price file, as users write it."""

import re
from datetime import date
from functools import cache
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from qmeval.files.forms import Form, Many, Text

_HOURS = re.compile(r"(\d{1,2}):([0-5]\d)\s*[-–]\s*(\d{1,2}):([0-5]\d)")
_DAY_MINUTES = 24 * 60


@cache
def _minutes(hours: str) -> tuple[int, int]:
    if found := _HOURS.fullmatch(hours):
        start, end = int(found[1]) * 60 + int(found[2]), int(found[3]) * 60 + int(found[4])
        if start != end and start < _DAY_MINUTES and end <= _DAY_MINUTES:
            return start, end
    raise ValueError(f"`{hours}` is not a range of hours. Write it as 01:00-04:00, in UTC.")


def _checked_hours(hours: str) -> str:
    _minutes(hours)
    return hours


def _day(text: object) -> date:
    # Left to pydantic, a bare number would be read as seconds since 1970.
    try:
        return date.fromisoformat(str(text).strip())
    except ValueError:
        raise ValueError(f"`{text}` is not a date. Write it as 2026-08-01.") from None


Rate = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Price(Form):
    """USD per million tokens."""

    model: Text
    """A model id, or the start of one followed by `*`."""
    route: Text | None = None
    since: Annotated[date, BeforeValidator(_day)] | None = None
    input: Rate
    output: Rate
    cache_read: Rate | None = None
    cache_write: Rate | None = None
    peak_hours_utc: Many[Annotated[Text, AfterValidator(_checked_hours)]] = ()
    off_peak_factor: Rate | None = None
    subscription: bool = False

    @model_validator(mode="after")
    def _peak_is_whole(self) -> Self:
        if bool(self.peak_hours_utc) != (self.off_peak_factor is not None):
            raise ValueError("`peak_hours_utc` and `off_peak_factor` go together. Give both or neither.")
        return self

    def covers(self, model: str) -> bool:
        return model.startswith(self.model[:-1]) if self.model.endswith("*") else model == self.model

    def factor(self, at_ms: int) -> float:
        """What the rates are multiplied by at this time. A range holds its start and not its end."""
        if self.off_peak_factor is None:
            return 1.0
        minute = at_ms // 60_000 % _DAY_MINUTES
        for start, end in map(_minutes, self.peak_hours_utc):
            if start <= minute < end if start < end else not end <= minute < start:
                return 1.0
        return self.off_peak_factor


class PriceFile(Form):
    prices: tuple[Price, ...]

    @model_validator(mode="after")
    def _none_twice(self) -> Self:
        seen: dict[object, int] = {}
        for number, price in enumerate(self.prices, 1):
            first = seen.setdefault((price.model, (price.route or "").casefold(), price.since), number)
            if first != number:
                raise ValueError(
                    f"Prices {first} and {number} are both for {price.model}, with the same route and date. "
                    "Remove one, or give the newer one a `since` date."
                )
        return self
