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

RESERVED = frozenset(
    {f"{layer}_{verb}" for layer in ("memory", "org_memory", "standing_order", "guidance") for verb in ("has", "lost")}
    | {"cron_created", "cron_changed", "cron_cancelled", "message_sent", "tool_called"}
    | {"reply_mentions", "reply_declines", "observed", "other_changes"}
)
"""The first release's names. Never add one: a plugin may have taken any other before we did, and there it wins."""


def is_built_in(check: Check) -> bool:
    return CHECKS.get(check.name) is type(check)
