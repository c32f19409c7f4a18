"""What a case does by itself: its SQL, what it observes, and its cleanup steps."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import httpx

from qmeval.campaign.cases.case import Case, CleanupStep, Observe
from qmeval.campaign.probes.state.names import InitialState
from qmeval.campaign.records.trace import Observation, Tables
from qmeval.errors import InputError
from qmeval.files.placeholders import bind_sql, fill_url
from resources.qm.connection import QueryError
from resources.qm.database import Database
from resources.qm.state.kind import Kind, Setup
from resources.qm.state.reader import Write
from resources.settings import Settings

_LARGEST_ANSWER = 1_000_000
_TIMEOUT_S = 10


class _StepError(Exception):
    pass


class OwnSql(Kind):
    """`OwnSteps.clean_up` undoes it, a step at a time, so that one which fails holds up nothing else."""

    rank = 100
    field = "sql"

    def preview(self, state: InitialState) -> list[str]:
        return [f"the case's own SQL: {step.run}" for step in state.sql]

    def plant(self, setup: Setup, earlier: Tables) -> list[Write]:
        return [bind_sql(step.run, setup.values) for step in setup.state.sql]

    def is_planted(self, setup: Setup, rows: Tables) -> bool:
        return True


class OwnSteps:
    def __init__(self, settings: Settings, db: Database) -> None:
        self._settings = settings
        self._db = db

    @cached_property
    def _client(self) -> httpx.Client:
        return httpx.Client(timeout=_TIMEOUT_S)

    def close(self) -> None:
        if "_client" in self.__dict__:
            self._client.close()

    def observe(self, case: Case, values: Mapping[str, str]) -> dict[str, Observation]:
        """Each value as it is now, in `after`."""
        seen = {}
        for step in case.observe:
            try:
                seen[step.name] = Observation(after=self._look(step, values))
            except (_StepError, QueryError, InputError) as error:
                seen[step.name] = Observation(error=self._settings.redact(str(error)))
        return seen

    def clean_up(self, case: Case, values: Mapping[str, str]) -> list[str]:
        """Tries every step, and says which of them failed."""
        undoing = [CleanupStep.model_construct(sql=step.undo) for step in reversed(case.initial_state.sql)]
        failures = []
        for step in (*undoing, *case.cleanup):
            try:
                if step.sql:
                    self._db.transaction([bind_sql(step.sql, values)])
                elif step.delete:
                    self._call("DELETE", step.delete, values)
            except (_StepError, QueryError, InputError) as error:
                failures.append(self._settings.redact(f"a cleanup step of {case.id} failed: {error}"))
        return failures

    def _look(self, step: Observe, values: Mapping[str, str]) -> Any:
        if step.sql:
            return self._db.read_only(*bind_sql(step.sql, values))
        answer = self._call("GET", step.get or "", values)
        if len(answer.content) > _LARGEST_ANSWER:
            raise _StepError(f"GET {step.get} gave more than {_LARGEST_ANSWER:,} bytes. Narrow it with a fresh value.")
        try:
            return answer.json()
        except ValueError:
            return answer.text

    def _call(self, method: str, template: str, values: Mapping[str, str]) -> httpx.Response:
        """Errors name the template, since the address itself may hold a setting's value."""
        url = fill_url(template, values, lambda name: self._settings.require(name, f"for {template}"))
        try:
            answer = self._client.request(method, url)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise _StepError(f"{method} {template} got no answer ({type(error).__name__}).") from None
        if not answer.is_success and (method, answer.status_code) != ("DELETE", 404):
            raise _StepError(f"{method} {template} answered HTTP {answer.status_code}.")
        return answer
