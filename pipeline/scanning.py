"""Materialises a scan from a command, and brings a stored one up to date."""

from pathlib import Path

import msgspec

from pipeline.terminal.progress import Report, progress
from qmeval.errors import DamagedEvidenceError, QmevalError
from qmeval.scans.flags import FLAGS, SCANS, Flag, load_scan, load_summary
from qmeval.scans.scan import Scan
from qmeval.store.lifecycle import Staleness
from resources.local_settings import results_flag
from resources.qm.traffic.request import ScanListener


class _Terminal(ScanListener):
    def __init__(self, report: Report) -> None:
        self._report = report

    def on_page(self, done: int, total: int, flagged: int) -> None:
        self._report(done, total, f"{flagged:,} flagged")


class RegradedScan(msgspec.Struct):
    scan: str
    remade: Staleness = {}
    flagged: list[str] = []
    """The ids of the flags that are new."""
    withdrawn: list[str] = []
    needs_new_scan: int = 0
    """Turns that were not kept, and so cannot be read again."""
    errors: list[str] = []


def finish_scan(scan: Scan, only_env_file: Path | None = None) -> None:
    """Reads whatever pages a planned scan lacks, and flags. `only_env_file` is as for a campaign."""
    try:
        from pipeline.materialize import materialize
        from resources.deployment import DeploymentResource

        deployment = DeploymentResource(only_env_file=str(only_env_file) if only_env_file else None)
        with progress("turns") as report:
            resources = {"scan_listener": _Terminal(report), "deployment": deployment}
            materialize(SCANS, scan.results_path, [scan.id], resources=resources)
    except (KeyboardInterrupt, QmevalError) as stop:
        if not isinstance(stop, DamagedEvidenceError):
            command = f"qmeval scan --resume {scan.id}{results_flag(scan.results_path)}"
            stop.add_note(f"The pages so far are kept. To go on: {command}")
        raise


def have_flags(scan: Scan) -> None:
    """A scan that was killed after its seal has none yet."""
    scan.require_finished()
    if not _has_flags(scan):
        from pipeline.regrading import refresh

        refresh(SCANS, scan.results_path, scan)


def regrade_scans(scans: list[Scan]) -> dict[Scan, tuple[RegradedScan, list[QmevalError]]]:
    """Errors are returned, so that one bad scan does not hold up the others."""
    from pipeline.regrading import remake

    before, failed = dict[Scan, set[str]](), dict[Scan, QmevalError]()
    for scan in scans:
        try:
            scan.require_finished()
            before[scan] = _ids(load_scan(scan)[1]) if _has_flags(scan) else set()
        except QmevalError as error:
            failed[scan] = error
    done: dict[Scan, tuple[RegradedScan, list[QmevalError]]] = {}
    for scan, made in remake(SCANS, scans[0].results_path, list(before)).items() if before else ():
        if made.error:
            failed[scan] = made.error
            continue
        now = _ids(load_scan(scan)[1]) if made.stages else before[scan]
        flips = sorted(now - before[scan]), sorted(before[scan] - now)
        done[scan] = RegradedScan(scan.id, made.stages, *flips, load_summary(scan).needs_new_scan), []
    return done | {scan: (RegradedScan(scan.id, errors=[str(error)]), [error]) for scan, error in failed.items()}


def _has_flags(scan: Scan) -> bool:
    return bool(scan.manifest(FLAGS.name)) and not FLAGS.damage(scan)


def _ids(flags: list[Flag]) -> set[str]:
    return {flag.id for flag in flags}
