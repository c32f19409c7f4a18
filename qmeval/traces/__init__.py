"""The raw record of a trial."""
