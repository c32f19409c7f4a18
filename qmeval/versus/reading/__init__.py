"""Reads a stored raw answer. This is part of grading, so a better reader is a regrade and not a new run."""
