"""Checks a campaign, a versus run or a scan against its chain, and rebuilds what can be rebuilt."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from pipeline.choosing import choose
from pipeline.regrading import Regraded, refresh_leaderboard, regrade_campaigns, remake
from qmeval.audit.digests import changes_since, has_had, read_digest, require_vouched
from qmeval.campaign.grades.blindness import BlindDetectorError
from qmeval.campaign.graph import CAMPAIGNS
from qmeval.campaign.judgements.log import FOLDER, judgement_logs
from qmeval.campaign.records.results import Campaign, Results, copies
from qmeval.campaign.rollups import leaderboard
from qmeval.errors import DamagedEvidenceError, InputError, QmevalError, StorageError
from qmeval.report import files as report
from qmeval.scans.flags import SCANS
from qmeval.scans.scan import scan_folders
from qmeval.store import formats
from qmeval.store.folder import Folder
from qmeval.store.lifecycle import F, Lifecycle
from qmeval.store.sealed import SealedFolder
from qmeval.versus.run import versus_folders
from qmeval.versus.stages import VERSUS_RUNS
from resources.local_settings import results_flag

Status = Literal["ok", "unfinished", "stale", "rebuilt", "amended", "damaged", "unreadable"]


@dataclass(frozen=True)
class Verified:
    campaign: str
    status: Status
    details: list[str] = field(default_factory=list)
    exit_code: int = 0
    regraded: Regraded | None = None
    digest: str | None = None


def verify_results(results: Results, names: Sequence[str] = (), typed_digest: str | None = None) -> list[Verified]:
    digest = None if typed_digest is None else read_digest(typed_digest)
    campaigns, runs, scans = choose(results, names, every=True)
    chosen: dict[SealedFolder, Lifecycle[Any]] = {
        **dict.fromkeys(campaigns, CAMPAIGNS),
        **dict.fromkeys(runs, VERSUS_RUNS),
        **dict.fromkeys(scans, SCANS),
    }
    if digest and len(chosen) > 1:
        if names:
            raise InputError("A digest belongs to one campaign. Name only that one, or none.")
        if not (chosen := {folder: cycle for folder, cycle in chosen.items() if has_had(folder, digest)}):
            raise DamagedEvidenceError(
                f"No campaign or versus run in {results.path} has had the digest {digest}. It is lost, edited or "
                "in another folder. Name the campaign to see what is wrong with it."
            )
    copied = copies([*results.folders(), *versus_folders(results), *scan_folders(results.path)])
    found = []
    for folder, cycle in chosen.items():
        found.append(_verify_folder(cycle, results.path, folder, digest))
        if folder in copied:
            found[-1].details.append(f"It is a copy of {copied[folder].id}, which counts in its place.")
    if not (names or digest) and (board := _verify_leaderboard(results)):
        found.append(board)
    return found


def _verify_folder(cycle: Lifecycle[F], results: Path, folder: F, digest: str | None) -> Verified:
    """With a `digest` that was noted earlier, also whether all that it vouches for still stands."""
    name = "/".join([*cycle.key_prefix, folder.id])
    try:
        folder.verify()
        if digest:
            changes_since(folder, digest)  # Before a rebuild, which would add links to a forged chain.
        found = replace(_verified(cycle, results, folder, name), digest=folder.digest())
        if digest:
            require_vouched(folder)
        if digest and os.access(folder.path, os.W_OK):
            report.renew_report(folder)  # It prints the digest, so the digest cannot cover it.
        found.details.extend(_unvouched(folder))
        if digest and (changes := changes_since(folder, digest)):
            since = f"All that the digest vouches for stands. Since it was noted: {'; '.join(changes)}."
            return replace(found, status="amended", details=[since, *found.details])
        return replace(found, details=["The digest matches.", *found.details]) if digest else found
    except QmevalError as error:
        status: Status = "damaged" if isinstance(error, DamagedEvidenceError) else "unreadable"
        return Verified(name, status, [str(error)], error.exit_code)


def _verified(cycle: Lifecycle[F], results: Path, folder: F, name: str) -> Verified:
    if lost := folder.history_damage():
        raise DamagedEvidenceError(f"{'; '.join(lost)}. It held earlier verdicts: restore it from a copy.")
    damage = _derived_damage(cycle, folder)
    regraded = _rebuild(cycle, results, folder) if damage else None
    if (folder.path / report.FILE).exists() and folder.chain.is_altered(report.FILE):
        report.renew_report(folder)
        damage.append(f"{report.FILE} is damaged")
    if damage:
        return Verified(name, "rebuilt", damage, regraded=regraded)
    records = folder.evidence.path.stem
    if not folder.evidence.sealed:
        count = sum(1 for _ in folder.evidence)
        return Verified(
            name, "unfinished", [f"{count:,} {records} so far, which get their checksums when the run finishes"]
        )
    if stages := cycle.stale(folder):
        first, because = next(iter(stages.items()))
        command = f"qmeval regrade {folder.id}{results_flag(results)}"
        return Verified(name, "stale", [f"{first}: {'; '.join(because)}. Run `{command}`."])
    count = folder.evidence.read_seal().count
    match = f"{records.removesuffix('s')} matches its checksum" if count == 1 else f"{records} match their checksums"
    return Verified(name, "ok", [f"{count:,} {match}"])


def _derived_damage(cycle: Lifecycle[F], folder: F) -> list[str]:
    """What can be rebuilt: a file that is not the one that was made, or is lost."""
    read = {name for manifest in folder.manifests() for name in manifest.inputs}
    damage: list[str] = []
    for stage in cycle.stages:
        path = folder.manifest_path(stage.name)
        if path.exists():
            damage += stage.damage(folder)
        elif stage.name in read or folder.chain.is_altered(path.name):
            damage.append(f"{path.name} is missing")
    findings = (f"{asset}.json" for asset in cycle.afterwards)
    return damage + [f"{name} is damaged or lost" for name in findings if folder.chain.is_altered(name)]


def _rebuild(cycle: Lifecycle[F], results: Path, folder: F) -> Regraded | None:
    """For a campaign it also finds what flipped, since today's grader may not be the one that made the lost file."""
    regraded = regrade_campaigns([folder])[0] if isinstance(folder, Campaign) else None
    errors = regraded.errors if regraded else [remake(cycle, results, [folder])[folder].error]
    if damage := _derived_damage(cycle, folder):
        causes = (error for error in errors if error and not isinstance(error, BlindDetectorError))
        raise next(causes, DamagedEvidenceError(f"{'; '.join(damage)}, and it could not be rebuilt."))
    return regraded


def _unvouched(folder: SealedFolder) -> Iterator[str]:
    for log in judgement_logs(folder):
        if not log.sealed:
            yield (
                f"{FOLDER}/{log.path.name} has no checksums, so it cannot be vouched for. Its answers count once a "
                "regrade with a judge has finished it: delete it unless a judge is running or was interrupted."
            )
    state = folder.chain.read()
    if not state.links or state.links[0].at:
        return
    unsealed = sorted({name.partition("/")[0] for name in state.links[0].evidence if not name.endswith(".seal.json")})
    later = next((link.at for link in state.links if link.at), None)
    until = f"before {later[:16].replace('T', ' ')} UTC" if later else "until now"
    yield (
        f"Format 1 kept checksums only of the {folder.evidence.path.stem}. What happened {until} to the other files "
        f"cannot be vouched for: {', '.join(unsealed)}, and all that was made from them. "
        "A digest covers them as they stand."
    )


def _verify_leaderboard(results: Results) -> Verified | None:
    """It has no chain, so it is made again and compared. None when it is whole, or only out of date."""
    folder, stage = Folder(results.path), leaderboard.LEADERBOARD
    path = folder.path / leaderboard.FILE
    if not (path.exists() or folder.manifest_path(stage.name).exists()):
        return None
    if folder.manifest(stage.name) and not stage.damage(folder):
        if stage.staleness(folder):
            with suppress(StorageError):  # A folder that cannot be written can still be verified.
                refresh_leaderboard(results)
            return None
        with tempfile.TemporaryDirectory() as draft:
            stage.build(folder, Path(draft))
            if formats.file_digest(Path(draft, leaderboard.FILE)) == formats.hash_if_there(path):
                return None
    folder.manifest_path(stage.name).unlink(missing_ok=True)
    refresh_leaderboard(results)
    return Verified(stage.name, "rebuilt", [f"{leaderboard.FILE} is damaged"])
