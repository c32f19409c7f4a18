"""Reads real turns out of qm's database, and writes nothing to it."""
