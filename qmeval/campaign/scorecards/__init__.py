"""From verdicts to decisions: statistics, the decision rule, scorecards and comparisons."""
