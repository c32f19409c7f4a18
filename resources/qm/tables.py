"""The part of qm's schema that qmeval depends on, for `doctor` to compare with a deployment."""

from collections.abc import Mapping
from typing import NamedTuple


class Table(NamedTuple):
    columns: tuple[str, ...]
    privileges: tuple[str, ...]


def _table(columns: str, writes: str = "") -> Table:
    return Table(tuple(columns.split()), ("select", *writes.split()))


_ALL_WRITES = "insert update delete"

TABLES: Mapping[str, Table] = {
    "admin_grants": _table("principal_id scope_id"),
    "approvals": _table("id", "delete"),
    "approved_harness_configs": _table("id json"),
    "audit_log": _table("id at principal_id action resource scope_label detail"),
    "base_model_configs": _table("id json", _ALL_WRITES),
    "budget_spend": _table("principal_id at usd"),
    "channel_messages": _table("org_id container ts sub author_id text self deleted"),
    "channel_policy": _table("org_id container orders bots ambient_enabled set_by updated_at", _ALL_WRITES),
    "channel_policy_history": _table(
        "id org_id container orders bots ambient_enabled set_by session_id created_at", _ALL_WRITES
    ),
    "cron_fire_log": _table("cron_id", "delete"),
    "crons": _table("id json", _ALL_WRITES),
    "custom_model_providers": _table("id json"),
    "deliveries": _table("id idempotency_key destination text provenance created_at delivered_at", "delete"),
    "deployment_identity": _table("id json"),
    "directory_channels": _table("org_id channel_id name name_lc"),
    "directory_members": _table("principal_id display_name slack_id"),
    "durable_map_versions": _table("tbl v", "insert update"),
    "error_events": _table("id ts category code message session_id"),
    "instance_heartbeats": _table("build_sha started_at"),
    "llm_prompt_envelopes": _table("hash body"),
    "memory_revisions": _table("id scope_id seq op body author at", _ALL_WRITES),
    "runs": _table(
        "id session_id status request result idempotency_key attempts max_attempts error_attempts worker_id"
        " created_at started_at finished_at"
    ),
    "session_entries": _table("session_id seq type payload created_at"),
    "session_llm_requests": _table("session_id turn_seq step model usage_json prompt_hash created_at"),
    "session_tape": _table("session_id seq kind payload created_at"),
    "sessions": _table("id scope_id thread_ref"),
    "soul_configs": _table("id json", _ALL_WRITES),
    "source_auth_replay": _table("event_id"),
    "turn_metrics": _table("id ts session_id turn_seq run_id status model_calls tool_calls total_ms detect_ms"),
}
