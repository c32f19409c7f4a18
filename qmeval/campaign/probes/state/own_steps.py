"""What a case's own queries and endpoints gave."""

from collections.abc import Iterator, Sequence

from qmeval.campaign.probes.observations import Change
from qmeval.campaign.probes.state.probe import Probe, Reading
from qmeval.store.formats import encode


class OwnSteps(Probe):
    rank = 90

    def changes(self, reading: Reading) -> list[Change]:
        changes = []
        for name, observation in reading.trace.observations.items():
            if observation.before != observation.after and not observation.error:
                text = f"{name}: {encode(observation.after).decode()[:200]}"
                changes.append(Change(kind="observed", action="changed", text=text, rows=f"observations:{name}"))
        return changes

    def by_turn(self, whole: Reading, turns: Sequence[Reading]) -> Iterator[list[Change]]:
        """They are read only before the first turn and after the last, so no change is one turn's."""
        return ([] for _ in turns)
