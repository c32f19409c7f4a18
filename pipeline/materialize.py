"""How a command runs assets: in its own process, on the instance that the UI shows."""

import warnings
from collections.abc import Mapping, Sequence

import dagster as dg

from pipeline.instance import open_instance
from qmeval.campaign.records.results import Results
from resources.results import ResultsResource

_QUIET = {"console": {"config": {"log_level": "CRITICAL"}}}


def materialize(
    results: Results,
    graph: Sequence[dg.AssetsDefinition | dg.AssetSpec],
    partition: str | None,
    *,
    only: Sequence[str] | None = None,
    config: Mapping[str, dg.Config] | None = None,
    resources: Mapping[str, object] | None = None,
    tags: Mapping[str, str] | None = None,
) -> dg.ExecuteInProcessResult:
    """Materialises the graph, or `only` these keys of it, for one partition. `config` is by step name.

    An asset's own exception is raised as it is, and an interrupt as KeyboardInterrupt.
    """
    with open_instance(results) as instance, warnings.catch_warnings():
        warnings.filterwarnings("ignore", category=dg.BetaWarning)
        warnings.filterwarnings("ignore", category=dg.PreviewWarning)
        if partition is not None:
            for name in _dynamic_partitions(graph):
                instance.add_dynamic_partitions(name, [partition])
        try:
            return dg.materialize(
                graph,
                selection=None if only is None else [dg.AssetKey.from_user_string(key) for key in only],
                partition_key=partition,
                run_config=dg.RunConfig(ops=dict(config or {}), loggers=_QUIET),
                resources={"results": ResultsResource(path=str(results.path)), **(resources or {})},
                instance=instance,
                tags=tags,
            )
        except dg.DagsterExecutionInterruptedError:
            raise KeyboardInterrupt from None


def _dynamic_partitions(graph: Sequence[dg.AssetsDefinition | dg.AssetSpec]) -> set[str]:
    definitions = (asset.partitions_def for asset in graph)
    return {each.name for each in definitions if isinstance(each, dg.DynamicPartitionsDefinition) and each.name}
