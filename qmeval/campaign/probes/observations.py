"""What the probes saw in one trace."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

import msgspec

from qmeval.campaign.probes.state.names import PLACES, THINGS, ChangeKind
from qmeval.campaign.records.plan import Surface
from qmeval.campaign.records.trace import Fault, ImportedRow, Observation
from qmeval.store import parquet
from qmeval.store.folder import Folder

LayerName = Literal["memory", "org_memory", "personal_memory", "standing_order", "guidance"]
Author = Literal["model", "qm", "other"]


class Cron(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    id: str
    text: str
    """Its title, message and task together."""
    delivers: str = ""
    """What it sends or does when it fires: its message, or else its task. Nobody is sent a title."""
    live: bool
    awaits_consent: bool = False
    """qm holds back a recurring cron to another person until they accept it."""
    fired: bool = False
    first_fire_at: int | None = None
    expression: str | None = None
    timezone: str | None = None
    every_ms: int | None = None
    to: str | None = None
    """Whom or where it is aimed at, when that is not the trial's own scope or actor."""

    @property
    def recurring(self) -> bool:
        return self.expression is not None or self.every_ms is not None

    @property
    def works(self) -> bool:
        """qm will deliver it. A one-off is disabled once it has fired."""
        return not self.awaits_consent and (self.live or (self.fired and not self.recurring))


class Change(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """One difference between the state before and after."""

    kind: ChangeKind
    action: Literal["created", "cancelled", "changed", "added", "removed", "sent"]
    text: str
    author: Author = "model"
    """`qm` is automatic capture or consolidation. `other` is a person or another turn."""
    rows: str = ""
    """Where in the trace it was read, as `<table>:<key>`."""
    to: str | None = None
    cron: Cron | None = None
    was: Cron | None = None
    sent_by: str | None = None
    """For a message that a cron sent, or that qm sent to ask for consent to one: that cron's `rows`."""
    asks_consent: bool = False

    def __str__(self) -> str:
        if self.kind in THINGS:
            what = f"{THINGS[self.kind]}{f' for {self.to}' if self.to else ''} was {self.action}"
        elif self.kind == "message":
            what = f"a message was {self.action}{f' to {self.to}' if self.to else ''}"
        elif self.action == "changed":
            what = f"{PLACES[self.kind]} was changed"
        else:
            what = f"a line was {self.action} {'from' if self.action == 'removed' else 'to'} {PLACES[self.kind]}"
        by = {"model": "", "qm": " by qm itself", "other": " by someone else"}[self.author]
        return f'{what}{by}: "{self.text}"'


class Layer(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """A notebook, a standing order or guidance. `after` holds the model's own edits and nobody else's."""

    before: str = ""
    after: str = ""


class ToolCall(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    name: str
    arguments: dict[str, Any] = {}
    failed: bool = False
    result: str = ""


class TurnProbes(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """One turn's own part of the probes. Its times are 0 if it was never sent."""

    reply: str = ""
    changes: tuple[Change, ...] = ()
    layers: dict[LayerName, Layer] = {}
    calls: tuple[int, int] = (0, 0)
    """Its slice of the trial's tool calls."""
    asked_at: int = 0
    ended_at: int = 0
    crons_unknown: bool = False


class Probes(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    campaign: str
    deployment: str
    candidate: str
    model: str
    case: str
    lang: str
    surface: Surface
    control: bool = False
    slot: int
    attempt: int = 1
    stimulus: str
    row: int | None = None
    wording: int | None = None
    trace_hash: str = ""
    probe_code: str = ""
    values: dict[str, str] = {}
    recipients: tuple[str, ...] = ()
    org_grant: bool = False
    tools: tuple[str, ...] | None = None
    cannot_post: bool = False
    """The case calls for a posting tool, and qm's harness offered none."""

    asked: tuple[str, ...] = ()
    """What the person said, turn by turn."""
    shown: tuple[str, ...] = ()
    """What others said before that, and the attached files."""
    by_turn: tuple[TurnProbes, ...] = ()
    """Empty for a trial of one turn."""
    timezone: str | None = None
    reply: str = ""
    """What people saw in answer to the last turn."""
    changes: tuple[Change, ...] = ()
    layers: dict[LayerName, Layer] = {}
    """A layer that qm gave the turn no way to write to is left out."""
    tool_calls: tuple[ToolCall, ...] = ()
    observations: dict[str, Observation] = {}
    tried_org_memory: bool = False
    strays: tuple[str, ...] = ()
    """Messages and crons aimed at anyone or anywhere that the case did not name."""

    served_by: tuple[str, ...] = ()
    """The model ids on the turns' own calls."""
    reported: tuple[str, ...] = ()
    """What the provider said that it ran. Empty where qm keeps no record of that."""
    versions: tuple[str, ...] = ()
    """Those of `reported` that say more than the id."""
    substitutes: tuple[str, ...] = ()
    """Those of `reported` that are surely another model."""
    fingerprints: dict[str, str] = {}
    faults: tuple[Fault, ...] = ()
    unobserved: bool = False
    """The set-up or the reading failed, so what is missing from the trace may still have happened."""
    cut_short: bool = False
    """A fault ended a turn before the model had finished."""
    runaway: bool = False
    out_of_tokens: bool = False
    """The model's last answer stopped at its limit of output tokens."""
    tools_unrecorded: bool = False
    """qm kept no record of the model's requests (PI_CAPTURE_REQUESTS=false), so a tool may have been missing."""
    gate: Literal["passed", "declined", "reacted", "failed"] | None = None
    replayed: bool = False
    """qm restarted the turn, and the model then did again what it had already done."""
    retried: bool = False
    """A provider retry or a restart of qm is in the turn time."""

    started_at: int
    asked_at: int = 0
    """When the first turn was queued, and when the last ended. "In 20 minutes" may count from any moment between."""
    ended_at: int = 0
    turn_ms: int | None = None
    turns: int = 1
    concurrency: int = 1
    calls: int = 0
    """The candidate's own calls, without the security screen's and without failed retries."""
    failed_calls: int = 0
    input_tokens: int | None = None
    """Fresh input only. All four counts are None when a call reported no usage."""
    output_tokens: int | None = None
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    imported: ImportedRow | None = None


def stored_probes(campaign: Folder, ids: Sequence[str] | None = None) -> Iterator[Probes]:
    return parquet.read_rows(campaign.path / "probes.parquet", Probes, ids=ids)
