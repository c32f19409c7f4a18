"""How trials and sweeps handle one kind of state. Each step does nothing until a kind says what it is."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from qmeval.campaign.cases.case import Case
from qmeval.campaign.probes.state.names import InitialState
from qmeval.campaign.records.trace import Row, Tables
from qmeval.store.formats import encode
from resources.qm.database import Database
from resources.qm.state.leftovers import Leftover
from resources.qm.state.place import Place
from resources.qm.state.reader import Lookup, Reader, Write
from resources.qm.state.readings import Snapshot

ALL_WRITES = "insert update delete"


class Table(NamedTuple):
    columns: tuple[str, ...]
    privileges: tuple[str, ...]


def uses(columns: str, writes: str = "") -> Table:
    return Table(tuple(columns.split()), ("select", *writes.split()))


class Setup(NamedTuple):
    db: Database
    reader: Reader
    place: Place
    case: Case
    values: Mapping[str, str]
    state: InitialState
    """With the values filled in."""
    at: int


class Recorded(NamedTuple):
    before: Tables
    after: Tables
    private: Sequence[str]
    """People's own texts in those rows. Each line becomes a digest all over the trace, except as a `name` or `id`."""


class Undoing(NamedTuple):
    db: Database
    seen: Snapshot
    runs: Sequence[Row]
    failed_runs: Sequence[str]
    attached: bool
    """Whether a turn came with a file."""
    real_crons: Sequence[Write] = ()
    """What puts people's own crons back."""


class Sweeping(NamedTuple):
    db: Database
    reader: Reader
    org: str
    rows: Sequence[Leftover]
    """Those of one dead trial in the kind's table that are the trial's alone. There is at least one."""

    @property
    def keys(self) -> list[str]:
        return [row.key for row in self.rows]


class Kind:
    """Each direct subclass in this folder takes part in every trial and sweep."""

    rank: ClassVar[int] = 50
    """A lower one writes first. One order keeps two trials from waiting for each other's locks."""
    table: ClassVar[str] = ""
    schema: ClassVar[Mapping[str, Table]] = {}
    """The columns and privileges that `doctor` asks for, by table."""
    field: ClassVar[str] = ""
    """Its key in a case's `initial_state`."""
    first_use: ClassVar[str] = ""
    """A path whose GET has qm create the table. Without one, a turn is sent for that."""
    before: ClassVar[tuple[Lookup, ...]] = ()
    """Read once the state is planted. A lookup is the only one on its table, and uses an index: every trial runs it."""
    after: ClassVar[tuple[Lookup, ...]] = ()
    """Read after the turns. Beside the place's names, a lookup may use `since` and `until`."""
    rechecked: ClassVar[bool] = False
    """Its undo gives no write once the rows are clean, so in a shared place it is repeated until then."""
    owned: ClassVar[bool] = False
    """A row whose author is a trial is the trial's alone, even in a real scope."""

    @property
    def name(self) -> str:
        return (self.field or self.table).replace("_", " ")

    @property
    def planted_in(self) -> str:
        """The table that must exist before anything is planted."""
        return self.table

    @property
    def found(self) -> tuple[Lookup, ...]:
        """Read in a shared place before anything is planted, so that people's rows can be put back."""
        return self.before

    def planted(self, state: InitialState) -> tuple[Any, ...]:
        value = getattr(state, self.field)
        return value if isinstance(value, tuple) else (value,) * bool(value)

    def preview(self, state: InitialState) -> list[str]:
        """What a dry run says that it would plant."""
        return [
            f"{self.name}: {each if isinstance(each, str) else encode(each).decode()}" for each in self.planted(state)
        ]

    def params(self, setup: Setup) -> Row:
        """What `found` and `before` need beside the place's names."""
        return {}

    def copy(self, place: Place, source: str, at: int) -> list[Write]:
        return []

    def plant(self, setup: Setup, earlier: Tables) -> list[Write]:
        """The writes may be repeated. `earlier` is what a shared or copied place holds already."""
        return []

    def is_planted(self, setup: Setup, rows: Tables) -> bool:
        return len(rows[self.table]) == len(self.planted(setup.state))

    def recorded(self, seen: Snapshot) -> Recorded:
        """The rows that the trace keeps. No other row that was read is stored."""
        return Recorded({}, {}, private=())

    def undo(self, trial: Undoing) -> list[Write]:
        """Only of what is provably the trial's. A real account's name is no proof, since its owner may be at work."""
        return []

    def doubts(self, trial: Undoing) -> list[str]:
        """What the undo leaves for a person to look at. Each names a row by its id, never by its words."""
        return []

    def leftovers(self, db: Database) -> list[Lookup]:
        """The scan of its table with which `doctor` and `sweep` find the rows of lost trials."""
        return []

    def sweep(self, left: Sweeping) -> list[Write]:
        return []
