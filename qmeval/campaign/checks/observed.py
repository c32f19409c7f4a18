from typing import Any, Self

from pydantic import Field, model_validator

from qmeval.campaign.checks.check import Outcome
from qmeval.campaign.checks.equality import all_text, same, shown
from qmeval.campaign.checks.means import SearchingCheck
from qmeval.campaign.probes.observations import Probes
from qmeval.meaning.reader import Reader
from qmeval.meaning.values import Text, Texts
from qmeval.wording import counted


class Observed(SearchingCheck):
    """The value that one of the case's own `observe` queries or endpoints gave after the turn."""

    name = "observed"

    source: Text = Field(alias="name", description="The `observe` entry's name.")
    path: str = Field("", description="Keys and positions into the value, with dots. A key spreads over a list.")
    equals: Any = None
    contains: Texts = ()
    count: int | None = Field(None, ge=0, description="The number of rows or items.")
    changed: bool | None = Field(None, description="Whether it differs from the value before the turn.")

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not self._conditions():
            raise ValueError("Say what to expect, with `equals`, `contains`, `count` or `changed`.")
        return self

    def read(self, probes: Probes, reader: Reader) -> Outcome:
        subject = f"{self.source}.{self.path}" if self.path else self.source
        expected = f"the case's query {subject} {' and '.join(self._conditions())}"
        observation = probes.observations.get(self.source)
        if observation is None or observation.error:
            return Outcome(None, expected, f"the case's query {self.source} could not be read")
        before, after = _follow(observation.before, self.path), _follow(observation.after, self.path)
        items = len(after) if isinstance(after, list) else int(after is not None)
        held = (
            ("equals" not in self.model_fields_set or any(same(self.equals, form) for form in _forms(after)))
            and self.is_in(all_text(after), self.contains)
            and self.count in (None, items)
            and self.changed in (None, not (same(before, after) and same(after, before)))
        )
        changes = [change for change in probes.changes if change.rows == f"observations:{self.source}"]
        has = f"has {counted(items, 'item')}: " if self.count is not None else "is "
        outcome = Outcome(held, expected, f"{subject} {has}{shown(after)}", changes)
        said = map(all_text, after if isinstance(after, list) else [after])
        return self.confirmed(outcome, said, self.contains, probes, reader)

    def _conditions(self) -> list[str]:
        conditions = {
            f"equals {shown(self.equals)}": "equals" in self.model_fields_set,
            f"contains {self.asks_for(self.contains)}": bool(self.contains) or self.has_shape,
            f"has {counted(self.count or 0, 'item')}": self.count is not None,
            "changes" if self.changed else "stays the same": self.changed is not None,
        }
        return [words for words, asked in conditions.items() if asked]


def _follow(value: Any, path: str) -> Any:
    for step in path.split(".") if path else ():
        if isinstance(value, list) and step.isdigit():
            value = value[int(step)] if int(step) < len(value) else None
        elif isinstance(value, list):
            value = [_follow(item, step) for item in value]
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value


def _forms(value: Any) -> list[Any]:
    """A query's rows also stand for their only column, and a list of one for its item."""
    forms = [value]
    if isinstance(value, list) and all(isinstance(row, dict) and len(row) == 1 for row in value):
        forms.append([next(iter(row.values())) for row in value])
    return forms + [form[0] for form in forms if isinstance(form, list) and len(form) == 1]
