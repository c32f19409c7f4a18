"""The HTML report: one self-contained file for a campaign or a versus run."""
