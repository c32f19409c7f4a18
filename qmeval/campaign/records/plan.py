"""A campaign's plan: everything that was decided before the first turn, and no secret."""

from datetime import datetime
from functools import cached_property
from typing import Any, Literal

import msgspec

from qmeval.prices.candidate import Candidate
from qmeval.store.formats import FORMAT

Surface = Literal["web", "slack"]
MAX_TURNS_PER_MONTH = 10**12


class Slot(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    id: int
    """The slot's place in the seeded order."""
    candidate: str
    case: str
    lang: str
    surface: Surface
    repeat: int
    control: bool = False
    round: int = 0
    """Under `--prove`, the repeat of the whole mix of cases that it is in, from 1. Otherwise 0."""
    spare: bool = False
    """Beyond the case's own repeats, and run only while the proof is open."""


class CaseRevision(msgspec.Struct, frozen=True, kw_only=True):
    """A case as it was at one time."""

    format: int = FORMAT
    id: str
    source: str
    """Where the file was: an absolute path, or `builtin:<folder>/<file>`."""
    body: dict[str, Any]
    checks_hash: str
    bar_hash: str
    plugin_hash: str = ""


class Deployment(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    label: str = ""
    """A caveat shown with every result, such as that this is a stand-in for qm."""
    core_url: str = ""
    org: str = ""


class Options(msgspec.Struct, frozen=True, kw_only=True):
    concurrency: int = 4
    max_attempts: int = 3
    """Trials per slot, while they come out inconclusive."""
    turn_timeout_s: float = 300.0
    max_cost_usd: float | None = None
    max_turns: int | None = None
    fail_fast: bool = False
    cheapest_first: bool = False
    prove: float | None = None
    """The pass rate that a candidate must be shown to exceed."""
    turns_per_month: int | None = None
    as_admin: bool = False
    scope: str | None = None
    copy_of: str | None = None
    """The scope whose notebook, guidance and standing order each trial's own scope starts with."""
    recipient: str | None = None
    max_latency_s: float | None = None
    data_locations: tuple[str, ...] = ()
    """Where the operator lets data go. Empty allows anywhere."""


class ImportedFile(msgspec.Struct, frozen=True, kw_only=True):
    """A result file of the Node harness, and what the user said of its rows."""

    name: str
    fingerprint: str
    """The hash of its rows, whatever the file's name and however it was saved."""
    lang: str | None = None
    case: str | None = None
    model: str | None = None
    control: bool = False


class Trigger(msgspec.Struct, frozen=True, kw_only=True):
    """What started the campaign."""

    kind: Literal["manual", "schedule", "change", "confirmation", "import"] = "manual"
    detail: str = ""
    watch: str | None = None
    confirms: str | None = None
    """The campaign whose failing cases this one runs again."""
    fingerprints: dict[str, str] = {}
    baseline: str | None = None
    """The campaign that was pinned as the baseline."""
    replaces: dict[str, str] = {}
    """By candidate, the one that it took over from as the org's default."""
    files: tuple[ImportedFile, ...] = ()
    command: tuple[str, ...] = ()
    """`run` or `demo`, with those of its flags that the rest of the plan does not hold."""


class Extension(msgspec.Struct, frozen=True, kw_only=True):
    """What a campaign adds to an earlier one, whose slots are the first of its own plan."""

    campaign: str
    digest: str
    sizes: tuple[int, ...]
    """The number of slots in each earlier plan, oldest first."""
    named: tuple[str, ...] = ()
    """Candidates that were asked for by name, which `--cheapest-first` does not skip."""
    due: tuple[int, ...]
    """The slots that this campaign may run."""


class Forecast(msgspec.Struct, frozen=True, kw_only=True):
    """What was expected when the campaign was planned. It orders the trials, and decides nothing."""

    per_turn_usd: dict[str, float] = {}
    """By candidate, without those that have no price."""
    failed_by: dict[str, dict[str, int]] = {}
    """By case and language, how many candidates have failed it."""


class Plan(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    format: int = FORMAT
    created_at: str
    campaign: str
    extends: Extension | None = None
    """It stands near the top, where it can be read without the rest."""
    deployment: Deployment
    trigger: Trigger = Trigger()
    options: Options = Options()
    forecast: Forecast = Forecast()
    in_use: str | None = None
    """The org's default, or the scope's pin: its name as a candidate, or else its model id."""
    seed: int
    candidates: tuple[Candidate, ...]
    cases: tuple[CaseRevision, ...]
    slots: tuple[Slot, ...]

    @property
    def imported(self) -> bool:
        return self.trigger.kind == "import"

    @property
    def is_demo(self) -> bool:
        """Its deployment ended with the command, so it can be neither resumed nor extended."""
        return self.trigger.command[:1] == ("demo",)

    @property
    def due(self) -> tuple[Slot, ...]:
        """The slots that this campaign itself may run."""
        return tuple(self.slots[each] for each in self.extends.due) if self.extends else self.slots

    @cached_property
    def is_consistent(self) -> bool:
        try:
            datetime.fromisoformat(self.created_at)
        except ValueError:
            return False
        names, cases = [each.name for each in self.candidates], {each.id for each in self.cases}
        return len(set(names)) == len(names) and all(
            slot.id == place and slot.candidate in names and slot.case in cases for place, slot in enumerate(self.slots)
        )

    def candidate(self, name: str) -> Candidate:
        return next(candidate for candidate in self.candidates if candidate.name == name)
