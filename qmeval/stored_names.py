"""Plain words for the names that stored files and JSON must keep. Only what a person reads goes through these."""

import re

_NAMES = {
    "embedded deployment: a stand-in for qm, not qm itself": (
        'The deployment "embedded" is a stand-in for qm, and not qm itself.'
    ),
    "residue": "leftovers",
}
# The steps and their inputs, as a manifest names them.
_PARTS = {
    "probe code": "qmeval's code for reading traces",
    "judgement code": "qmeval's code for reading a judge's answers",
    "grader code": "qmeval's code for grading",
    "rollup code": "qmeval's code for cost and time",
    "scoring code": "qmeval's code for deciding",
    "reader code": "qmeval's code for reading conversations",
    "probes": "observations",
    "rollups": "cost and time",
    "run decisions": "the record of second tries and stops",
    "bar of": "threshold or repeats of",
    "plugin of": "checks.py of",
    "whys of": "`why` texts of",
    "not made yet": "it had not been made before",
}
_PART = re.compile(rf"(?:^|(?<=[:;] ))(?:{'|'.join(_PARTS)})(?=[ :;]|$)")


def plain_name(stored: str) -> str:
    """For a deployment's label or a check of `doctor`. Any other text stays as it is."""
    return _NAMES.get(stored, stored)


def plain_steps(reasons: str) -> str:
    """For a step's name, or why it is out of date. A file's name, such as probes.parquet, stays as it is."""
    return _PART.sub(lambda found: _PARTS[found[0]], reasons)
