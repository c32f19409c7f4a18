"""How the changes to one kind of state are read from a trace."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, NamedTuple

import msgspec

from qmeval.campaign.probes.observations import Change, Layer, LayerName, ToolCall
from qmeval.campaign.probes.state.histories import History
from qmeval.campaign.records.trace import Row, Tables, Trace


class Reading(msgspec.Struct, gc=False):
    """A trial, or all of it up to the end of one turn."""

    trace: Trace
    calls: tuple[ToolCall, ...]
    results: list[Row]
    """qm's entries for the results of the calls."""
    layers: dict[LayerName, Layer] = {}
    """The probe of the layers fills in this and `histories`, since checks and witnesses need whole texts."""
    histories: dict[LayerName, History] = {}

    @property
    def asked_at(self) -> int:
        """When its last turn was queued. 0 if that was never sent."""
        run = self.trace.turns[-1].run
        return int(run["created_at"]) if run else 0


class Table(NamedTuple):
    name: str
    timed_by: str | None = None
    """The column that says when a row was written."""


class Probe(ABC):
    """Each direct subclass in this folder is run on every trace."""

    rank: ClassVar[int] = 50
    """A lower one's changes come first."""
    tables: ClassVar[tuple[Table, ...]] = ()
    """Its own in `trace.after`. A regrade decodes only these, and what `columns.py` lists of the turns."""

    @abstractmethod
    def changes(self, reading: Reading) -> Iterable[Change]:
        """Everyone's, each with its author. An old trace lacks the tables of a newer kind."""

    def until(self, tables: Tables, end: float) -> Tables:
        """Its own tables as they were just before `end`. A row left in too early is charged to the wrong turn."""
        return written_before(tables, end, **{name: column for name, column in self.tables if column})

    def by_turn(self, whole: Reading, turns: Sequence[Reading]) -> Iterator[Sequence[Change] | None]:
        """Each turn's own changes, or None where the trace cannot show them."""
        told: list[Change] = []
        for so_far in turns:
            new = [each for each in self.changes(so_far) if each not in told]
            told += new
            yield new


def written_before(tables: Tables, end: float, **columns: str) -> Tables:
    """`columns` names each table's column that has the time of a row."""
    return {name: [row for row in tables.get(name, ()) if row.get(at, 0) < end] for name, at in columns.items()}
