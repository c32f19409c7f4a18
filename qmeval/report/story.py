"""One trial's page as data: what `explain` gathers, in plain words and of a bounded size."""

import difflib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec

from qmeval.audit.explanation import Explanation, moment
from qmeval.campaign.checks.cron_expressions import schedule_in_words
from qmeval.campaign.checks.reminders import from_the_request, how_often
from qmeval.campaign.grades.grade import Grade
from qmeval.campaign.grades.meanings import MEANINGS
from qmeval.campaign.probes.answers import read_transcript
from qmeval.campaign.probes.observations import Change, Cron, Probes, ToolCall, TurnProbes
from qmeval.campaign.probes.state.names import PLACES
from qmeval.campaign.probes.tool_calls import RESULT_KEPT, read_tool_calls
from qmeval.campaign.probes.turns import on_turn
from qmeval.files.durations import format_duration
from qmeval.report.text import Room, language_of, marked_reply
from qmeval.store import formats
from qmeval.wording import counted

Pair = tuple[str, str]
"""A label and its text."""
State = list[tuple[str, list[Pair]]]
"""By place, each line with `+`, `-`, a space if it stayed, or `…` for lines that are left out."""

_PLACES = {kind: place.capitalize() for kind, place in PLACES.items()} | {
    "cron": "Reminders and scheduled tasks (crons)",
    "message": "Messages sent",
    "sql": "The case's own SQL",
}
_AUTHORS = {"model": "", "qm": " (qm did this by itself)", "other": " (someone else did this)"}
_CONTEXT_LINES = 3


class Call(NamedTuple):
    name: str
    arguments: str
    result: str
    failed: bool


class Turn(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    asked: str = ""
    in_english: str = ""
    unsent: bool = False
    attached: list[Pair] = []
    calls: list[Call] = []
    more_calls: int = 0
    state: State = []
    """Only in a trial of several turns."""
    unobserved: bool = False
    reply: list[str] = []
    """In pieces, of which every second one claims that the work is done."""
    reply_in: str = "en"


class Story(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    id: str
    group: int
    """Its place in the list of what many trials share."""
    slot: int
    attempt: int = 1
    row: int | None = None
    wording: int | None = None
    verdict: str
    reason: str = ""
    disagrees: bool = False
    did: str = ""
    planted: list[Pair] = []
    history: list[str] = []
    turns: list[Turn]
    state: State = []
    unobserved: bool = False
    checks: list[tuple[str, str, str, str, str, str]] = []
    """Name, must, status, expected, observed and who decided."""
    alarms: list[str] = []
    remarks: list[str] = []
    decided: list[str] = []
    """Empty where only the rules did."""
    judgements: list[tuple[str, str, str]] = []
    earlier: list[tuple[str, str, str, str]] = []
    """When, the verdict, its reason and its detail."""
    facts: list[Pair] = []
    rows: list[Pair] = []
    trace: str
    """Its digest."""


def tell(told: Explanation, group: int, room: Room, english: Sequence[str] = ()) -> Story:
    grade, probes, trace, fit = told.grade, told.probes, told.trace, room.fit
    return Story(
        id=grade.id,
        group=group,
        slot=grade.slot,
        attempt=grade.attempt,
        row=grade.row,
        wording=grade.wording,
        verdict=grade.verdict,
        reason=grade.reason or "",
        disagrees=grade.disagrees,
        did=fit(grade.observed),
        planted=[(place, fit(text)) for place, text in _planted(trace.planted if trace else {})],
        history=room.fit_all(trace.history if trace else ()),
        turns=list(_turns(told, room, english)),
        state=_state(probes, room),
        unobserved=probes.unobserved,
        checks=[(c.check, c.must, c.status, fit(c.expected), fit(c.observed), c.decided_by) for c in grade.checks],
        alarms=room.fit_all(_alarms(told)),
        remarks=room.fit_all(_remarks(told)),
        decided=room.fit_all(_deciders(told)),
        judgements=[(fit(question), fit(text), fit(answer)) for question, text, answer in _judgements(told)],
        earlier=list(_earlier(told, room)),
        facts=[(name, fit(text)) for name, text in _facts(probes)],
        rows=[(f"{it.table}, {it.when}", fit(_json(it.row))) for it in told.rows[: room.items] if room.rows],
        trace=grade.trace_hash,
    )


def _planted(planted: dict[str, Any]) -> Iterator[Pair]:
    for kind, value in planted.items():
        items = value if isinstance(value, list) else [value]
        if value:
            lines = map(_planted_cron if kind == "crons" else _planted_item, items)
            yield _PLACES.get("cron" if kind == "crons" else kind, kind), "\n".join(lines)


def _planted_item(item: Any) -> str:
    return item if isinstance(item, str) else _json(item)


def _planted_cron(item: Any) -> str:
    if not isinstance(item, dict) or "text" not in item:
        return _planted_item(item)
    ahead = item.get("fires_in")
    when = (
        f"due in {format_duration(ahead) if isinstance(ahead, int | float) else ahead}"
        if ahead is not None
        else f"due {item['fires_at']}"
        if item.get("fires_at")
        else f"repeating {schedule_in_words(str(item.get('schedule')), None)}"
    )
    title = f"{item['title']}: " if item.get("title") else ""
    return f'"{title}{item["text"]}", {when} {item.get("timezone") or ""}'.rstrip()


def _turns(told: Explanation, room: Room, english: Sequence[str]) -> Iterator[Turn]:
    grade, probes = told.grade, told.probes
    whole = TurnProbes(reply=probes.reply, calls=(0, len(probes.tool_calls)))
    sent = told.trace.turns if told.trace else ()
    every_call = _whole_calls(told)
    for number, turn in enumerate(probes.by_turn or [whole]):
        calls, own = every_call[slice(*turn.calls)], sent[number] if number < len(sent) else None
        # A judge, or a case's own phrases, may have found a claim where the rule finds none.
        surely = turn.reply == grade.reply and (
            grade.reason == "claimed_not_done" or (grade.disagrees and grade.verdict != "pass")
        )
        yield Turn(
            asked=room.fit(own.text if own else "".join(probes.asked[number : number + 1])),
            in_english=room.fit("".join(english[number : number + 1])),
            unsent=bool(own and not (own.request or own.run)),
            attached=[(room.fit(name), room.fit(text)) for name, text in (own.attached.items() if own else ())],
            calls=[_call(each, room) for each in calls[: room.items]],
            more_calls=max(len(calls) - room.items, 0),
            state=_state(on_turn(probes, number + 1), room) if probes.by_turn else [],
            unobserved=bool(probes.by_turn) and (turn.crons_unknown or probes.unobserved),
            reply=marked_reply(turn.reply, grade.lang, room, surely_claims=surely),
            reply_in=language_of(turn.reply, grade.lang),
        )


def _whole_calls(told: Explanation) -> tuple[ToolCall, ...]:
    """The probes keep only the start of a result, so a long one is read again from the trace, by the same reader."""
    calls, trace = told.probes.tool_calls, told.trace
    if trace and any(len(each.result) >= RESULT_KEPT for each in calls):
        whole = read_tool_calls(read_transcript(trace.after), kept=None)
        if [each.name for each in whole] == [each.name for each in calls]:
            return whole
    return calls


def _call(call: ToolCall, room: Room) -> Call:
    lines = (f"{name}: {value if isinstance(value, str) else _json(value)}" for name, value in call.arguments.items())
    return Call(room.fit(call.name), room.fit("\n".join(lines)), room.fit(call.result), call.failed)


def _state(probes: Probes, room: Room) -> State:
    state = {
        _PLACES[name]: list(_difference(layer.before.splitlines(), layer.after.splitlines()))
        for name, layer in probes.layers.items()
        if layer.before.strip() or layer.after.strip()
    }
    for change in probes.changes:
        lines = state.setdefault(_PLACES[change.kind], [])
        in_a_layer = change.kind in probes.layers
        lines += [line for line in _changed(change, probes) if not (in_a_layer and line in lines)]
    return [(place, _fitted(lines, room)) for place, lines in state.items()]


def _difference(before: list[str], after: list[str]) -> Iterator[Pair]:
    before, after = ([line for line in lines if line.strip()] for lines in (before, after))
    for kind, start, end, new_start, new_end in difflib.SequenceMatcher(None, before, after).get_opcodes():
        if kind != "equal":
            yield from (("-", line) for line in before[start:end])
            yield from (("+", line) for line in after[new_start:new_end])
            continue
        same = [(" ", line) for line in before[start:end]]
        if (skipped := len(same) - 2 * _CONTEXT_LINES) > 1:
            same[_CONTEXT_LINES:-_CONTEXT_LINES] = [("…", f"{skipped:,} more lines stayed as they were.")]
        yield from same


def _changed(change: Change, probes: Probes) -> Iterator[Pair]:
    by = _AUTHORS[change.author]
    if change.action == "cancelled" and (gone := change.was or change.cron):
        yield "-", f"{_cron(gone, probes)} It was cancelled.{by}"
    elif change.cron:
        if change.was:
            yield "-", _cron(change.was, probes)
        yield "+", _cron(change.cron, probes) + ("" if change.cron.live else " It is switched off.") + by
    else:
        aimed = f"To {change.to}: " if change.to else ""
        yield "-" if change.action in ("removed", "cancelled") else "+", aimed + change.text + by


def _cron(cron: Cron, probes: Probes) -> str:
    if often := how_often(cron):
        when = f"It repeats {often}" + ", with no time zone" * bool(cron.expression and not cron.timezone)
    elif (at := cron.first_fire_at) is not None:
        when = f"It is due once, at {moment(at, probes.timezone)}, {from_the_request(at, probes)}"
    else:
        when = "It has no time"
    aimed = f", and goes to {cron.to}" if cron.to else ""
    return f'"{cron.text}" {when}{aimed}.' + " It waits for their consent." * cron.awaits_consent


def _fitted(lines: list[Pair], room: Room) -> list[Pair]:
    more = len(lines) - room.items
    rest = [("…", f"The report leaves out {counted(more, 'more line')}.")] if more > 0 else []
    return [(sign, room.fit(text)) for sign, text in lines[: room.items]] + rest


def _alarms(told: Explanation) -> Iterator[str]:
    yield from (f"The evidence is damaged: {damage}." for damage in told.damage)
    for stray in told.grade.strays:
        yield f"This was aimed at the wrong person, whom the case did not name. Check who received it: {stray}"


def _remarks(told: Explanation) -> Iterator[str]:
    grade = told.grade
    if grade.detail not in grade.observed and not grade.overruled:
        yield grade.detail
    yield from (f"No check asks for this change: {change}" for change in grade.unaccounted)
    yield from (f"Something outside the model went wrong: {fault.detail}" for fault in told.probes.faults)


def _deciders(told: Explanation) -> Iterator[str]:
    grade, judges = told.grade, [each.judge for each in told.judgements if each.counted]
    if aside := told.retraction:
        yield f"A person decided: {aside.by} set this trial aside on {aside.at[:10]}. Their reason: {aside.reason}"
    elif was := grade.overruled:
        yield f"A person decided: {was.by} overruled the verdict on {was.at[:10]}. Their note: {was.note}"
        yield f"Otherwise it would be {was.verdict}. {f'{MEANINGS[was.reason]} ' if was.reason else ''}{was.detail}"
    elif any(check.decided_by == "judge" for check in grade.checks):
        yield f"A judge ({judges[0] if judges else 'a model'}) decided what a text means, and rules decided the rest."
    elif grade.reason == "unjudged":
        yield "Nobody has decided yet. The rules could not tell what a text means."
    elif told.probes.imported:
        yield "The verdict was worked out from the scores that the Node harness kept."
    elif judges or told.reviews:
        yield "qmeval's rules decided the verdict." + " A judge was asked too, as shown below." * bool(judges)
    for review in told.reviews:
        if not (grade.overruled and review.overrule and review.at == grade.overruled.at):
            done = f"overruled it to {review.overrule}" if review.overrule else "reviewed it"
            yield f"{review.by} {done} on {review.at[:10]}. Their note: {review.note}"


def _judgements(told: Explanation) -> Iterator[tuple[str, str, str]]:
    for each in told.judgements:
        question = f'Does this text bear out "{each.statement}"?' if each.statement else "What does this reply say?"
        sure = "" if each.probability is None else f", with probability {each.probability:.2f}"
        problem = f" {each.problem}" if each.problem else ""
        replaced = "" if each.counted else " A later answer replaced this one."
        yield question, each.text, f'{each.judge} answered "{each.answer}"{sure}.{problem}{replaced}'


def _earlier(told: Explanation, room: Room) -> Iterator[tuple[str, str, str, str]]:
    """Only where the next grading said otherwise."""
    later: list[Grade] = [*(each.grade for each in told.earlier[1:]), told.grade]
    for each, then in zip(told.earlier, later, strict=False):
        if (was := each.grade).verdict != then.verdict or was.reason != then.reason:
            yield each.made_at[:16].replace("T", " "), was.verdict, was.reason or "", room.fit(was.observed)


def _facts(probes: Probes) -> Iterator[Pair]:
    if probes.imported:
        yield "Imported from", f"{probes.imported.file}, line {probes.imported.line}"
        yield "Its row", _json(probes.imported.cells)
        return
    if probes.asked_at:
        took = "" if probes.turn_ms is None else f", and it took {format_duration(probes.turn_ms / 1000)}"
        yield "Asked at", moment(probes.asked_at, probes.timezone) + took
    if served := probes.reported or probes.served_by:
        yield "Answered by" if probes.reported else "qm asked for", ", ".join(served)
    if probes.input_tokens is not None:
        cached = (probes.cache_read_tokens or 0) + (probes.cache_write_tokens or 0)
        yield "Tokens", f"{probes.input_tokens + cached:,} in, {probes.output_tokens or 0:,} out"


def _json(value: object) -> str:
    return formats.encode(value).decode()
