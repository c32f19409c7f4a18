"""Model against rule: plans, answers, grades and scorecards, with one partition for each versus run."""
