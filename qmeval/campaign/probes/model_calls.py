"""Which model served the turn, and what its calls used."""

import msgspec

from qmeval.campaign.probes.answers import Transcript
from qmeval.campaign.probes.harnesses.harness import NO_TOKENS, Harness, Tokens, logged_tokens
from qmeval.campaign.probes.harnesses.known import PI
from qmeval.campaign.records.trace import Row, Tables
from qmeval.wording import listed


class ModelCalls(msgspec.Struct, frozen=True, kw_only=True, gc=False):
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
    tokens: Tokens | None
    """None when a call reported no usage."""


class Swap(msgspec.Struct, frozen=True):
    """Another model answered than the one that was asked for."""

    asked: str
    instead: str
    """What happened, as a clause."""
    by_provider: bool


def find_swap(asked: str, served_by: tuple[str, ...], substitutes: tuple[str, ...]) -> Swap | None:
    if asked and (others := [each for each in served_by if each != asked]):
        return Swap(asked, f"{listed(others)} served the turn", by_provider=False)
    return Swap(listed(served_by), f"the provider ran {listed(substitutes)}", by_provider=True) if substitutes else None


def was_answered(tape_row: Row) -> bool:
    return tape_row["payload"].get("stopReason") not in ("error", "aborted")


def own_requests(tables: Tables) -> list[Row]:
    """The security screen's calls are logged in the same table, with no turn or with a negative step."""
    rows = tables.get("session_llm_requests", ())
    return [row for row in rows if row.get("turn_seq") is not None and row["step"] >= 0]


def read_model_calls(tables: Tables, transcript: Transcript) -> ModelCalls:
    own, tape, answers = own_requests(tables), transcript.tape, transcript.answers
    harness, given = tape.harness, [row for row in answers if was_answered(row)]
    taped, failed = given if harness is PI else [], len(answers) - len(given)

    usages = harness.tokens(own, tape.payloads) or []
    # A failed call is logged with zeros, exactly like a call whose provider reports no usage. Only the tape differs.
    for _ in range(failed and min(failed, usages.count(NO_TOKENS))):
        usages.remove(NO_TOKENS)
    # After a restart of qm, the first attempt's calls are on the tape alone.
    if len(taped) > len(usages):
        usages = [logged_tokens(row["payload"].get("usage")) for row in taped]
    if taped:
        answered = len(usages)
    else:
        # Claude and Codex log one summed row for a turn, and qm's own count comes late, or not at all on a failure.
        counted = sum(row.get("model_calls") or 0 for row in tables.get("turn_metrics", ())) - failed
        seen = harness.answer_count(tape.payloads) or (0 if counted > 0 else len(given))
        answered = max(counted, len(usages) - usages.count(NO_TOKENS), seen)

    served_by = _models(own) or _models([row["payload"] for row in answers])
    reported = tuple(dict.fromkeys(harness.reported(tape.payloads)))
    versions = () if reported == served_by else tuple(name for name in reported if name not in served_by)
    return ModelCalls(
        served_by=served_by,
        reported=reported,
        versions=versions,
        substitutes=_substitutes(harness, served_by, versions) if served_by and versions else (),
        answered=answered,
        failed=failed,
        tokens=sum(usages, NO_TOKENS) if usages and NO_TOKENS not in usages else None,
    )


def _models(rows: list[Row]) -> tuple[str, ...]:
    return tuple({name: None for row in rows if (name := row.get("model"))})


def _substitutes(harness: Harness, asked: tuple[str, ...], reported: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in reported if all(harness.is_another_model(each, name) for each in asked))
