# The Dagster instance. qmeval copies this file into <results>/.dagster, which is the instance's home.
# Storage is SQLite in that folder, or Postgres when QMEVAL_DAGSTER_URL is set.

telemetry:
  enabled: false

nux:
  enabled: false

# Capturing a step's output would take over the terminal that shows the progress.
compute_logs:
  module: dagster._core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager

# A change to the grader makes every campaign stale at once.
concurrency:
  runs:
    max_concurrent_runs: 4

# No asset has an automation condition or a freshness policy, so their daemons would only poll.
auto_materialize:
  use_sensors: false
  enabled: false
freshness:
  enabled: false

run_queue:
  dequeue_interval_seconds: 1

retention:
  sensor:
    purge_after_days: 7
