"""Every kind of state in this folder."""

from importlib import import_module
from pathlib import Path

from qmeval.campaign.probes.state.names import InitialState
from resources.qm.state.kind import Kind

for _path in Path(__file__).parent.glob("*.py"):
    if _path.stem != "__init__":
        import_module(f"{__package__}.{_path.stem}")

KINDS = sorted((kind() for kind in Kind.__subclasses__()), key=lambda kind: (kind.rank, kind.__module__))
"""In the order of their writes."""

_BY_FIELD = {kind.field: kind for kind in KINDS}
PLANTED = [_BY_FIELD[field] for field in InitialState.model_fields]
"""Those that a case can plant, in the order of `initial_state`."""
