"""All that reaches outside: qm, Slack, model providers and the embedded deployment."""
