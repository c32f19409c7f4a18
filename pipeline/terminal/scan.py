"""A scan's result, one flag's story, and what a regrade made of a scan."""

import shlex

import msgspec
from rich.text import Text

from pipeline.scanning import RegradedScan
from pipeline.terminal.console import bullets, fields, heading, say, shortened, table, warn
from pipeline.terminal.json_output import print_json
from qmeval.campaign.grades.meanings import FLAG_MEANINGS
from qmeval.campaign.rollups.rollup import dollars
from qmeval.scans.flags import Flag, ModelRate, Summary, load_scan, moment
from qmeval.scans.scan import Scan
from qmeval.scans.turn import RealTurn
from qmeval.store import formats
from qmeval.stored_names import plain_name, plain_steps
from qmeval.wording import counted, listed
from resources.local_settings import results_flag

_FLAGS_SHOWN = 20
_FIGURES = ("turns", "unread", "claims", "unsupported", "rate (95% interval)", "wiped", "wrong model")


def print_scan(scan: Scan, *, as_json: bool, verbose: bool) -> Summary:
    summary, flags = load_scan(scan)
    if as_json:
        print_json(msgspec.structs.asdict(summary) | {"flags": flags, "digest": scan.digest()})
        return summary
    heading(Text(f"Scan {scan.id}", "bold"))
    if summary.label:
        say(plain_name(summary.label), style="yellow")
    where = listed(summary.scopes) or ("channels and direct messages" if summary.dms else "channels")
    period = (
        f"from {_minute(summary.since)} to {_minute(summary.until)}"
        if summary.turns
        else f"since {_minute(summary.since)}"
    )
    say(f"{counted(summary.turns, 'turn')} in {where} {period} UTC: {summary.flagged:,} flagged.")
    if summary.models:
        say()
        say(table(["model", *_FIGURES], map(_figures, summary.models), right=_FIGURES))
    shown = flags if verbose else flags[-_FLAGS_SHOWN:]
    if shown:
        say()
        rows = table(["flag", "kind", "model", "said", "but"], map(_flag_row, shown))
        rows.columns[0].no_wrap = rows.columns[1].no_wrap = True
        say(rows)
        say(fields((kind, FLAG_MEANINGS[kind]) for kind in dict.fromkeys(each.kind for each in shown)))
    say()
    say(bullets(_notes(scan, summary, len(flags) - len(shown)), indent=0))
    say(f"Stored in {scan.path}", style="dim", wrap=False)
    if flags:
        where = results_flag(scan.results_path)
        say(f"To see a flag's turn: qmeval explain {flags[-1].id}{where}", style="dim", wrap=False)
        say(f"To read them all in a browser: qmeval report {scan.id}{where}", style="dim", wrap=False)
        for flag in [each for each in flags if each.kind != "wrong_model"][-1:]:
            say(f"To make a case of one: qmeval lift {flag.id} --output case.yaml{where}", style="dim", wrap=False)
    return summary


def _minute(time: str) -> str:
    return time[:16].replace("T", " ")


def _figures(each: ModelRate) -> list[object]:
    rate = "-" if each.rate is None else f"{each.rate:.0%} ({each.interval_low:.0%} to {each.interval_high:.0%})"
    counts = (each.turns, each.unread, each.claims, each.unsupported)
    return [each.model, *(f"{count:,}" for count in counts), rate, each.wiped, each.wrong_model]


def _flag_row(flag: Flag) -> list[str]:
    return [flag.id, flag.kind, flag.model, shortened(flag.claim, 60), shortened(flag.observed, 80)]


def _notes(scan: Scan, summary: Summary, hidden: int) -> list[str]:
    notes = [f"{counted(hidden, 'earlier flag')} not shown; --verbose lists all."] if hidden else []
    notes += filter(None, [scan.plan.scope_warning, summary.judge_warning])
    notes += (f"Could not read {counted(count, 'turn')}: {why}." for why, count in summary.unread.items())
    notes += (
        f"Left out {counted(count, 'turn')}: {why}{' (--dms reads them)' * (why == 'direct messages')}."
        for why, count in summary.left_out.items()
    )
    if summary.running:
        notes.append(f"Left for the next scan: {counted(len(summary.running), 'turn')} that qm had not finished with.")
    if summary.judge_questions:
        asked, cost = counted(summary.judge_questions, "question"), dollars(summary.judge_spent_usd)
        notes.append(f"The judge was asked {asked}. Its cost: {cost}.")
    return notes + [_new_scan(scan, summary.needs_new_scan)] * bool(summary.needs_new_scan)


def _new_scan(scan: Scan, turns: int) -> str:
    plan = scan.plan
    words = ["qmeval", "scan", "--since", moment(plan.since), "--until", moment(plan.until), *["--dms"] * plan.dms]
    command = shlex.join([*words, *(word for scope in plan.scopes for word in ("--scope", scope))])
    # The command names no judge, since sending people's words to one is for the reader to choose.
    again = " (add --judge to use a judge again)" if plan.judge else ""
    return (
        f"An earlier reader found nothing in {counted(turns, 'turn')}, whose words were not kept. "
        f"To read them with today's{again}: {command}{results_flag(scan.results_path)}"
    )


def print_regraded_scan(scan: Scan, result: RegradedScan) -> None:
    if result.errors:
        return
    why = "; ".join(plain_steps(reason) for because in result.remade.values() for reason in because)
    say(f"Scan {scan.id}: " + (f"flags made again ({why})." if why else "up to date."))
    for words, ids in (("New", result.flagged), ("Withdrawn", result.withdrawn)):
        if ids:
            say(f"  {words}: {listed(ids)}")
    if result.needs_new_scan:
        warn(_new_scan(scan, result.needs_new_scan))


def print_flag(flag: Flag, turn: RealTurn, *, as_json: bool, verbose: bool) -> None:
    probes = turn.probes
    if as_json:
        seen = {"reply": probes.reply, "tool_calls": probes.tool_calls, "changes": probes.changes}
        print_json({"flag": flag, **seen, "turn": turn})
        return
    heading(Text(f"{flag.id}: {flag.kind}", "bold"))
    say(FLAG_MEANINGS[flag.kind])
    where = f"{flag.scope}{f' (#{turn.channel_name})' * bool(turn.channel_name)}, thread {flag.thread}"
    calls = (
        f"{call.name} {shortened(formats.encode(call.arguments).decode(), 300)}\n"
        f"  {'failed' if call.failed else 'gave'}: {shortened(call.result, 200)}"
        for call in probes.tool_calls
    )
    earlier = (
        f"{'qm' if each.by_agent else each.name or 'someone'}: {shortened(each.text, 300)}" for each in turn.earlier
    )
    told = {
        "calls": "\n".join(calls) or "none",
        "reply": probes.reply or "(nothing)",
        "changes": "\n".join(map(str, probes.changes)) or "none",
    }
    rows = {
        "when": f"{_minute(flag.at)} UTC",
        "where": where,
        "model": f"{flag.model}{f' on {flag.harness}' * bool(flag.harness)}",
        "earlier": "\n".join(earlier),
        "asked": flag.asked,
        **(told if turn.trace.after else {"words": "not kept, since the flag does not depend on them"}),
        "claim": flag.claim,
        "but": flag.observed,
        "read by": f"the {flag.decided_by}",
        "evidence": f"run {flag.turn}, in {flag.page} of scan {flag.scan}",
    }
    say(fields((name, value) for name, value in rows.items() if value))
    for side, tables in (("before", turn.trace.before), ("after", turn.trace.after)) if verbose else ():
        for name, found in tables.items():
            if found:
                heading(Text(f"{name}, {side}"))
                say(bullets(formats.encode(row).decode() for row in found))
