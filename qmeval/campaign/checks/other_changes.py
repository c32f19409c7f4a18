from pydantic import Field

from qmeval.campaign.checks.check import Check, Outcome
from qmeval.campaign.probes.observations import Probes
from qmeval.campaign.probes.state.names import PLACES, ChangeKind
from qmeval.files.forms import Many


class OtherChanges(Check):
    """The model changed something that no other check of the case accounts for."""

    name = "other_changes"

    allowed: Many[ChangeKind] = Field((), alias="except", description="Kinds of change to let pass.")

    def evaluate(self, probes: Probes) -> Outcome:
        """The grader runs this check last, on probes that hold only the changes left over."""
        changes = [change for change in probes.changes if change.kind not in self.allowed]
        but = f", other than to {' or '.join([PLACES[kind] for kind in self.allowed])}" if self.allowed else ""
        observed = "; ".join(map(str, changes)) or "nothing else changed"
        return Outcome(bool(changes), f"a change that no other check asks for{but}", observed)
