"""Checks what a real turn's reply claims against what the turn did."""

from qmeval.campaign.probes.reading import read_probes
from qmeval.meaning.reader import Reader
from qmeval.scans.turn import Assessment, Finding, RealTurn


def glance(turn: RealTurn) -> Assessment | None:
    """From the `runs` row and the session's rows alone. None when it takes the state and the earlier messages too."""
    return None


def assess(turn: RealTurn, reader: Reader) -> Assessment:
    """What the rule cannot read is left in `reader.open`. A scan with a judge has that answered, and asks again."""
    probes = read_probes(turn.trace)
    others = [name for name in probes.served_by if probes.model and name != probes.model]
    findings = [Finding(kind="wrong_model", observed=f"{others[0]} served it, not {probes.model}")] if others else []
    return Assessment(model=next(iter(probes.served_by), ""), findings=tuple(findings))
