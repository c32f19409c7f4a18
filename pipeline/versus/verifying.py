"""Checks one versus run's seal, plan and derived files, and rebuilds what can be rebuilt."""

from pipeline.regrading import regrade_run
from pipeline.verifying import Status, Verified
from pipeline.versus.reading import STAGES
from qmeval.errors import DamagedEvidenceError, QmevalError
from qmeval.versus.run import VersusRun
from qmeval.versus.stages import VERSUS_RUNS
from qmeval.wording import counted


def verify_run(run: VersusRun) -> Verified:
    name = f"versus/{run.id}"
    try:
        return Verified(name, *_status(run))
    except QmevalError as error:
        status: Status = "damaged" if isinstance(error, DamagedEvidenceError) else "unreadable"
        return Verified(name, status, [str(error)], error.exit_code)


def _status(run: VersusRun) -> tuple[Status, list[str]]:
    run.answers_hash()
    if damage := _derived_damage(run):
        _, errors = regrade_run(run)
        if _derived_damage(run):
            raise next(iter(errors), DamagedEvidenceError(f"{'; '.join(damage)}, and it could not be rebuilt."))
    if lost := [f"history/{kept.id}/{each}" for _, kept in run.history("grades") for each in kept.damage("grades")]:
        raise DamagedEvidenceError(f"{'; '.join(lost)}. It held earlier grades: restore it from a copy.")
    if damage:
        return "rebuilt", damage
    count = sum(1 for _ in run.answers)
    if not run.answers.sealed:
        return "unfinished", [f"{counted(count, 'answer')} so far, and no seal to check them against"]
    if stages := VERSUS_RUNS.stale(run):
        first, because = next(iter(stages.items()))
        return "stale", [f"{first}: {'; '.join(because)}. Run `qmeval regrade {run.id}`."]
    return "ok", [f"{count:,} answers match their seal"]


def _derived_damage(run: VersusRun) -> list[str]:
    """A finished run should have every stage."""
    lost = [stage for stage in STAGES if run.answers.sealed and run.manifest(stage) is None]
    return [*(f"{stage} is missing" for stage in lost), *(each for stage in STAGES for each in run.damage(stage))]
