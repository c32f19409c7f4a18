"""Asks a versus run's cases: the handlers, and the runner that stores their answers."""
