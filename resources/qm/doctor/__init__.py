"""Checks that a deployment can be evaluated as it is set up. They send no turn and spend nothing."""
