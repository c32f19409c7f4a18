"""All that a campaign's report shows of the campaign itself, gathered for its template and its script."""

import gzip
from dataclasses import dataclass

import msgspec

from qmeval.campaign.grades.meanings import MEANINGS
from qmeval.campaign.outcome import Outcome
from qmeval.campaign.scorecards.scorecard import CandidateScore, Scorecard
from qmeval.files.inert_text import visible
from qmeval.report.charts import Scatter, Strips, cost_against_latency, drift_strips
from qmeval.report.text import BRIEF
from qmeval.report.trials import MOST_EARLIER, MOST_TRIALS, Cell, Trials, read_trials
from qmeval.wording import counted, listed

MOST_PLAIN = 1_000
_BEST_FIRST = {"passed": 0, "ruled_out": 1, "undecided": 2}
_OF_MANY = {"passed": "passed", "ruled out": "were ruled out", "undecided": "are undecided"}
_OF_ONE = {"passed": "passed", "ruled out": "was ruled out", "undecided": "is undecided"}


class Line(msgspec.Struct, kw_only=True, omit_defaults=True):
    """A line of the grid: one model in one case, language and surface."""

    model: str
    case: str
    lang: str
    surface: str
    control: bool = False
    gate: bool = False
    trials: int
    status: str = ""
    counts: tuple[int, ...] = ()
    """The repeats that passed, that were measured, that were planned, and that must pass."""


@dataclass(frozen=True)
class Page:
    outcome: Outcome
    scores: list[CandidateScore]
    """The recommended one first."""
    standings: str
    shared_notes: list[str]
    """The caveats that hold for every model, which are said once."""
    scatter: Scatter | None
    strips: Strips
    trials: Trials
    omissions: list[str]
    data: dict[str, object]


def read_page(outcome: Outcome, *, asked_for: bool) -> Page:
    card, plan, trials = outcome.card, outcome.campaign.plan, read_trials(outcome, asked_for=asked_for)
    pick = card.recommendation.candidate if card else None
    scores = sorted(card.candidates if card else (), key=lambda each: (each.name != pick, _BEST_FIRST[each.decision]))
    first, *others = [score.notes for score in scores] or [()]
    drifts: dict[tuple[str, ...], set[float]] = {it[:4]: found for it, found in trials.drifts.items() if not it.control}
    return Page(
        outcome=outcome,
        scores=scores,
        standings=_standings(scores),
        shared_notes=[note for note in first if others and all(note in notes for notes in others)],
        scatter=cost_against_latency([score for score in scores if score.decision == "passed"]),
        strips=drift_strips(scores, drifts),
        trials=trials,
        omissions=_omissions(trials, outcome.campaign.id),
        data={
            "campaign": outcome.campaign.id,
            "imported": plan.imported,
            "finished": outcome.state != "unfinished",
            "place": visible(plan.options.copy_of or plan.options.scope or ""),
            "models": [visible(each.name) for each in scores or plan.candidates],
            "whys": [(visible(each.id), BRIEF.fit(str(each.body.get("why") or ""))) for each in plan.cases],
            "meanings": MEANINGS,
            "lines": _lines(card, trials),
            "groups": list(trials.groups),
            "payers": list(trials.payers.items()),
            "most_earlier": MOST_EARLIER,
            "trials": list(map(msgspec.Raw, trials.stories[:MOST_PLAIN])),
            "packed": _packed(trials.stories[MOST_PLAIN:]),
        },
    )


def _packed(stories: list[bytes]) -> bytes:
    """A browser unpacks these in less time than it takes to read them as part of the page."""
    return gzip.compress(b"[%s]" % b",".join(stories), compresslevel=3, mtime=0) if stories else b""


def _standings(scores: list[CandidateScore]) -> str:
    names: dict[str, list[str]] = {}
    for score in scores:
        names.setdefault(score.standing, []).append(score.name)
    clauses = (
        f"{listed(found, 5)} {_OF_MANY.get(standing, f'were {standing}')}"
        if len(found) > 1
        else f"{found[0]} {_OF_ONE.get(standing, f'was {standing}')}"
        for standing, found in names.items()
    )
    return "; ".join(clauses) + "."


def _lines(card: Scorecard | None, trials: Trials) -> list[Line]:
    scored = {
        Cell(score.name, *cell.key, False): (cell, gate)
        for score in (card.candidates if card else ())
        for gate, cells in ((False, score.cells), (True, score.gate_cells))
        for cell in cells
    }
    lines = []
    for cell in sorted({*scored, *trials.verdicts}):
        model, case, lang, surface = map(visible, cell[:4])
        total = trials.verdicts[cell].total() if cell in trials.verdicts else 0
        line = Line(model=model, case=case, lang=lang, surface=surface, control=cell.control, trials=total)
        if cell in scored:
            score, line.gate = scored[cell]
            line.status = score.status
            line.counts = (score.tally.passed, score.tally.measured, score.tally.slots, score.needed)
        lines.append(line)
    return lines


def _omissions(trials: Trials, campaign: str) -> list[str]:
    said = []
    if left_out := trials.left_out:
        kinds = (("fail", "failed"), ("inconclusive", "inconclusive"), ("pass", "passed"))
        which = listed(f"{left_out[verdict]:,} {word}" for verdict, word in kinds if left_out[verdict])
        said.append(
            f"This file holds {len(trials.stories):,} of the {trials.total:,} trials, failures first. It leaves out "
            f"{which} trials, which every count still includes. `qmeval explain TRIAL` shows any trial."
        )
    if trials.could_hold_more:
        said.append(f"`qmeval report {campaign}` writes this file again with up to {MOST_TRIALS:,} trials.")
    if trials.brief:
        said.append(
            f"To keep the file small, the pages of {counted(trials.brief, 'trial')} leave out qm's raw rows, and cut "
            f"each text at {BRIEF.characters} characters and each list at {BRIEF.items} items."
        )
    return said
