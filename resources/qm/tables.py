"""The part of qm's schema that qmeval depends on, for `doctor` to compare with a deployment."""

from collections.abc import Mapping

from resources.qm.state.catalogue import KINDS
from resources.qm.state.kind import ALL_WRITES, Table, uses

TABLES: Mapping[str, Table] = {
    "admin_grants": uses("principal_id scope_id"),
    "approved_harness_configs": uses("id json"),
    "audit_log": uses("id at principal_id action resource scope_label detail"),
    "base_model_configs": uses("id json", ALL_WRITES),
    "budget_spend": uses("principal_id at usd"),
    "custom_model_providers": uses("id json"),
    "deployment_identity": uses("id json"),
    "directory_channels": uses("org_id channel_id name name_lc"),
    "directory_members": uses("principal_id display_name slack_id"),
    "durable_map_versions": uses("tbl v", "insert update"),
    "error_events": uses("id ts category code message session_id"),
    "instance_heartbeats": uses("build_sha started_at"),
    "llm_prompt_envelopes": uses("hash body"),
    "runs": uses(
        "id session_id status request result idempotency_key attempts max_attempts error_attempts worker_id"
        " created_at started_at finished_at"
    ),
    "session_entries": uses("session_id seq type payload created_at"),
    "session_llm_requests": uses("session_id turn_seq step model usage_json prompt_hash created_at"),
    "session_tape": uses("session_id seq kind payload created_at"),
    "sessions": uses("id scope_id thread_ref"),
    "source_auth_replay": uses("event_id"),
    "turn_metrics": uses("id ts session_id turn_seq run_id status model_calls tool_calls total_ms detect_ms"),
    **{name: table for kind in KINDS for name, table in kind.schema.items()},
}
