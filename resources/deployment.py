"""The qm deployment that a campaign runs on, as Dagster resources."""

import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import dagster as dg

from qmeval.campaign.records.decisions import RunDecision
from qmeval.errors import QmevalError
from resources.settings import Settings, load_settings, settings_from_file

if TYPE_CHECKING:
    from resources.qm.campaigns.dispatch import Progress

T = TypeVar("T")


class DeploymentResource(dg.ConfigurableResource["DeploymentResource"]):
    """Holds no secret, because Dagster shows a resource's config. The settings are read when a step needs them."""

    only_env_file: str | None = None
    """Read this file alone, and neither the environment nor ./.env."""

    def use(self, work: Callable[[Settings], T]) -> T:
        """Does the work with the settings. An error that quotes a secret is replaced, since Dagster stores it."""
        settings = settings_from_file(Path(self.only_env_file)) if self.only_env_file else load_settings()
        try:
            return work(settings)
        except Exception as error:
            if not _quotes_a_secret(error, settings):
                raise
            ours = isinstance(error, QmevalError)
            replacement = QmevalError(settings.redact(str(error) if ours else f"{type(error).__name__}: {error}"))
            replacement.exit_code = getattr(error, "exit_code", 2) if ours else 2
        raise replacement


class Listener:
    """Hears how a campaign goes. The command's own listener shows it; one launched from the UI has only the log."""

    def on_trial(self, progress: "Progress") -> None: ...

    def on_decision(self, decision: RunDecision) -> None: ...

    def on_notice(self, text: str) -> None: ...


def _quotes_a_secret(error: BaseException | None, settings: Settings) -> bool:
    # Dagster follows the context even of an error that was raised `from None`.
    while error is not None:
        text = "".join(traceback.format_exception_only(error))
        if settings.redact(text) != text:
            return True
        error = error.__cause__ or error.__context__
    return False
