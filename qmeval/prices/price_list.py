"""Finding the price that applied to a model on a day."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from qmeval.errors import InputError
from qmeval.files.yaml_file import load_model
from qmeval.prices.price import Price, PriceFile
from qmeval.store import formats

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
