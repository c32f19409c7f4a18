"""Price files, and the price that applied to a model on a day."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from qmeval.errors import InputError
from qmeval.files.forms import Form, Many, Text
from qmeval.files.yaml_file import load_model
from qmeval.store import formats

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


_DAY_MS = 86_400_000
_EPOCH = date(1970, 1, 1)


class PriceList:
    """The user's prices over the built-in ones."""

    def __init__(self, own: Sequence[Price] = ()) -> None:
        self.own = tuple(own)
        self._layers = (self.own, _built_in())
        self._found: dict[tuple[str, str | None, int], Price | None] = {}

    def find(self, model: str, route: str | None, at_ms: int) -> Price | None:
        """The user's before ours; then the closest id, this route before any route, and the newest date so far."""
        key = (model, route, at_ms // _DAY_MS)
        if key not in self._found:
            self._found[key] = self._search(model, (route or "").casefold(), _EPOCH + timedelta(days=key[2]))
        return self._found[key]

    def digest(self, models: Iterable[str]) -> str:
        """Changes only with the prices of these models. An empty id could be any model."""
        ids = set(models)
        return formats.digest(
            [[price for price in layer if "" in ids or any(map(price.covers, ids))] for layer in self._layers]
        )

    def _search(self, model: str, route: str, day: date) -> Price | None:
        for layer in self._layers:
            fitting = [
                price
                for price in layer
                if price.covers(model) and (price.route or route).casefold() == route and (price.since or day) <= day
            ]
            if fitting:
                return max(fitting, key=lambda p: (p.model == model, len(p.model), bool(p.route), p.since or date.min))
        return None


def load_prices(path: Path | None = None) -> PriceList:
    if path is None:
        return PriceList()
    if not path.is_file():
        raise InputError(f"There is no price file at {path}. Create it, or correct QMEVAL_PRICES.")
    return PriceList(load_model(path, PriceFile).prices)


@cache
def _built_in() -> tuple[Price, ...]:
    return load_model(Path(__file__).with_name("built_in.yaml"), PriceFile).prices
