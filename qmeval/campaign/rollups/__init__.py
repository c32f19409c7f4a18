"""Cost and latency, within a campaign and across campaigns."""
