"""The core: cases, traces, probes, checks, scoring and the result store. No Dagster and no network.

`__all__` is the Python API. Everything else may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from qmeval.api import Result, Trial, run
    from qmeval.campaign.checks.check import Check, Outcome
    from qmeval.campaign.probes.observations import Probes
    from qmeval.errors import QmevalError
    from qmeval.views.frame import sql

__all__ = ["Check", "Outcome", "Probes", "QmevalError", "Result", "Trial", "run", "sql"]

_MODULES = {
    "Check": "qmeval.campaign.checks.check",
    "Outcome": "qmeval.campaign.checks.check",
    "Probes": "qmeval.campaign.probes.observations",
    "QmevalError": "qmeval.errors",
    "Result": "qmeval.api",
    "Trial": "qmeval.api",
    "run": "qmeval.api",
    "sql": "qmeval.views.frame",
}


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the command's --help does not pay for pydantic or pandas.
    if name not in _MODULES:
        raise AttributeError(f"module 'qmeval' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
