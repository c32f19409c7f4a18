"""The `campaigns` view, read in Python so that a damaged plan is named."""

import msgspec

from qmeval.campaign.records.campaign import Campaign
from qmeval.campaign.records.plan import Deployment, Trigger
from qmeval.campaign.records.sources import Sources
from qmeval.store import formats
from qmeval.store.parquet import literal, no_rows

_COLUMNS = {
    "campaign": "VARCHAR",
    "created_at": "TIMESTAMP",
    "deployment": "VARCHAR",
    "deployment_label": "VARCHAR",
    "started_by": "VARCHAR",
    "slots": "BIGINT",
    "sealed": "BOOLEAN",
}


class _Outline(msgspec.Struct, frozen=True, kw_only=True):
    created_at: str
    deployment: Deployment
    trigger: Trigger = Trigger()
    slots: list[msgspec.Raw]


def campaigns(sources: Sources) -> str:
    return " UNION ALL ".join([f"FROM {no_rows(_COLUMNS)}", *_values(sources.each(sources.campaigns, _row))])


def _values(rows: list[str]) -> list[str]:
    return [f"FROM (VALUES {', '.join(rows)})"] if rows else []


def _row(campaign: Campaign) -> str:
    plan = formats.read_json(campaign.plan_path, _Outline)
    name, label = plan.deployment.name, plan.deployment.label
    values = (campaign.id, plan.created_at, name, label, plan.trigger.kind, len(plan.slots), campaign.traces.sealed)
    typed = (f"{literal(str(value))}::{kind}" for value, kind in zip(values, _COLUMNS.values(), strict=True))
    return f"({', '.join(typed)})"
