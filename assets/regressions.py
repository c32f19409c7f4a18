"""`regressions`: each candidate against its baseline."""

from collections.abc import Iterator, Sequence
from functools import cache

import dagster as dg

from assets.flow import Flow, Result
from assets.metadata import QUIET, text_table
from qmeval.campaign.graph import stale
from qmeval.campaign.outcome import labels
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.regressions.baselines import Regressions, find_regressions, is_current, regression_code
from qmeval.campaign.regressions.campaigns import Baselines
from qmeval.errors import QmevalError
from qmeval.store import formats
from qmeval.stored_names import plain_name
from resources.deployment import DeploymentResource
from resources.results import ResultsResource


def regressions_asset(flow: Flow[Campaign], derived: Sequence[dg.AssetsDefinition]) -> dg.AssetsDefinition:
    # It never blocks: a model that failed is a result, not a broken instrument.
    held = flow.check(
        "regressions",
        "no_regression",
        "No case has newly fallen below its threshold. A failure here is about a model, and not about the pipeline.",
        blocking=False,
    )

    @flow.asset(
        "regressions", after=[flow.cycle.last.name], code_version=regression_code(), check_specs=[held], kinds={"json"}
    )
    def regressions(context: dg.AssetExecutionContext, results: ResultsResource) -> Iterator[Result]:
        """Whether a model got worse since its baseline, which is by default the last campaign that it passed.

        A warning here is a finding about the model, and stops nothing. Open `scorecards` for the decisions.
        """

        baselines = Baselines(results.store)

        @cache
        def regrade(campaign: Campaign) -> None:
            """Which baseline is needed shows only now, so a stale one gets a run of its own inside this step."""
            if stages := stale(campaign):
                context.instance.add_dynamic_partitions(str(flow.partitions.name), [campaign.id])
                dg.materialize(
                    derived,
                    selection=[flow.key(name) for name in (*stages, "leaderboard")],
                    partition_key=campaign.id,
                    run_config=dg.RunConfig(loggers=QUIET),
                    resources={"results": ResultsResource(path=results.path), "deployment": DeploymentResource()},
                    instance=context.instance,
                    raise_on_error=False,
                )
                if stale(campaign):
                    raise QmevalError(f"{campaign.id} could not be regraded. `qmeval regrade {campaign.id}` says why.")

        def make(campaign: Campaign, needed: bool) -> Result | None:
            if not needed and is_current(campaign):
                return None
            try:
                found = find_regressions(campaign, regrade, baselines)
            except QmevalError as error:
                found = Regressions(campaign=campaign.id, notes=(f"Not compared. {error}",))
            return _result(campaign, found)

        yield from flow.each_partition(context, results, make)

    return regressions


def _result(campaign: Campaign, found: Regressions) -> Result:
    comparisons = [(each.baseline, each.comparison) for each in found.candidates]
    caveats = map(plain_name, labels(campaign.plan))
    notes = (*caveats, *found.notes, *(note for _, each in comparisons for note in each.notes))
    fallen = text_table(
        each.place._asdict()
        | {
            "before": each.before,
            "now": each.after,
            "Fisher p": each.fisher_p,
            "again": each.again,
            "status": each.status,
        }
        for each in found.regressions
    )
    confirmed = any(each.status == "confirmed" for each in found.regressions)
    check = dg.AssetCheckResult(
        passed=not (found.regressions if found.campaign == campaign.id else confirmed),
        severity=dg.AssetCheckSeverity.ERROR if confirmed else dg.AssetCheckSeverity.WARN,
        metadata={"finding": found.finding, "campaign": found.campaign, "regressions": fallen},
    )
    return dg.MaterializeResult(
        data_version=dg.DataVersion(formats.digest(found)),
        check_results=[check],
        metadata={
            "finding": found.finding,
            "campaign": found.campaign,
            "confirmation": found.confirmation or "none",
            "notes": " ".join(dict.fromkeys(notes)) or "none",
            "regressions": fallen,
            "table": text_table(
                {
                    "model": each.new_candidate,
                    "baseline": baseline or "none",
                    "finding": each.finding,
                    "reason": each.reason,
                }
                for baseline, each in comparisons
            ),
            "versions that changed": text_table(
                {"model": each.new_candidate, "name": it.name, "before": ", ".join(it.old), "now": ", ".join(it.new)}
                for _, each in comparisons
                for it in each.fingerprints
            ),
            "cost and latency": text_table(
                {"model": each.new_candidate, "figure": shift.figure, "before": shift.old, "now": shift.new}
                for _, each in comparisons
                for shift in each.shifts
            ),
        },
    )
