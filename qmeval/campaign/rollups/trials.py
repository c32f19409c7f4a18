"""A campaign's trials in one flat table, with verdict, time, tokens and cost, and the stage that rolls them up."""

from collections.abc import Collection, Iterator
from pathlib import Path

import msgspec

from qmeval.campaign.cases.revisions import current_cases
from qmeval.campaign.grades.blindness import refuse_blind
from qmeval.campaign.grades.grading import GRADES
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.rollups.queries import ROLLUPS_FILE, TRIAL_COLUMNS, TRIALS_FILE, campaign_query
from qmeval.prices.cost import trial_cost
from qmeval.prices.price_list import PriceList
from qmeval.prices.stored import campaign_prices, keep_prices
from qmeval.store import formats, parquet
from qmeval.store.stage import Source, Stage


class _Usage(msgspec.Struct, frozen=True, gc=False):
    candidate: str
    model: str
    served_by: tuple[str, ...]
    started_at: int
    calls: int
    input_tokens: int | None
    output_tokens: int | None
    cache_read_tokens: int | None
    cache_write_tokens: int | None


class _Cost(msgspec.Struct, frozen=True, gc=False):
    model: str
    harness: str | None
    route: str | None
    usd: float | None
    list_usd: float | None
    price_index: float | None


def _trials_query(campaign: Campaign, costs: str, gate_cases: Collection[str]) -> str:
    plan = campaign.plan
    gate = f'g."case" IN ({", ".join(map(parquet.literal, gate_cases))})' if gate_cases else "false"
    values = {
        "trial": "g.id",
        "campaign": parquet.literal(campaign.id),
        "deployment": parquet.literal(plan.deployment.name),
        "deployment_label": parquet.literal(plan.deployment.label),
        "imported": str(plan.imported),
        "case_id": 'g."case"',
        "counted": f"NOT g.control AND NOT {gate} AND g.reason IS DISTINCT FROM 'retracted'",
        "row_no": 'g."row"',
        "wording_no": "g.wording",
        "started_at": "epoch_ms(p.started_at)",
        "turn_s": "p.turn_ms / 1000 / nullif(p.turns, 0)",
        "cost_usd": "c.usd",
        "list_cost_usd": "c.list_usd",
    }
    values |= {name: f"c.{name}" for name in ("model", "harness", "route", "price_index")}
    values |= {name: f"p.{name}" for name in ("turns", "retried", "concurrency", "calls")}
    values |= {name: f"p.{name}" for name in TRIAL_COLUMNS if name.endswith("_tokens")}
    selected = (f"({values.get(name, f'g.{name}')})::{kind} AS {name}" for name, kind in TRIAL_COLUMNS.items())
    # All three are in the order of the traces, so they stream past side by side.
    return f"""SELECT {", ".join(selected)}
        FROM read_parquet({parquet.file_literal(campaign.path / "grades.parquet")}) g
        POSITIONAL JOIN read_parquet({parquet.file_literal(campaign.path / "probes.parquet")}) p
        POSITIONAL JOIN {costs} c"""


def _costs(campaign: Campaign, prices: PriceList, counts: dict[str, int]) -> Iterator[_Cost]:
    candidates = {candidate.name: candidate for candidate in campaign.plan.candidates}
    for usage in parquet.read_rows(campaign.path / "probes.parquet", _Usage):
        candidate = candidates[usage.candidate]
        cost = trial_cost(prices, candidate, usage)
        # The org's default may be one model today and another tomorrow, and those two are never pooled.
        model = candidate.model or usage.model or ", ".join(usage.served_by)
        counts["trials"] += 1
        counts["priced"] += cost.usd is not None
        yield _Cost(model, candidate.harness, candidate.route, cost.usd, cost.list_usd, cost.index)


def _gate_cases(campaign: Campaign) -> list[str]:
    return sorted(name for name, loaded in current_cases(campaign).cases.items() if loaded.case.charged_to == "gate")


def _prices(campaign: Campaign) -> dict[str, str]:
    return {"prices": campaign_prices(campaign).digest(candidate.model for candidate in campaign.plan.candidates)}


def _gates(campaign: Campaign) -> dict[str, str]:
    return {"cases charged to the gate": formats.digest(_gate_cases(campaign))}


def _build(campaign: Campaign, draft: Path) -> dict[str, int]:
    # The check on `grades` blocks only a run that includes it, and an asset can be selected alone.
    refuse_blind(campaign)
    prices, trials, counts = campaign_prices(campaign), draft / TRIALS_FILE, {"trials": 0, "priced": 0}
    with parquet.staged_rows(trials, _Cost, _costs(campaign, prices, counts)) as costs, parquet.cursor() as database:
        parquet.copy(database, _trials_query(campaign, costs, _gate_cases(campaign)), trials)
        parquet.copy(database, campaign_query(f"read_parquet({parquet.file_literal(trials)})"), draft / ROLLUPS_FILE)
    keep_prices(campaign, prices)
    return counts


ROLLUPS = Stage(
    "rollups", _build, reads=(GRADES, Source("prices", _prices), Source("cases", _gates)), code="rollup code"
)
