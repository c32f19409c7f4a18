"""What may be stored of a flagged turn, or shown to a judge: no envelope of qm's, and no secret that can be found."""

import msgspec
from msgspec.structs import replace

from qmeval.campaign.probes.answers import Transcript
from qmeval.campaign.probes.harnesses.harness import text_of
from qmeval.campaign.probes.observations import ToolCall
from qmeval.campaign.probes.tool_calls import read_tool_calls
from qmeval.campaign.records.trace import Turn
from qmeval.scans.deeds import read_deeds
from qmeval.scans.pseudonyms import is_common_in_lower_case, name_parts
from qmeval.scans.turn import RealTurn
from qmeval.store import formats
from resources.qm.traffic.masking import masked
from resources.qm.trials.envelopes import Envelopes
from resources.settings import Settings

_NOT_KEPT = "[not kept]"


def keepable(turn: RealTurn, settings: Settings) -> RealTurn:
    (said,), outcomes = turn.trace.turns, _outcomes(turn.transcript)
    envelopes = Envelopes(
        [said.text], lambda _: _NOT_KEPT, lambda text: text if any(text in each for each in outcomes) else _NOT_KEPT
    )
    said = replace(said, run=envelopes.run(said.run or {}, said.text))
    trace = replace(turn.trace, turns=(said,), after=envelopes.tables(turn.trace.after, ()))
    earlier = tuple(replace(each, calls=tuple(map(_kept_call, each.calls))) for each in turn.earlier)
    text = settings.redact(formats.encode(replace(turn, trace=trace, earlier=earlier, people={})).decode())
    # A channel's audience may be the whole company.
    folded = text.casefold()
    people = {
        person: name
        for person, name in turn.people.items()
        if any(
            part in text if is_common_in_lower_case(part) else part.casefold() in folded
            for part in filter(None, (person, name, *name_parts(name)))
        )
    }
    return replace(msgspec.convert(masked(msgspec.json.decode(text)), RealTurn), people=people)


def without_words(turn: RealTurn) -> RealTurn:
    """Only where and when it was."""
    trace = replace(turn.trace, actor="", turns=(Turn(text=""),), before={}, after={})
    return RealTurn(id=turn.id, at=turn.at, place=turn.place, channel_name=turn.channel_name, trace=trace)


def _shows_an_outcome(call: ToolCall) -> bool:
    """What a call only read may come from anywhere: in a channel, `cron list` shows the speaker's private reminders."""
    return call.failed or bool(read_deeds([call]))


def _kept_call(call: ToolCall) -> ToolCall:
    return call if _shows_an_outcome(call) else replace(call, result=_NOT_KEPT)


def _outcomes(transcript: Transcript) -> list[str]:
    """The results to keep, as the entries have them and, for errors, as the tape does."""
    errors = (text_of(row["payload"].get("content")) for row in transcript.results if row["payload"].get("isError"))
    return [*errors, *(call.result for call in filter(_shows_an_outcome, read_tool_calls(transcript, None)))]
