"""Judges: which one is meant, the one that runs here, and asking either what a campaign leaves open."""
