"""A stand-in for Slack: the part of the Web API that qm and qmeval call, and signed events over HTTP."""
