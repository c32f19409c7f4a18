"""The tools that the agent is offered, with qm's names and arguments."""
