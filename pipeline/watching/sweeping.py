"""Sweeps up the memories that qm captures minutes after a trial."""

import dagster as dg

from resources.deployment import DeploymentResource
from resources.results import ResultsResource


@dg.op
def sweep_journals(context: dg.OpExecutionContext, results: ResultsResource, deployment: DeploymentResource) -> None:
    from resources.qm.campaigns.sweep import sweep

    report = deployment.use(lambda settings: sweep(results.store, settings, context.log.info))
    context.log.info(f"Swept {report.trials} trials and undid {sum(report.removed.values())} rows.")
    for reason in report.skipped:
        context.log.warning(reason)
    # No later sweep names what this one left to a person, and nobody reads the log of a run that succeeded.
    if unsettled := (*report.problems, *report.left):
        raise dg.Failure(deployment.use(lambda settings: settings.redact("\n".join(unsettled))))


@dg.job(name="sweep", description="Undoes what earlier trials left in the deployment. It sends no turn.")
def sweep_job() -> None:
    sweep_journals()


@dg.schedule(
    description="Removes the memories that qm captures minutes after a trial. It runs only while there may be some.",
    job=sweep_job,
    cron_schedule="*/15 * * * *",
    execution_timezone="UTC",
    default_status=dg.DefaultScheduleStatus.RUNNING,
)
def sweep_late_captures(results: ResultsResource) -> dg.RunRequest | dg.SkipReason:
    from resources.qm.trials.journal import FILE_NAME

    return (
        dg.RunRequest()
        if any(results.store.path.glob(f"*/{FILE_NAME}"))
        else dg.SkipReason("There is nothing to sweep.")
    )
