"""Traces to probes."""

from pathlib import Path

from qmeval.campaign.probes.observations import Probes
from qmeval.campaign.probes.reading import probe_code, read_probes
from qmeval.campaign.records.campaign import Campaign
from qmeval.store import parquet
from qmeval.store.stage import Stage


def _inputs(campaign: Campaign) -> dict[str, str]:
    return {"traces": campaign.traces.verified().sha256, "probe code": probe_code()}


def _build(campaign: Campaign, draft: Path) -> dict[str, int]:
    rows = (read_probes(trace, trace_hash) for trace, trace_hash in campaign.traces.hashed())
    parquet.write_rows(draft / "probes.parquet", Probes, rows)
    return {"trials": campaign.traces.read_seal().count}


PROBES = Stage("probes", _inputs, _build)
