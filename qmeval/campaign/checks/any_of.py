"""One check out of several."""

from collections.abc import Iterable, Iterator

from pydantic import Field, SerializeAsAny, SkipValidation

from qmeval.campaign.checks.check import Check, Outcome, ReadingCheck, outcome_of
from qmeval.campaign.probes.observations import Probes
from qmeval.meaning.reader import Reader


class AnyOf(ReadingCheck):
    """At least one of these checks holds."""

    name = "any_of"

    checks: SkipValidation[tuple[SerializeAsAny[Check], ...]] = Field(description="The checks, as a list.")

    @property
    def needs(self) -> tuple[str, ...]:  # type: ignore[override]
        return tuple(dict.fromkeys(tool for check in self.checks for tool in check.needs))

    @property
    def reads_reply(self) -> bool:  # type: ignore[override]
        return all(check.reads_reply for check in self.checks)

    def deciding(self, probes: Probes, reader: Reader) -> list[tuple[Check, Outcome]]:
        """Those that held, or else all. A way that was tried and got wrong is then a change that nothing asked for."""
        tried = [(check, outcome_of(check, probes, reader)) for check in self.checks]
        return [each for each in tried if each[1].held] or tried

    def read(self, probes: Probes, reader: Reader) -> Outcome:
        outcomes = [outcome for _, outcome in self.deciding(probes, reader)]
        held = True if outcomes[0].held else None if any(each.held is None for each in outcomes) else False
        return Outcome(
            held,
            expected=", or ".join(each.expected for each in outcomes),
            observed="; ".join(dict.fromkeys(each.observed for each in outcomes)),
            changes=[change for each in outcomes for change in each.changes],
            acted=any(each.acted for each in outcomes),
            wrong=any(each.wrong for each in outcomes),
            drift_s=next((each.drift_s for each in outcomes if each.drift_s is not None), None),
            unjudged=any(each.unjudged for each in outcomes),
            by="rule" if (any if held else all)(each.by == "rule" for each in outcomes) else "judge",
        )


def opened(checks: Iterable[Check]) -> Iterator[Check]:
    """With each `any_of` replaced by its own checks."""
    for check in checks:
        yield from check.checks if isinstance(check, AnyOf) else (check,)
