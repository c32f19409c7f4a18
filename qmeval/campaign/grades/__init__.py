"""From probes and checks to a verdict."""
