"""Reads the signals that show a change: from qm, and from the providers."""
