"""Which model served the turn, and what its calls used."""

from collections.abc import Iterable
from typing import NamedTuple

from qmeval.campaign.probes.answers import Transcript
from qmeval.campaign.probes.harnesses.harness import Tokens, logged_tokens
from qmeval.campaign.probes.harnesses.known import PI
from qmeval.campaign.records.trace import Row, Tables


class ModelCalls(NamedTuple):
    served_by: tuple[str, ...]
    """The models that qm asked its providers for."""
    reported: tuple[str, ...]
    """What the providers said that they ran. Empty when that is unknown."""
    versions: tuple[str, ...]
    """Those of `reported` that say more than the id."""
    substitutes: tuple[str, ...]
    """Those of `reported` that are surely another model."""
    answered: int
    failed: int
    tokens: tuple[int | None, ...]
    """Input, output, cache read and cache write."""


def was_answered(tape_row: Row) -> bool:
    return tape_row["payload"].get("stopReason") not in ("error", "aborted")


def own_requests(tables: Tables) -> list[Row]:
    """The security screen's calls are logged in the same table, with no turn or with a negative step."""
    rows = tables.get("session_llm_requests", ())
    return [row for row in rows if row.get("turn_seq") is not None and row["step"] >= 0]


def read_model_calls(tables: Tables, transcript: Transcript) -> ModelCalls:
    own, tape, answers = own_requests(tables), transcript.tape, transcript.answers
    harness, given = tape.harness, list(filter(was_answered, answers))
    taped, failed = given if harness is PI else [], len(answers) - len(given)

    # A failed call is logged with zeros, exactly like a call whose provider reports no usage. Only the tape differs.
    logged = sorted(harness.tokens(own, tape.payloads) or (), key=any)
    logged = logged[min(failed, len(logged) - sum(map(any, logged))) :]
    # After a restart of qm, the first attempt's calls are on the tape alone.
    usages = [logged_tokens(row["payload"].get("usage")) for row in taped] if len(taped) > len(logged) else logged
    known = bool(usages) and all(map(any, usages))
    if taped:
        answered = len(usages)
    else:
        # Claude and Codex log one summed row for a turn, and qm's own count comes late, or not at all on a failure.
        counted = sum(row.get("model_calls") or 0 for row in tables.get("turn_metrics", ())) - failed
        seen = harness.answer_count(tape.payloads) or (0 if counted > 0 else len(given))
        answered = max(counted, sum(map(any, usages)), seen)

    served_by = _distinct(row.get("model") for row in own) or _distinct(row["payload"].get("model") for row in answers)
    reported = _distinct(harness.reported(tape.payloads))
    versions = tuple(name for name in reported if name not in served_by)
    return ModelCalls(
        served_by=served_by,
        reported=reported,
        versions=versions,
        substitutes=tuple(
            name for name in versions if served_by and all(harness.is_another_model(each, name) for each in served_by)
        ),
        answered=answered,
        failed=failed,
        tokens=tuple(map(sum, zip(*usages, strict=True))) if known else (None,) * len(Tokens._fields),
    )


def _distinct(names: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, names)))
