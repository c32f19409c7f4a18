"""Markdown for a pull request or a wiki: the decisions, the counts, and what failed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

from qmeval.campaign.scorecards.scorecard import CandidateScore, Cell
from qmeval.exchange.exports.scored import Scored, TrialRow
from qmeval.files.inert_text import cut, markdown
from qmeval.wording import by_reason, counted

_MOST_FAILURES = 20
_LONGEST_TEXT = 400


def write_markdown(scored: Scored, out: TextIO) -> None:
    out.write("\n\n".join(filter(None, _blocks(scored))) + "\n")


def _blocks(scored: Scored) -> Iterator[str]:
    card, pick = scored.card, scored.card.recommendation
    yield f"# Campaign {markdown(card.campaign)}"
    yield from (f"> {markdown(note)}" for note in card.notes)
    yield f"On {markdown(card.deployment)}, {card.created_at[:16].replace('T', ' ')} UTC."
    headers = ["model", "decision", "slots passed", "95% interval", "median turn", "cost per turn"]
    yield _table(headers, map(_summary, card.candidates))
    lead = f"Recommended: {markdown(pick.candidate)}." if pick.candidate else "No recommendation."
    yield f"**{lead}** {markdown(pick.reason)}"
    yield _bullets(
        [
            *pick.notes,
            *([card.monthly.text] if card.monthly else []),
            *(each.text for each in card.differences if each.better),
        ]
    )
    failures = _failures(scored)
    for score in card.candidates:
        yield f"## {markdown(score.name)}: {score.standing}"
        yield markdown(score.reason)
        yield _bullets(score.notes)
        rows = [_counts(cell, "") for cell in score.cells] + [
            _counts(cell, ", reply gate") for cell in score.gate_cells
        ]
        yield _table(["case", "slots passed", "failed trials", "inconclusive trials"], rows)
        shown = failures[score.name]
        yield _table(["trial", "case", "reason", "said", "did"], map(_said_and_did, shown))
        if more := sum(score.tally.fail_reasons.values()) - len(shown):
            yield f"Not shown: {counted(more, 'more failed trial')}. The CSV has them all."


def _failures(scored: Scored) -> defaultdict[str, list[TrialRow]]:
    found: defaultdict[str, list[TrialRow]] = defaultdict(list)
    for trial in scored.all_trials():
        if trial.verdict == "fail" and trial.counted and len(found[trial.candidate]) < _MOST_FAILURES:
            found[trial.candidate].append(trial)
    return found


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


def _said_and_did(trial: TrialRow) -> list[str]:
    case = f"{trial.case_id} ({trial.lang}{'' if trial.surface == 'web' else ', ' + trial.surface})"
    return [trial.trial, case, str(trial.reason), cut(trial.reply, _LONGEST_TEXT), cut(trial.observed, _LONGEST_TEXT)]


def _table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    body = [list(map(markdown, row)) for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in [headers, ["---"] * len(headers), *body]) if body else ""


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {markdown(line)}" for line in lines)
