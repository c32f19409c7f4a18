"""Turns a life cycle into Dagster assets: keys, partitions, edges and code versions all come from its stages."""

import functools
import inspect
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

import dagster as dg

from assets.metadata import stage_result
from qmeval.errors import QmevalError
from qmeval.store.lifecycle import F, Lifecycle
from qmeval.store.stage import Made, Stage
from resources.results import ResultsResource

Result = dg.MaterializeResult[None]

# What people edit or choose. No run makes them, and every life cycle reads the same ones.
SOURCES = {
    "cases": "Your case files, which say what to ask and what to check. Edit one, and `grades` is made again.",
    "judge": "The model that reads unclear notes and replies, named with --judge. Its answers are in `judgements`.",
    "prices": "What tokens cost: your prices.yaml, over the built-in prices. Edit it, and the costs are made again.",
    "questions": "Your files of labelled cases and rules. Correct a label, and `versus/grades` is made again.",
    "reviews": "What people decided about trials, with `qmeval review` and `qmeval regrade --retract`.",
}


@dataclass(frozen=True)
class Shown:
    """What a materialisation shows in Dagster's UI, beside its stage's manifest."""

    rows: Iterable[Mapping[str, object]]
    """Read only for a run's own partition."""
    also: Mapping[str, Any] = field(default_factory=dict)
    checks: Sequence[dg.AssetCheckResult] = ()


@dataclass(frozen=True)
class Flow(Generic[F]):
    cycle: Lifecycle[F]
    prefix: tuple[str, ...] = ()
    """What somebody else's Dagster puts before our keys."""

    @property
    def group(self) -> str:
        return "_".join((*self.prefix, *(self.cycle.key_prefix or ["campaign"])))

    @property
    def partitions(self) -> dg.DynamicPartitionsDefinition:
        # The name is shared by a whole Dagster instance, which may have campaigns of another kind.
        return dg.DynamicPartitionsDefinition(name="_".join((*self.prefix, self.cycle.name)))

    def key(self, name: str) -> dg.AssetKey:
        return dg.AssetKey([*self.prefix, *(() if name in SOURCES else self.cycle.key_prefix), name])

    def step(self, name: str) -> str:
        """The name under which a run's config holds this asset's."""
        return self.key(name).to_python_identifier()

    def folder(self, context: dg.AssetExecutionContext, results: ResultsResource) -> F:
        return self.cycle.folder(results.store.path, context.partition_key)

    def check(self, asset: str, name: str, description: str, *, blocking: bool = True) -> dg.AssetCheckSpec:
        """A blocking check says that the instrument is broken, and stops what is below it in that partition only."""
        with warnings.catch_warnings(category=dg.PreviewWarning, action="ignore"):
            return dg.AssetCheckSpec(
                name, asset=self.key(asset), description=description, blocking=blocking, partitions_def=self.partitions
            )

    def asset(
        self, name: str, *, after: Iterable[str] = (), **options: Any
    ) -> Callable[[Callable[..., Any]], dg.AssetsDefinition]:
        options = {"partitions_def": self.partitions} | options
        deps = list(map(self.key, after))
        declare = dg.asset(key=self.key(name), deps=deps, group_name=self.group, **options)
        return lambda compute: declare(_failing_plainly(compute))

    def derived(
        self,
        stage: Stage[F],
        *,
        before: Callable[[dg.AssetExecutionContext, F], None] | None = None,
        then: Callable[[list[F], Callable[[str], None]], None] | None = None,
        resources: Iterable[str] = (),
        **options: Any,
    ) -> Callable[[Callable[[F, Made], Shown]], dg.AssetsDefinition]:
        """The asset of a stage. The decorated function runs once it is made, and its docstring describes the asset.

        `before` runs ahead of the stage, and finds the `resources` that are named here in its context. `then` runs
        once, with every folder in which the run made the stage, and a function to warn with.
        """

        def decorate(show: Callable[[F, Made], Shown]) -> dg.AssetsDefinition:
            @self.asset(
                stage.name,
                after=stage.upstream,
                code_version=stage.code_version,
                description=inspect.getdoc(show),
                required_resource_keys={"results", *resources},
                **options,
            )
            def derive(context: dg.AssetExecutionContext) -> Iterator[Result]:
                remade: list[F] = []

                def make(folder: F, needed: bool) -> Result | None:
                    if before:
                        before(context, folder)
                    made = stage.make(folder, context.run.run_id)
                    if made.because:
                        remade.append(folder)
                    if not (made.because or needed):
                        return None
                    shown = show(folder, made)
                    # Dagster writes a table out several times, which costs more than a small campaign's grading.
                    return stage_result(made, shown.rows if needed else None, shown.checks, shown.also)

                try:
                    yield from self.each_partition(context, context.resources.results, make)
                finally:
                    if then and remade:
                        then(remade, context.log.warning)

            return derive

        return decorate

    def each_partition(
        self, context: dg.AssetExecutionContext, results: ResultsResource, make: Callable[[F, bool], Result | None]
    ) -> Iterator[Result]:
        """Materialises the run's own partition, and those that it takes along.

        A run costs far more than regrading a small campaign, so one run serves many. Dagster's own way to do that, a
        backfill in a single run, needs neighbouring partitions and gives them all one data version. `make` is told
        whether the partition is the run's own, and may return None for another that was fresh.
        """
        tags = _provenance(context) if results.along else {}
        for name in results.along:
            try:
                if result := make(self.cycle.folder(results.store.path, name), False):
                    _report(context, name, result, tags)
            except QmevalError as error:
                context.log.warning(f"{name} is left for a run of its own: {error}")
        if result := make(self.folder(context, results), True):
            yield result


class PlainFailure(dg.Failure):
    """Carries our error for the command to raise. As a cause, Dagster would print it again with its own traceback."""

    def __init__(self, error: QmevalError) -> None:
        super().__init__(str(error))
        self.error = error


def _failing_plainly(compute: Callable[..., Result | Iterator[Result]]) -> Callable[..., Iterator[Result]]:
    """Dagster opens its log entry with a Failure's message, and hides that of any other error below a traceback."""

    @functools.wraps(compute)
    def step(*args: Any, **kwargs: Any) -> Iterator[Result]:
        try:
            made = compute(*args, **kwargs)
            yield from made if isinstance(made, Iterator) else [made]
        except QmevalError as error:
            raise PlainFailure(error) from None

    return step


def _provenance(context: dg.AssetExecutionContext) -> dict[str, str]:
    """The tags from which Dagster tells that a materialisation is stale: its code, and its inputs' latest events."""
    key = context.asset_key
    tags = {"dagster/code_version": str(context.assets_def.code_versions_by_key[key])}
    for parent in context.assets_def.asset_deps[key]:
        latest = context.instance.fetch_materializations(parent, limit=1).records
        tags[f"dagster/input_event_pointer/{parent.to_user_string()}"] = str(latest[0].storage_id) if latest else "NULL"
        tags[f"dagster/input_data_version/{parent.to_user_string()}"] = "INITIAL"
    return tags


def _report(context: dg.AssetExecutionContext, partition: str, result: Result, tags: dict[str, str]) -> None:
    key = context.asset_key
    version = {"dagster/data_version": result.data_version.value} if result.data_version else {}
    context.log_event(dg.AssetMaterialization(key, partition=partition, metadata=result.metadata, tags=version | tags))
    for check, spec in zip(result.check_results, context.assets_def.check_specs, strict=True):
        found = dg.AssetCheckEvaluation(
            key, spec.name, check.passed, check.metadata, severity=check.severity, partition=partition
        )
        # Yielded, a check that failed here would stop the run for every other partition too.
        kind = dg.DagsterEventType.ASSET_CHECK_EVALUATION.value
        event = dg.DagsterEvent(kind, context.job_name, event_specific_data=found)
        context.instance.report_dagster_event(event, context.run.run_id)
