"""The stand-in for qm's Slack plugin: events in, messages out, and a mirror of both."""
