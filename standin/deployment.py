"""Starts the embedded deployment. qmeval reaches it as it reaches qm: through the settings in its env file."""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from urllib.parse import urlsplit

from msgspec import structs, to_builtins

from qmeval.errors import InputError
from standin.child import Child
from standin.options import ADMIN, ORG_ID, Options, Wiring
from standin.postgres import Postgres, private_postgres
from standin.slack import workspace


class Deployment:
    def __init__(self, servers: Child, postgres: Postgres, options: Options) -> None:
        name = f"qm_{secrets.token_hex(4)}"
        self._servers = servers
        self._options = options
        self.database_url = postgres.create_database(name)
        self._wiring = Wiring(
            database_url=self.database_url, signing_secret=secrets.token_hex(24), portal_secret=secrets.token_hex(24)
        )
        self.pid = servers.pid
        """Of the one process that holds every server but Postgres."""
        # In Postgres's folder, so that it goes with it even when this process is killed.
        self.env_file = postgres.folder / f"{name}.env"
        self._start()

    def restart(self, **changes: Any) -> None:
        """Stop the core in mid-turn and start it again on the same port, with these options changed."""
        self._options = structs.replace(self._options, **changes)
        self._start()

    def _start(self) -> None:
        urls: dict[str, str] = self._servers.ask(to_builtins((self._options, self._wiring)))
        self.core_url, self.models_url = urls["core"], urls["models"]
        self.slack_url, self.tracker_url = urls["slack"], urls["tracker"]
        with open(self.env_file, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.writelines(f'{name}="{value}"\n' for name, value in self.env.items())

    @property
    def env(self) -> dict[str, str]:
        """The settings in the env file."""
        budget = self._options.org_budget_usd
        return {
            "QM_CORE_URL": self.core_url,
            "QM_DATABASE_URL": self.database_url,
            "CORE_SIGNING_SECRET": self._wiring.signing_secret,
            "PORTAL_IDENTITY_SECRET": self._wiring.portal_secret,
            "ORG_ID": ORG_ID,
            "ADMIN_GRANTS": f"{ADMIN}:org_admin",
            "QMEVAL_DEPLOYMENT": "embedded",
            "QMEVAL_LABEL": "embedded deployment: a stand-in for qm, not qm itself",
            "QMEVAL_RECIPIENT": workspace.RECIPIENT.email,
            "QMEVAL_TRACKER_URL": self.tracker_url,
            "QMEVAL_SCRIPTED_URL": self.models_url,
            "SLACK_API_URL": f"{self.slack_url}/api/",
            "QM_SLACK_USER_TOKEN": workspace.USER_TOKEN,
            "QM_SLACK_CHANNEL": workspace.CHANNEL,
            "QM_BOT_USER_ID": workspace.BOT_USER_ID,
        } | ({} if budget is None else {"ORG_BUDGET_USD_PER_WINDOW": str(budget)})


@contextmanager
def embedded_deployment(options: Options | None = None, postgres: Postgres | None = None) -> Iterator[Deployment]:
    """Without `postgres`, a private one is started for it."""
    options = options or Options()
    if options.provider:
        _check_url(options.provider.base_url)
    with ExitStack() as stack:
        # Started first, so that its imports overlap with initdb; stopped first too, while its database is still there.
        servers = Child("standin.servers", "the embedded deployment")
        try:
            deployment = Deployment(servers, postgres or stack.enter_context(private_postgres()), options)
            stack.callback(deployment.env_file.unlink, missing_ok=True)
            yield deployment
        finally:
            servers.stop()


def _check_url(base_url: str) -> None:
    try:
        url = urlsplit(base_url)
        usable = url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0
    except ValueError:
        usable = False
    if not usable or url.path.rstrip("/").endswith("/chat/completions"):
        raise InputError(
            "The model's base URL must start with http:// or https:// and stop before /chat/completions, "
            "as in http://127.0.0.1:8000/v1."
        )
