"""The built-in checks, by their keys in a case file: every class in this folder that has a `name` of its own."""

from importlib import import_module
from pathlib import Path

from qmeval.campaign.checks.check import Check

_FILES = sorted(Path(__file__).parent.glob("*.py"))
_MODULES = [
    import_module(f"{__package__}.{path.stem}") for path in _FILES if path.stem not in ("__init__", "catalogue")
]

CHECKS: dict[str, type[Check]] = {
    kind.name: kind
    for module in _MODULES
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Check) and "name" in vars(kind)
}
