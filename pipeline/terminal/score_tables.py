"""The tables of a campaign's result. Each reads without colour."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from rich.table import Table
from rich.text import Text

from pipeline.terminal.console import seconds, table
from qmeval.campaign.outcome import Trial
from qmeval.campaign.records.plan import Plan
from qmeval.campaign.scorecards.scorecard import CandidateScore, Cell, Decision, Scorecard

_DECISION_STYLES = {"passed": "bold green", "ruled_out": "bold red", "undecided": "bold yellow"}
_STATUS_STYLES = {"met": "green", "missed": "bold red", "open": "yellow"}


def decision_text(decision: Decision) -> Text:
    return Text(decision.replace("_", " ").upper(), _DECISION_STYLES[decision])


def standing_text(score: CandidateScore) -> Text:
    return Text(score.standing.upper(), "dim") if score.skipped else decision_text(score.decision)


def counts_table(score: CandidateScore) -> Table:
    """A row per case and surface, and a column per language."""
    rows: dict[str, dict[str, Cell]] = defaultdict(dict)
    for cells, gate in ((score.cells, ""), (score.gate_cells, " (reply gate)")):
        for cell in cells:
            rows[cell.case + ("" if cell.surface == "web" else f" ({cell.surface})") + gate][cell.lang] = cell
    langs = sorted({lang for cells in rows.values() for lang in cells})
    made = table(
        ["case", *langs, "failed as", "inconclusive", "quarantined"],
        (
            [
                name,
                *(_count(cells.get(lang)) for lang in langs),
                _reasons(cell.tally.fail_reasons for cell in cells.values()),
                _reasons((cell.tally.inconclusive_reasons for cell in cells.values()), but="quarantined"),
                sum(cell.tally.quarantined for cell in cells.values()) or "-",
            ]
            for name, cells in sorted(rows.items())
        ),
    )
    made.columns[0].min_width = min(max(map(len, rows)), 20)
    return made


def progress_table(plan: Plan, candidate: str, trials: list[Trial]) -> Table:
    """For a campaign that has no scorecard: the trials so far, and no rate."""
    slots = Counter((slot.case, slot.lang) for slot in plan.due if slot.candidate == candidate and not slot.control)
    verdicts = Counter[tuple[str, str, str]](
        (trial.case, trial.lang, trial.verdict) for trial in trials if not trial.control
    )
    kinds = ("pass", "fail", "inconclusive")
    rows = ([*key, slots[key], *(verdicts[(*key, kind)] for kind in kinds)] for key in sorted(slots))
    return table(["case", "lang", "repeats", *kinds], rows, right=("repeats", *kinds))


def comparison_table(card: Scorecard) -> Table:
    made = table(
        ["model", "decision", "passed", "95% interval", "median", "p95", "cost/turn"],
        (
            [
                score.name,
                standing_text(score),
                _passed(score.tally.passed, score.tally.measured, score.tally.slots),
                "{:.0%}-{:.0%}".format(*score.tally.interval) if score.tally.interval else "-",
                seconds(score.rollup.median_turn_s),
                seconds(score.rollup.p95_turn_s),
                score.cost_text if score.tally.measured else "-",
            ]
            for score in card.candidates
        ),
        right=("median", "p95", "cost/turn"),
    )
    made.caption, made.caption_justify, made.caption_style = _latency_note(card), "left", "dim"
    return made


def _latency_note(card: Scorecard) -> str | None:
    rollups = [score.rollup for score in card.candidates]
    concurrency = max((each.max_concurrency or 0 for each in rollups), default=0)
    retried = sum(each.retried_trials for each in rollups)
    if not concurrency:
        return None
    return f"Half of the turns end within the median, and 95% within p95, at concurrency {concurrency}" + (
        f", without {retried} retried." if retried else "."
    )


def _count(cell: Cell | None) -> Text:
    if cell is None:
        return Text("")
    return Text(_passed(cell.tally.passed, cell.tally.measured, cell.tally.slots), _STATUS_STYLES[cell.status])


def _passed(passed: int, measured: int, slots: int) -> str:
    """Never a bare rate that hides an outage."""
    if not measured:
        return "unmeasured"
    return f"{passed}/{measured}" + (f" ({measured} of {slots} measured)" if measured < slots else "")


def _reasons(counts: Iterable[Mapping[str, int]], but: str = "") -> str:
    total = sum(map(Counter, counts), Counter[str]())
    return "\n".join(f"{count} {reason}" for reason, count in total.most_common() if reason != but) or "-"
