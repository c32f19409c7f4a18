"""What a view is."""

from collections.abc import Callable
from dataclasses import dataclass

from qmeval.campaign.records.sources import Sources


@dataclass(frozen=True)
class View:
    name: str
    select: Callable[[Sources], str]
    """Its query. With no files to read it must still give its columns."""
