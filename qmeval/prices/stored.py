"""A campaign's own prices, so that the command, the daemon and a copy of the folder all give the same cost."""

from pathlib import Path

import msgspec

from qmeval.prices.price_list import Price, PriceList, load_prices
from qmeval.store import formats
from qmeval.store.sealed import SealedFolder

FILE = "prices.json"


class StoredPrices(msgspec.Struct, frozen=True, kw_only=True):
    format: int = formats.FORMAT
    source: str
    """Where the user's price file was."""
    prices: tuple[Price, ...]


def remember_prices(folder: SealedFolder, path: Path | None) -> None:
    """Makes this the campaign's price file. With None the campaign keeps the one that it has."""
    if path is not None:
        _store(folder, StoredPrices(source=str(path.resolve()), prices=load_prices(path).own))


def inherit_prices(folder: SealedFolder, other: SealedFolder) -> None:
    if stored := _stored(other):
        _store(folder, stored)


def campaign_prices(folder: SealedFolder) -> PriceList:
    """Read again from the remembered file, or from the stored copy where that file is gone."""
    stored = _stored(folder)
    if stored is None:
        return PriceList()
    source = Path(stored.source)
    try:
        present = source.is_file()
    except PermissionError:  # A copied folder may name somebody else's home.
        present = False
    return load_prices(source) if present else PriceList(stored.prices)


def keep_prices(folder: SealedFolder, prices: PriceList) -> None:
    """Brings the stored copy up to the prices that a stage has just used."""
    if (stored := _stored(folder)) and stored.prices != prices.own:
        _store(folder, StoredPrices(source=stored.source, prices=prices.own))


def _stored(folder: SealedFolder) -> StoredPrices | None:
    folder.require_unedited(FILE)
    path = folder.path / FILE
    return formats.read_json(path, StoredPrices) if path.exists() else None


def _store(folder: SealedFolder, stored: StoredPrices) -> None:
    folder.chain.write(folder.path / FILE, formats.indented(stored))
