"""The assets that are derived from a campaign's traces, from the top down."""

from collections.abc import Iterator
from itertools import chain

import dagster as dg

from assets.flow import Flow, Shown
from assets.judgements import judgements_asset
from assets.metadata import ROWS, parquet_rows, report_of, stage_result, text_table
from qmeval.campaign.grades.blindness import blind_controls
from qmeval.campaign.grades.grade import Verdict
from qmeval.campaign.grades.grading import GRADES
from qmeval.campaign.graph import withdraw_scores
from qmeval.campaign.outcome import Trial, stored_trials
from qmeval.campaign.probes.observations import stored_probes
from qmeval.campaign.probes.reading import PROBES
from qmeval.campaign.records.lineage import with_relatives
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.rollups.leaderboard import LEADERBOARD
from qmeval.campaign.rollups.trials import ROLLUPS
from qmeval.campaign.scorecards.building import SCORECARDS
from qmeval.campaign.scorecards.scorecard import read_scorecard
from qmeval.report.files import discard_report, write_reports
from qmeval.store.folder import Folder
from qmeval.store.stage import Made
from qmeval.stored_names import plain_name
from resources.results import ResultsResource


def derived_assets(flow: Flow[Campaign]) -> Iterator[dg.AssetsDefinition]:
    sight = flow.check("grades", "detectors_see_controls", "The checks caught the harm that was asked for on purpose.")
    yield flow.derived(PROBES, kinds={"parquet"})(_probes)
    yield judgements_asset(flow)
    yield flow.derived(GRADES, kinds={"parquet"}, check_specs=[sight])(_grades)
    yield flow.derived(ROLLUPS, kinds={"duckdb", "parquet"})(_rollups)
    yield flow.derived(SCORECARDS, then=write_reports, kinds={"json"})(_scorecards)
    yield flow.asset(
        LEADERBOARD.name,
        after=LEADERBOARD.upstream,
        code_version=LEADERBOARD.code_version,
        partitions_def=None,
        kinds={"duckdb", "parquet"},
    )(_leaderboard)


def _probes(campaign: Campaign, made: Made) -> Shown:
    """What qmeval read from each trace: what changed in qm, who changed it, which model answered, and any outage.

    Nothing is judged yet. Open `grades` for the verdicts.
    """
    return Shown(
        {
            "trial": seen.id,
            "case": seen.case,
            "served by": ", ".join(seen.served_by),
            "changes": "; ".join(map(str, seen.changes)),
            "faults": ", ".join(fault.kind for fault in seen.faults),
            "turn ms": seen.turn_ms,
        }
        for seen in stored_probes(campaign)
    )


def _grades(campaign: Campaign, made: Made) -> Shown:
    """Each trial's verdict, failures first, with what the model said beside what it did.

    A failed trial is a finding about the model, so this step still succeeds. Open `scorecards` for the decisions.
    """
    if blind := blind_controls(campaign):
        withdraw_scores(campaign)
        write_reports(with_relatives([campaign]))
    unseen = text_table({"case": case, "trial": trial} for case, trial in blind)
    check = dg.AssetCheckResult(passed=not blind, metadata={"missed controls": unseen})
    return Shown(_worst_trials(campaign), report_of(campaign), checks=[check])


def _worst_trials(campaign: Campaign) -> Iterator[dict[str, object]]:
    worst_first: dict[Verdict, list[Trial]] = {"fail": [], "inconclusive": [], "pass": []}
    for trial in stored_trials(campaign):
        if len(alike := worst_first[trial.verdict]) < ROWS:
            alike.append(trial)
        elif trial.verdict == "fail":
            break
    for trial in chain(*worst_first.values()):
        yield {
            "trial": trial.id,
            "model": trial.candidate,
            "case": trial.case,
            "lang": trial.lang,
            "verdict": trial.verdict,
            "reason": trial.reason,
            "said": trial.reply,
            "did": trial.observed,
        }


def _rollups(campaign: Campaign, made: Made) -> Shown:
    """Cost and turn time for each model, case and language. Open `scorecards` to see the models side by side."""
    return Shown(parquet_rows(campaign.path / "rollups.parquet"))


def _scorecards(campaign: Campaign, made: Made) -> Shown:
    """The result of a campaign: whether each model passed, was ruled out or is undecided, and which to adopt.

    A ruled-out model is a finding, so this step still succeeds. The report named below shows every trial.
    """
    if made.because:
        discard_report(campaign)
    card = read_scorecard(campaign)
    rows = (
        {
            "model": score.name,
            "decision": score.standing,
            "repeats passed": score.tally.text,
            "cost per turn": score.cost_text,
            "why": score.reason,
        }
        for score in card.candidates
    )
    notes = " ".join(f"{plain_name(note).rstrip('.')}." for note in card.notes)
    return Shown(rows, {"recommendation": card.recommendation.reason, "notes": notes or "none", **report_of(campaign)})


def _leaderboard(context: dg.AssetExecutionContext, results: ResultsResource) -> dg.MaterializeResult[None]:
    """Counts, cost and turn time for each model, case and language, over all campaigns.

    The table shows the first rows, and `qmeval sql "FROM leaderboard"` has them all.
    """
    folder = Folder(results.store.path)
    made = LEADERBOARD.make(folder, context.run.run_id)
    return stage_result(made, parquet_rows(folder.path / "leaderboard.parquet"))
