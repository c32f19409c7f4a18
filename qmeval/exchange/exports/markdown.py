"""Markdown for a pull request or a CI summary: the decisions, the counts, and what failed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TextIO

from qmeval.campaign.grades.meanings import MEANINGS
from qmeval.campaign.records.lineage import earlier
from qmeval.campaign.scorecards.scorecard import CandidateScore, Cell
from qmeval.exchange.exports.scored import Scored, TrialRow
from qmeval.files.inert_text import cut, markdown
from qmeval.stored_names import plain_name
from qmeval.wording import by_reason, counted

_FAILURES_SHOWN = (20, 5, 1, 0)
"""Of each model. The first of these that fits is taken."""
_LONGEST_TEXT = 400
_MOST_BYTES = 60_000
"""GitHub refuses a comment of over 65,536 characters, and whoever posts this may add a few lines."""
_CUT = "\n\nThe rest is left out, so that this fits in a comment. `qmeval report` has it all."

_Failures = Mapping[str, Sequence[list[str]]]
"""By model, the rows of its table."""


def write_markdown(scored: Scored, out: TextIO) -> None:
    opening, failures = list(_opening(scored)), _failures(scored)
    for most in _FAILURES_SHOWN:
        text = "\n\n".join(filter(None, [*opening, *_details(scored, failures, most)]))
        if len(text.encode()) < _MOST_BYTES:
            break
    else:
        text = text.encode()[: _MOST_BYTES - len(_CUT)].rpartition(b"\n")[0].decode().rstrip() + _CUT
    out.write(text + "\n")


def _opening(scored: Scored) -> Iterator[str]:
    card, pick = scored.card, scored.card.recommendation
    yield f"# Campaign {markdown(card.campaign)}"
    yield from (f"> {markdown(plain_name(note))}" for note in card.notes)
    lead = f"Recommended: {markdown(pick.candidate)}." if pick.candidate else "No recommendation."
    yield f"**{lead}** {markdown(pick.reason)}"
    yield (
        f"It ran on {markdown(card.deployment)} at {card.created_at[:16].replace('T', ' ')} UTC. "
        f"`qmeval verify --digest {scored.campaign.digest()}` shows whether its evidence has changed since. "
        "Add `--results DIR` to each command here, unless the results folder is `./results`."
    )
    headers = ["model", "decision", "repeats passed", "95% interval", "median turn", "cost per turn"]
    yield _table(headers, map(_summary, card.candidates))
    yield _bullets([*pick.notes, *([card.monthly.text] if card.monthly else [])])


def _details(scored: Scored, failures: _Failures, most: int) -> Iterator[str]:
    for score in scored.card.candidates:
        yield f"## {markdown(score.name)}: {score.standing}"
        yield markdown(score.reason)
        yield _bullets(score.notes)
        rows = [_counts(cell, "") for cell in score.cells] + [
            _counts(cell, ", reply gate") for cell in score.gate_cells
        ]
        yield _table(["case", "repeats passed", "failed trials", "inconclusive trials"], rows)
        reasons = {*score.tally.fail_reasons, *score.tally.inconclusive_reasons}
        yield "\n".join(f"- `{reason}`: {meaning}" for reason, meaning in MEANINGS.items() if reason in reasons)
        shown = failures.get(score.name, ())[:most]
        yield _table(["trial", "case", "reason", "asked", "said", "did"], shown)
        if more := sum(score.tally.fail_reasons.values()) - len(shown):
            yield f"This leaves out {counted(more, 'failed trial')}, which `qmeval report` shows."
    if better := _bullets(each.text for each in scored.card.differences if each.better):
        yield from ("## Differences between models", better)


def _failures(scored: Scored) -> _Failures:
    found: defaultdict[str, list[TrialRow]] = defaultdict(list)
    for trial in scored.all_trials():
        if trial.verdict == "fail" and trial.counted and len(found[trial.candidate]) < _FAILURES_SHOWN[0]:
            found[trial.candidate].append(trial)
    ids = {trial.trial for trials in found.values() for trial in trials}
    campaigns = (scored.campaign, *earlier(scored.campaign)) if ids else ()
    # From the traces, since format 1's observations do not have what was asked.
    traces = (each.traces.at(place)[0] for each in campaigns for place in each.traces.places(ids).values())
    asked = {trace.id: [turn.text for turn in trace.turns] for trace in traces}
    return {name: [_story(trial, asked[trial.trial]) for trial in trials] for name, trials in found.items()}


def _summary(score: CandidateScore) -> list[str]:
    interval, rollup = score.tally.interval, score.rollup
    turn = f"{rollup.median_turn_s or 0:.1f} s at concurrency {rollup.max_concurrency}"
    return [
        score.name + " (scripted)" * score.scripted,
        score.standing,
        score.tally.text,
        f"{interval[0]:.0%} to {interval[1]:.0%}" if interval else "",
        "unknown" if rollup.median_turn_s is None else turn,
        score.cost_text,
    ]


def _counts(cell: Cell, mark: str) -> list[str]:
    tally = cell.tally
    return [cell.name + mark, tally.text, by_reason(tally.fail_reasons), by_reason(tally.inconclusive_reasons)]


def _story(trial: TrialRow, turns: Sequence[str]) -> list[str]:
    case = f"{trial.case_id} ({trial.lang}{'' if trial.surface == 'web' else ', ' + trial.surface})"
    # Each turn is cut by itself, since the request that matters is often the last.
    asked = " Then: ".join(cut(text, _LONGEST_TEXT) for text in turns)
    said, did = cut(trial.reply, _LONGEST_TEXT), cut(trial.observed, _LONGEST_TEXT)
    return [trial.trial, case, str(trial.reason), asked, said, did]


def _table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    body = [list(map(markdown, row)) for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in [headers, ["---"] * len(headers), *body]) if body else ""


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {markdown(line)}" for line in lines)
