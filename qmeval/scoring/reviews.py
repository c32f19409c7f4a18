"""A person's notes on trials. A note never changes a verdict."""

import msgspec

from qmeval.store.folder import Folder
from qmeval.store.formats import FORMAT
from qmeval.store.lines import Lines


class Review(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    trial: str
    note: str
    by: str
    at: str


def reviews_of(campaign: Folder) -> Lines[Review]:
    return Lines(campaign.path / "reviews.jsonl", Review)
