"""The probe of every kind of state in this folder, in order."""

from importlib import import_module
from pathlib import Path

from qmeval.campaign.probes.state.probe import Probe

for _path in Path(__file__).parent.glob("*.py"):
    if _path.stem != "__init__":
        import_module(f"{__package__}.{_path.stem}")

STATE_PROBES = sorted((probe() for probe in Probe.__subclasses__()), key=lambda probe: (probe.rank, probe.__module__))
