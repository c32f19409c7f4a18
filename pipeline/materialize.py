"""How a command runs assets: in its own process, on the instance that the UI shows."""

import warnings
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import dagster as dg

from assets.flow import Flow, PlainFailure
from assets.graph import assets_of
from assets.metadata import QUIET
from pipeline.instance import open_instance
from qmeval.campaign.records.results import Results
from qmeval.store.lifecycle import Lifecycle
from resources.deployment import DeploymentResource, Listener
from resources.qm.traffic.request import ScanListener
from resources.results import ResultsResource
from resources.versus.runner import AnswerListener


def default_resources() -> dict[str, object]:
    listeners = {"listener": Listener(), "answer_listener": AnswerListener(), "scan_listener": ScanListener()}
    return {"deployment": DeploymentResource(), **listeners}


def materialize(
    cycle: Lifecycle[Any],
    results: Path,
    partitions: Sequence[str],
    *,
    only: Collection[str] | None = None,
    plan: dg.Config | None = None,
    judge: str | None = None,
    resources: Mapping[str, object] | None = None,
) -> set[tuple[str | None, str]]:
    """One run of the life cycle's assets, or `only` these, for the first partition. It takes the others along.

    Returns the partition and the name of each asset that it materialised. An asset's own exception is raised as it is,
    an interrupt as KeyboardInterrupt, and a blocking check that fails as the error that says what to do about it.
    """
    flow, own = Flow(cycle), next(iter(partitions), None)
    steps: dict[str, Any] = {flow.step("plans"): plan} if plan else {}
    if judge and cycle.judged and (only is None or cycle.judged.name in only):
        steps[flow.step(cycle.judged.name)] = {"config": {"judge": judge}}
    store = ResultsResource(path=str(results), along=list(partitions[1:]))
    with open_instance(Results(results)) as instance, warnings.catch_warnings():
        warnings.filterwarnings("ignore", category=dg.BetaWarning)
        warnings.filterwarnings("ignore", category=dg.PreviewWarning)
        instance.add_dynamic_partitions(str(flow.partitions.name), list(partitions[:1]))
        keys = None if only is None else set(map(flow.key, only))
        try:
            run = dg.materialize(
                [asset for asset in assets_of(flow) if keys is None or asset.key in keys],
                partition_key=own,
                run_config=dg.RunConfig(ops=steps, loggers=QUIET),
                resources={**default_resources(), "results": store, **(resources or {})},
                instance=instance,
            )
        except dg.DagsterExecutionInterruptedError:
            raise KeyboardInterrupt from None
        except PlainFailure as failure:
            raise failure.error from failure.error.__cause__
        except dg.DagsterError:
            if own:
                cycle.refuse_broken(cycle.folder(results, own))
            raise
    made = (event.step_materialization_data.materialization for event in run.get_asset_materialization_events())
    return {(each.partition, each.asset_key.path[-1]) for each in made}
