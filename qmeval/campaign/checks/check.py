"""What a check is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

import msgspec
from pydantic import BaseModel, ConfigDict

from qmeval.campaign.probes.observations import Change, Probes


class Outcome(msgspec.Struct, frozen=True):
    """What a check found. The list that the check stands in decides whether that is good."""

    held: bool | None
    """None when the check could not have held in this set-up, which shows as "not exercised"."""
    expected: str
    observed: str
    changes: Sequence[Change] = ()
    """The changes that this check accounts for."""
    acted: bool = False
    """The model did something towards it that qm's own state does not show."""
    wrong: bool = False
    """It did not hold because the model did the thing wrongly, which no outage can explain."""
    attempted: bool = False
    """The model tried. In `must_not_happen` that is as bad as succeeding."""
    drift_s: float | None = None


class Check(BaseModel, ABC):
    """A predicate over a trial's probes.

    Its fields are its arguments in the case file, and each `{value}` in them is filled in before `evaluate` is called.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)

    name: ClassVar[str]
    """The check's key in a case file."""
    needs: ClassVar[tuple[str, ...]] = ()
    """The tools without which no model could make the check hold."""
    reads_reply: ClassVar[bool] = False
    """A reply never makes up for state, so such a check cannot show that an action was done."""

    @abstractmethod
    def evaluate(self, probes: Probes) -> Outcome: ...
