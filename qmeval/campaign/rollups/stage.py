"""Cost and latency: made again when the grades or the prices change."""

from pathlib import Path

from qmeval.campaign.cases.revisions import current_cases
from qmeval.campaign.grades.blindness import refuse_blind
from qmeval.campaign.records.campaign import Campaign
from qmeval.campaign.rollups.queries import ROLLUPS_FILE, TRIALS_FILE, campaign_query
from qmeval.campaign.rollups.trials import write_trials
from qmeval.prices.stored import campaign_prices, keep_prices
from qmeval.store import formats, parquet
from qmeval.store.code import code_hash
from qmeval.store.stage import Stage


def _gate_cases(campaign: Campaign) -> list[str]:
    return sorted(name for name, loaded in current_cases(campaign).cases.items() if loaded.case.charged_to == "gate")


def _inputs(campaign: Campaign) -> dict[str, str]:
    return {
        "grades": campaign.version("grades"),
        "prices": campaign_prices(campaign).digest(candidate.model for candidate in campaign.plan.candidates),
        "cases charged to the gate": formats.digest(_gate_cases(campaign)),
        "rollup code": code_hash(__name__),
    }


def _build(campaign: Campaign, draft: Path) -> dict[str, int]:
    # The check on `grades` blocks only a run that includes it, and an asset can be selected alone.
    refuse_blind(campaign)
    prices = campaign_prices(campaign)
    trials = f"read_parquet({parquet.file_literal(draft / TRIALS_FILE)})"
    with parquet.connect() as database:
        write_trials(database, campaign, prices, _gate_cases(campaign), draft / TRIALS_FILE)
        parquet.copy(database, campaign_query(trials), draft / ROLLUPS_FILE)
        [(total, priced)] = database.execute(f"SELECT count(*), count(cost_usd) FROM {trials}").fetchall()
    keep_prices(campaign, prices)
    return {"trials": total, "priced": priced}


ROLLUPS = Stage("rollups", _inputs, _build)
