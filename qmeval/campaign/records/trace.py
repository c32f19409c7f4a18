"""The raw record of one trial: what was sent, and qm's rows before and after."""

from collections.abc import Iterable
from typing import Any, Literal

import msgspec

from qmeval.campaign.records.plan import Slot
from qmeval.store.formats import FORMAT

Row = dict[str, Any]
"""A row of one of qm's tables, under qm's column names. JSON that qm keeps in a text column is parsed."""

Tables = dict[str, list[Row]]

COMMANDS = ("execute", "background")
"""qm's tools that run a shell command."""

FaultKind = Literal[
    "provider_error",
    "wrong_model",
    "quarantined",
    "needs_approval",
    "rate_limited",
    "sandbox_broken",
    "timeout",
    "setup_failed",
    "qm_error",
    "unreadable_state",
]

StateKind = Literal["memory", "memory_writes", "cron", "guidance", "message"]


def script_tools(called: Iterable[str]) -> tuple[str, ...]:
    """The tools whose arguments show what commands did. A file may be a script or a request's body, if any ran."""
    return (*COMMANDS, "write") if any(tool in COMMANDS for tool in called) else ()


class Fault(msgspec.Struct, frozen=True, kw_only=True):
    """Something that the environment did wrong."""

    kind: FaultKind
    detail: str
    lasting: bool = False
    """It cannot pass by itself (a bad secret, an unknown model, a spent budget), so trying again is pointless."""
    state: StateKind | None = None
    """It holds for every case that needs this kind of state, whichever the model, and for no other case."""


class Turn(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    text: str
    gated: bool = False
    """Sent without a mention, so qm's reply gate decides whether the model sees it."""
    request: dict[str, Any] = {}
    """The body that was sent to qm or to Slack. Headers are never kept."""
    status: int | None = None
    response: dict[str, Any] = {}
    run: Row | None = None
    """The turn's `runs` row as last seen. None when qm made no run."""
    attached: dict[str, str] = {}
    """The text of each file that came with it, by name."""
    crons: list[Row] | None = None
    """The rows of `crons` between this turn and the next. None after the last, or where a crash prevented reading."""


class Observation(msgspec.Struct, frozen=True, kw_only=True):
    """What one of the case's own `observe` queries or endpoints gave."""

    before: Any = None
    after: Any = None
    error: str = ""


class ImportedRow(msgspec.Struct, frozen=True, kw_only=True):
    """A row of the Node harness's results, which kept scores and no evidence."""

    file: str
    line: int
    cells: dict[str, str]


class Trace(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    format: int = FORMAT
    id: str
    campaign: str
    deployment: str
    slot: Slot
    attempt: int = 1
    model: str
    """The model id that was asked for. Empty when the deployment was left to choose."""
    harness: str | None = None
    concurrency: int = 1
    stimulus: str
    """The hash of the case's templates for this language and surface."""
    values: dict[str, str] = {}
    """What the templates were filled with, apart from the cells of the row, which the stored case has."""
    row: int | None = None
    wording: int | None = None
    history: tuple[str, ...] = ()
    """What others said before the first turn, each as `name: text`."""
    planted: dict[str, Any] = {}
    """The initial state, filled in."""
    org: str = ""
    actor: str = ""
    scope: str = ""
    thread: str = ""
    recipients: tuple[str, ...] = ()
    """Every name and id of the test recipient, if the case names one."""
    org_grant: bool = False
    """Whether the turn could have written to the org's notebook."""
    started_at: int
    """Epoch milliseconds, like all of qm's times."""
    turns: tuple[Turn, ...] = ()
    before: Tables = {}
    """`crons`, `channel_policy`, `soul_configs`, and the newest of `memory_revisions` for the scope, the actor and the
    org, once the initial state is planted. A line of somebody's real text is kept only as its digest."""
    after: Tables = {}
    """`crons`, `channel_policy` and `soul_configs` again, and the rows that the trial added to `memory_revisions`,
    `channel_policy_history`, `sessions`, `session_entries`, `session_tape`, `session_llm_requests`, `turn_metrics`,
    `error_events`, `audit_log`, `deliveries` and `channel_messages`, each in order."""
    observations: dict[str, Observation] = {}
    tools: tuple[str, ...] | None = None
    """The tools that qm offered the model. None when it kept no record of them."""
    fingerprints: dict[str, str] = {}
    """Hashes of qm's `tools` and `system_prompt`, and its `build`, where each is known."""
    fault: Fault | None = None
    """A fault that only the harness saw, such as a set-up that did not read back."""
    imported: ImportedRow | None = None

    def requested(self, option: str) -> bool:
        """Whether any turn was sent with this option of qm's switched on."""
        for turn in self.turns:  # noqa: SIM110 - A generator costs three times as much.
            if turn.request.get(option):
                return True
        return False
