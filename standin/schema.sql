-- The tables of qm that qmeval reads or writes, with qm's columns and indexes (but for its full-text search).
-- Paragraphs are loaded one by one, by table name. The tables that hold only `id` and `json` are in schema.py.

create table admin_grants (
    principal_id text not null, scope_id text not null, role text not null, granted_by text, created_at bigint,
    primary key (principal_id, scope_id, role)
);

create table audit_log (
    id bigserial, at bigint not null, principal_id text not null, action text not null, resource text not null,
    scope_label text not null, status text, detail text, idempotency_key text, primary key (id)
);
create unique index on audit_log (idempotency_key) where idempotency_key is not null;
create index on audit_log (at);
create index on audit_log (scope_label, at);

create table budget_spend (
    id bigserial, principal_id text not null, at bigint not null, usd double precision not null, primary key (id)
);
create index on budget_spend (principal_id, at);

create table channel_messages (
    org_id text not null, container text not null, ts text not null, sub text, author_id text, author_name text,
    text text not null default '', mentions jsonb, self boolean not null default false,
    bot boolean not null default false, mentions_self boolean not null default false, edited_at bigint,
    deleted boolean not null default false, created_at bigint not null, handled boolean not null default false,
    primary key (org_id, container, ts)
);
create index on channel_messages (org_id, container) where deleted = false;
create index on channel_messages (org_id, container, sub, ts);
create index on channel_messages (org_id, container, ts);

create table channel_policy (
    org_id text not null, container text not null, orders text not null default '', bots jsonb not null default '{}',
    set_by text, updated_at bigint not null, ambient_enabled boolean, primary key (org_id, container)
);

create table channel_policy_history (
    id bigserial, org_id text not null, container text not null, orders text not null, set_by text, session_id text,
    created_at bigint not null, bots jsonb, ambient_enabled boolean, primary key (id)
);
create index on channel_policy_history (org_id, container, id);

create table cron_fire_log (
    cron_id text not null, fire_key text not null, fired_at bigint not null, json jsonb not null,
    primary key (cron_id, fire_key)
);
create index on cron_fire_log (cron_id, fired_at, fire_key);

create table deliveries (
    id text not null, idempotency_key text not null, destination jsonb not null, text text not null,
    created_at bigint not null, delivered_at bigint, attachments jsonb, provenance jsonb, recipient_thread_ref text,
    shadow boolean not null default false, deliver_latency_ms int, slack_api_ms int, claim_expires_at bigint,
    unique (idempotency_key), primary key (id)
);
create index on deliveries ((destination ->> 'type'), created_at) where delivered_at is null;
create index on deliveries ((provenance ->> 'sourceSessionId'), created_at) where provenance is not null;
create index on deliveries ((provenance ->> 'sourceThreadRef'), created_at) where provenance is not null;
create index on deliveries (created_at) where shadow and delivered_at is null;
create index on deliveries (recipient_thread_ref, created_at) where recipient_thread_ref is not null;

create table directory_channel_members (
    org_id text not null, channel_id text not null, principal_id text not null,
    primary key (org_id, channel_id, principal_id)
);

create table directory_channels (
    org_id text not null, channel_id text not null, name text not null, name_lc text not null,
    is_private boolean not null default false, is_external boolean not null default false,
    roster_known boolean not null default false, primary key (org_id, channel_id)
);
create index on directory_channels (org_id, lower(channel_id));
create index on directory_channels (org_id, name_lc);

create table directory_members (
    org_id text not null, principal_id text not null, display_name text not null, display_name_lc text not null,
    type text not null, slack_id text, primary key (org_id, principal_id)
);
create index on directory_members (org_id, display_name_lc);
create index on directory_members (org_id, lower(principal_id));

create table durable_map_versions (
    tbl text not null, v bigint not null, primary key (tbl)
);

create table error_events (
    id bigserial, ts bigint not null, scope_label text not null, category text not null, code text not null,
    message text not null, session_id text, primary key (id)
);
create index on error_events (scope_label, ts);
create index on error_events (session_id, ts);
create index on error_events (ts);

create table instance_heartbeats (
    instance_id text primary key, build_sha text not null, started_at bigint not null, beat_at timestamptz not null
);

create table llm_prompt_envelopes (
    hash text not null, body text not null, created_at bigint not null, primary key (hash)
);

create table memory_revisions (
    id bigserial, scope_id text not null, seq bigint not null, op text not null, body text not null, author text,
    at bigint not null, unique (scope_id, seq), primary key (id)
);
create index on memory_revisions (scope_id, seq);

create table rate_limit_windows (
    principal_id text not null, window_start bigint not null, count int not null, primary key (principal_id)
);

create table runs (
    id text not null, session_id text not null, status text not null, request text not null, result text,
    idempotency_key text, attempts int not null default 0, max_attempts int not null default 3, lease_token text,
    lease_expires_at bigint, worker_id text, created_at bigint not null, started_at bigint, finished_at bigint,
    delivery_state text, error_attempts int not null default 0, seq bigserial, unique (idempotency_key),
    primary key (id)
);
create unique index on runs (session_id) where status = 'running';
create index on runs (session_id, created_at) where status = any (array['pending', 'running']);
create index on runs (status, created_at);
create index on runs (status, created_at, seq);

create table session_entries (
    session_id text not null, seq int not null, parent_seq int, type text not null, payload text,
    scope_label text not null, created_at bigint not null, primary key (session_id, seq)
);
create index on session_entries (created_at) where type = 'user';
create index on session_entries (session_id, created_at);

create table session_llm_requests (
    id text not null, session_id text not null, turn_seq int, step int not null, model text not null,
    scope_label text not null, request text, truncated boolean not null default false, created_at bigint not null,
    ttft_ms int, duration_ms int, step_gap_ms int, tool_wall_json text, usage_json text, transport_json text,
    gap_phases_json text, prompt_hash text, primary key (id)
);
create index on session_llm_requests (session_id, created_at, step);

create table session_tape (
    session_id text not null, seq int not null, kind text not null, harness text, payload text not null,
    scope_label text not null, bare_text text, ts text, change_time text, hidden boolean, overheard boolean,
    author text, entry_seq int, covers_entry_seq int, created_at bigint not null, primary key (session_id, seq)
);

create table sessions (
    id text not null, type text not null, scope_id text not null, thread_ref text not null, created_at bigint not null,
    title text, channel_name text, surface text, last_activity bigint, messages int, turns int,
    forked_from_session_id text, forked_from_title text, fork_boundary_seq int, unique (thread_ref), primary key (id)
);
create index on sessions (coalesce(last_activity, created_at), id);
create index on sessions (scope_id, coalesce(last_activity, created_at), id);
create index on sessions (scope_id, created_at);

create table turn_metrics (
    id bigserial, ts bigint not null, scope_label text not null, session_id text, turn_seq int, run_id text,
    status text not null, total_ms int not null, ttft_ms int, intake_preamble_ms int, dispatch_ms int,
    provisioned boolean, cold_start boolean, model_calls int, tool_calls int, provision_ms int, materialize_ms int,
    creds_ms int, layers_ms int, compile_ms int, recall_ms int, exec_ms int, stream_ms int, lease_ms int,
    capture_ms int, ingress_ms int, detect_ms int, compact_ms int, queue_ms int, deliver_ms int, slack_inflight_ms int,
    resumed_from_seq int, cache_read bigint, cache_write bigint, uncached_input bigint, primary key (id)
);
create index on turn_metrics (run_id);
create index on turn_metrics (scope_label, ts);
create index on turn_metrics (session_id, ts);
create index on turn_metrics (ts);

create table source_auth_replay (event_id text primary key, expires_at timestamptz not null);
create index on source_auth_replay (expires_at);

create table file_artifacts (
    id text not null, kind text not null default 'file', owner_scope_id text not null, path text not null,
    name text not null, mimetype text not null, size_bytes bigint not null, blob_key text, sha256 text,
    direction text not null, created_by text not null, created_in_scope text, created_at bigint not null,
    updated_at bigint not null, enabled boolean not null default true, source text not null default 'live',
    primary key (id)
);
