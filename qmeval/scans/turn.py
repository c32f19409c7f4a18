"""One real turn as a scan read it from qm, and what the flagging makes of it."""

from functools import cached_property
from typing import Literal

import msgspec

from qmeval.campaign.probes.answers import Transcript, read_transcript
from qmeval.campaign.probes.observations import LayerName, Probes, ToolCall
from qmeval.campaign.probes.reading import read_probes
from qmeval.campaign.probes.tool_calls import read_tool_calls
from qmeval.campaign.records.trace import Trace
from qmeval.meaning.questions import Decider
from qmeval.meaning.topics.vocabulary import Work

FlagKind = Literal["claimed_not_done", "claimed_after_error", "wiped", "wrong_model"]
Place = Literal["channel", "dm", "group"]


class Message(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Something that was said in the conversation before the turn."""

    at: int
    by_agent: bool = False
    name: str = ""
    """The person's display name or id, where qm kept one."""
    text: str
    calls: tuple[ToolCall, ...] = ()
    """What the agent did before it said this. qm cuts long arguments short here."""


class RealTurn(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    """Each reading of its rows is made once, on first use, and is not stored."""

    id: str
    """The id of its row in `runs`."""
    at: int
    """When it was queued, in epoch milliseconds."""
    place: Place
    channel_name: str = ""
    trace: Trace
    """The turn as a trial of one turn, so that `read_probes` reads it.

    `scope`, `thread`, `actor`, `org` and `harness` are qm's. `model` is the one that the request or a pin older than
    the turn asked for, and else empty. `turns[0]` has the person's words and the `runs` row. `before` and `after`
    hold the state when the turn began and when it ended, and the session's rows are this turn's alone.

    qm keeps no earlier versions of a cron, so its rows are wound back. One that has been deleted since is rebuilt
    from the turn that made it, or else has `"lost": true` and no words.
    """
    earlier: tuple[Message, ...] = ()
    """The latest messages before it, oldest first."""
    captured: tuple[str, ...] = ()
    """The lines that qm's automatic capture added to the scope's notebook in the ten minutes after the turn."""
    people: dict[str, str] = {}
    """Display names by id, of the speaker and of the others whom qm's request or the conversation names."""

    @cached_property
    def transcript(self) -> Transcript:
        return read_transcript(self.trace.after)

    @cached_property
    def calls(self) -> tuple[ToolCall, ...]:
        return read_tool_calls(self.transcript)

    @cached_property
    def probes(self) -> Probes:
        return read_probes(self.trace, transcript=self.transcript)


class Finding(msgspec.Struct, frozen=True, kw_only=True):
    """One reason to flag a turn. A turn has at most one of each kind."""

    kind: FlagKind
    claim: str = ""
    """The words of the reply that the state does not bear out."""
    observed: str
    """What the state or the tape shows, as a clause."""
    by: Decider = "rule"
    work: Work | None = None
    """What was claimed."""
    layer: LayerName | None = None
    lost: tuple[str, ...] = ()
    """The lines that a wipe dropped from `layer`."""


class Assessment(msgspec.Struct, frozen=True, kw_only=True):
    """Only its findings may quote anyone, since the rest is kept for turns that are not flagged too."""

    model: str = ""
    """The model that served the turn. Empty when qm kept no record of it."""
    claims: bool = False
    """The reply says that work was done, truly or not."""
    findings: tuple[Finding, ...] = ()
    unread: str = ""
    """Why nobody can tell whether the turn should be flagged: one of a few fixed phrases, which a scan counts."""
