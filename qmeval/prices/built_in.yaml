# USD per million tokens. List prices of August 2026, as published by the author of ianTPE/qm-model-eval.
# That list has no cached-token rates, so there are none here. Add your own in ./prices.yaml.
prices:
  - {model: gpt-5.6-luna, since: 2026-08-01, input: 0.20, output: 1.20}
  - {model: gpt-5.6-terra, since: 2026-08-01, input: 2, output: 12}
  - {model: gpt-5.6-sol, since: 2026-08-01, input: 5, output: 30}
  - {model: claude-sonnet-5, since: 2026-08-01, input: 2, output: 10}
  - {model: claude-opus-5, since: 2026-08-01, input: 5, output: 25}
  - {model: qwen3.8-max, since: 2026-08-01, input: 2, output: 6}
  - {model: kimi-k3, since: 2026-08-01, input: 3, output: 15}
  - model: deepseek-v4-flash
    since: 2026-08-01
    input: 0.44
    output: 1.32
    peak_hours_utc: ["01:00-04:00", "06:00-10:00"]
    off_peak_factor: 0.5
  - model: deepseek-v4-pro
    since: 2026-08-01
    input: 1.32
    output: 3.96
    peak_hours_utc: ["01:00-04:00", "06:00-10:00"]
    off_peak_factor: 0.5

  # Made up, for the scripted models. Nobody charges these.
  - {model: "demo-*", input: 1, output: 4, cache_read: 0.1, cache_write: 1.25}
  - {model: demo-careful-dear, input: 10, output: 40, cache_read: 1, cache_write: 12.5}
