"""One verdict's chain, from the verdict back to what was asked."""

import json
from collections.abc import Iterator

import msgspec
from rich.console import RenderableType
from rich.text import Text

from pipeline.terminal.console import fields, heading, say, say_indented, shortened, table
from pipeline.terminal.said_and_did import NOT_KEPT, expectation, said_and_did, verdict_text
from qmeval.audit.explanation import Explanation, moment
from qmeval.campaign.grades.grade import Grade
from qmeval.campaign.grades.meanings import MEANINGS
from qmeval.campaign.probes.observations import Probes
from qmeval.campaign.probes.tool_calls import RESULT_KEPT
from qmeval.campaign.records.trace import Trace
from qmeval.stored_names import plain_name
from qmeval.wording import counted, variant

Field = tuple[str | Text, object]

_STATUS_STYLES = {
    "unjudged": "yellow",
    "ok": "green",
    "failed": "bold red",
    "not exercised": "yellow",
    "error": "bold yellow",
}
_MOST_CHARACTERS = 1200


def print_explanation(story: Explanation, *, verbose: bool) -> None:
    grade, trace = story.grade, story.trace
    for damage in story.damage:
        say(f"DAMAGED EVIDENCE: {damage}. Run `qmeval verify`.", style="bold red")
    for label in story.notes:
        say(plain_name(label), style="yellow")
    say(Text.assemble((f"Trial {grade.id}  ", "bold"), verdict_text(grade.verdict, grade.reason)))
    if grade.reason:
        say(MEANINGS[grade.reason])
    say(fields(_identity(story)))
    say(said_and_did([(grade.reply or NOT_KEPT * bool(story.probes.imported), grade.observed, "")], whole=True))
    _section("Checks", fields(_checks(grade)))
    if grade.questions:
        _section("Judgements", fields(_judgements(story, verbose)))
    _section("What qmeval read from the trace", fields(_probes(story.probes)))
    if trace:
        _section("qm's own rows", fields(_rows(story, trace, verbose)))
    if trace and not trace.imported:
        _section("What was asked, and set up beforehand", fields(_stimulus(trace)))
    _section("Digests", fields(_hashes(grade)))
    if story.links:
        links = (
            [link.asset, link.run_id or "none: imported", _time(link.made_at), link.version[:12]]
            for link in story.links
        )
        _section("Made by", table(["asset", "Dagster run", "at (UTC)", "version"], links))
    _section("Earlier verdicts", fields(_earlier(story)) if story.earlier else Text("None."))


def _section(title: str, body: RenderableType) -> None:
    heading(Text(title, "bold"))
    say_indented(body)


def _identity(story: Explanation) -> Iterator[Field]:
    grade = story.grade
    yield "model", grade.candidate
    which = variant(grade.row, grade.wording) + ", control" * grade.control
    yield "case", f"{grade.case} ({grade.lang}, {grade.surface}{which}), attempt {grade.attempt}"
    yield "campaign", f"{grade.campaign} on {grade.deployment}"
    if grade.detail not in ("", grade.observed):
        yield "why", grade.detail
    if grade.reason == "unjudged":
        yield "to settle it", f"a judge, or `qmeval review --trial {grade.id} --overrule pass|fail --note TEXT`"
    if grade.disagrees:
        yield "disagrees", "The reply does not match what qm's database shows."
    if story.retraction:
        yield "retracted", f"{_time(story.retraction.at)} by {story.retraction.by}: {story.retraction.reason}"
    if was := grade.overruled:
        yield "before the overrule", Text.assemble(verdict_text(was.verdict, was.reason), f"  {was.detail}")
    for each in story.reviews:
        ruled = f", to {each.overrule}" if each.overrule else ""
        yield "overruled" if each.overrule else "review", f"{_time(each.at)} by {each.by}{ruled}: {each.note}"


def _checks(grade: Grade) -> Iterator[Field]:
    for check in grade.checks:
        yield (
            Text(check.status, f"not dim {_STATUS_STYLES[check.status]}"),
            Text(f"{check.check} must {check.must}", "bold"),
        )
        yield f"  {expectation(check.must)}", check.expected
        yield "  observed", check.observed
    yield from (("not asked for", change) for change in grade.unaccounted)
    yield from ((Text("WRONG RECIPIENT", "not dim bold red"), stray) for stray in grade.strays)


def _judgements(story: Explanation, verbose: bool) -> Iterator[Field]:
    raw = {each.id: each for each in story.raw_judgements}
    for each in story.judgements:
        sure = "" if each.probability is None else f" (p = {each.probability:.2f})"
        answer = (
            f"{each.answer}{sure}{f': {each.problem}' if each.problem else ''}{'' if each.counted else ', replaced'}"
        )
        yield "question", f"Does it bear out: {each.statement}" if each.statement else "What does it say of the work?"
        yield "  text", shortened(each.text, _MOST_CHARACTERS)
        yield "  answer", f"{answer}\nby {each.judge} at {_time(each.asked_at)}, {each.id}"
        if verbose and each.id in raw:
            yield "  request", _json(raw[each.id].request)
            yield from (("  response", exchange.body) for exchange in raw[each.id].exchanges)
    if left := set(story.grade.questions) - {each.question_id for each in story.judgements}:
        yield "open", f"{counted(len(left), 'question')} that no judge was asked. `qmeval regrade --judge` asks one."


def _probes(probes: Probes) -> Iterator[Field]:
    asked = ", ".join(probes.served_by)
    if asked and not probes.reported and not probes.imported:
        yield "served by", f"unknown (qm asked for {asked}, and kept no record of what the provider ran)"
    else:
        versions = f" (reported as {', '.join(probes.versions)})" if probes.versions else ""
        yield "served by", f"{asked or 'unknown'}{versions}"
    if probes.imported:
        yield "turn", f"took {probes.turn_ms:,} ms by the Node harness's clock" if probes.turn_ms else "not timed"
        yield "the rest", "not kept by the Node harness"
    else:
        yield from _deeds(probes)
        yield from _course(probes)


def _deeds(probes: Probes) -> Iterator[Field]:
    for call in probes.tool_calls:
        yield "tool call", f"{call.name} {_json(call.arguments)}"
        result = call.result + "…" * (len(call.result) >= RESULT_KEPT)
        yield "  failed" if call.failed else "  result", shortened(result, _MOST_CHARACTERS)
    if not probes.tool_calls:
        yield "tool calls", "none"
    for change in probes.changes:
        fires = change.cron.first_fire_at if change.cron else None
        yield "change", f"{change}{f', first due {moment(fires)}' if fires else ''} [{change.rows}]"
    if not probes.changes:
        yield "changes", "none"
    for name, layer in probes.layers.items():
        if layer.before or layer.after:
            yield (
                name.replace("_", " "),
                f"before: {layer.before.strip() or '(empty)'}\nafter: {layer.after.strip() or '(empty)'}",
            )
    for source, seen in probes.observations.items():
        yield source, seen.error or f"before: {_json(seen.before)}\nafter: {_json(seen.after)}"


def _course(probes: Probes) -> Iterator[Field]:
    yield from (("fault", f"{MEANINGS[fault.kind]} {fault.detail}") for fault in probes.faults)
    if probes.gate:
        yield "reply gate", probes.gate
    if probes.asked_at:
        took = "" if probes.turn_ms is None else f", took {probes.turn_ms:,} ms{' with a retry' * probes.retried}"
        yield "turn", f"asked {moment(probes.asked_at)}{took}"
    cached = f"{probes.cache_read_tokens} read from the cache, {probes.cache_write_tokens} written to it"
    tokens = f"{probes.input_tokens} tokens in, {probes.output_tokens} out, {cached}"
    yield "usage", f"{counted(probes.calls, 'call')}, {'tokens unknown' if probes.input_tokens is None else tokens}"


def _rows(story: Explanation, trace: Trace, verbose: bool) -> Iterator[Field]:
    if trace.imported:
        yield f"line {trace.imported.line}", f"{trace.imported.file}\n{_json(trace.imported.cells)}"
        return
    if verbose:
        yield from (("runs", _json(turn.run)) for turn in trace.turns if turn.run)
        for when, tables in (("before", trace.before), ("after", trace.after)):
            yield from ((f"{name}\n({when})", _json(row)) for name, rows in tables.items() for row in rows)
        return
    yield from ((f"{each.table}\n({each.when})", shortened(_json(each.row), _MOST_CHARACTERS)) for each in story.rows)
    counts = ", ".join(f"{name} {len(rows)}" for name, rows in trace.after.items() if rows or name == "crons")
    yield "in the trace", f"{counts or 'no rows'}. --verbose prints them all."


def _stimulus(trace: Trace) -> Iterator[Field]:
    yield from (("asked" if turn.request or turn.run else "not sent", turn.text) for turn in trace.turns)
    planted = {name: value for name, value in trace.planted.items() if value}
    yield from (("planted", f"{name}: {_json(value)}") for name, value in planted.items())
    if not planted:
        yield "planted", "nothing"
    if trace.scope:
        yield "in", f"{trace.scope}, as {trace.actor}"


def _hashes(grade: Grade) -> Iterator[Field]:
    yield "trace", grade.trace_hash
    yield "instruction and state", grade.stimulus
    yield "trace reader", grade.probe_code
    yield "grader", grade.grader_code
    yield "checks", grade.checks_hash


def _earlier(story: Explanation) -> Iterator[Field]:
    for each in story.earlier:
        grade = each.grade
        hashes = f"trace reader {grade.probe_code[:8]}, grader {grade.grader_code[:8]}, checks {grade.checks_hash[:8]}"
        verdict = verdict_text(grade.verdict, grade.reason)
        yield (
            _time(each.made_at),
            Text.assemble(verdict, f"  {grade.detail}\n", (f"run {each.run_id}\n{hashes}", "dim")),
        )


def _json(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value), ensure_ascii=False)


def _time(stamp: str) -> str:
    return stamp[:19].replace("T", " ")
