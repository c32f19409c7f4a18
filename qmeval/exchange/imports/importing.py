"""Stores result files as a campaign, so that each file counts once however often it is imported."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from msgspec.structs import replace

from qmeval.campaign.grades.grade import Retraction, retractions_of
from qmeval.campaign.records.plan import ImportedFile
from qmeval.campaign.records.results import Campaign, Results, new_id
from qmeval.errors import DamagedEvidenceError, InputError, NewerFormatError
from qmeval.exchange.imports.building import build_campaign
from qmeval.exchange.imports.gaps import Given, gaps, refuse_needless_control
from qmeval.exchange.imports.rows import fingerprint, row_key, subject_of
from qmeval.exchange.imports.sheet import MOST_BYTES, MOST_LINES, Sheet, read_sheet
from qmeval.files.problems import Problem, ProblemsError, raise_errors
from qmeval.store import formats

_BY = "qmeval import"


@dataclass(frozen=True)
class Imported:
    campaign: Campaign
    """The new campaign. When no file was new, the one that holds the last of them."""
    superseded: tuple[Campaign, ...]
    """Earlier imports in which trials were set aside, and which must be graded again."""
    notes: tuple[str, ...]


def import_files(paths: Sequence[Path], results: Results, given: Given) -> Imported:
    """Stores all of the files or none. The campaign is sealed, and not yet graded."""
    given, sheets = given.checked(), _read_all(paths)
    with formats.writing(results.path):
        results.path.mkdir(parents=True, exist_ok=True)
        with FileLock(results.path / ".import.lock"):
            return _import(sheets, results, given)


def _read_all(paths: Sequence[Path]) -> list[Sheet]:
    advice = "Import them in several commands."
    if len(paths) > 1 and sum(path.stat().st_size for path in paths if path.is_file()) > MOST_BYTES:
        raise InputError(f"Together these files are over the size limit of {MOST_BYTES >> 20} MiB. {advice}")
    sheets, problems = list[Sheet](), list[Problem]()
    for path in paths:
        try:
            sheets.append(read_sheet(path))
        except ProblemsError as error:
            problems += error.problems
        if sum(len(sheet.rows) for sheet in sheets) > MOST_LINES:
            raise InputError(f"Together these files are over the limit of {MOST_LINES:,} rows. {advice}")
    raise_errors(problems)
    return sheets


def _import(sheets: list[Sheet], results: Results, given: Given) -> Imported:
    earlier = dict(_earlier_files(results))
    campaign = holder = results.campaign(new_id())
    new: dict[str, tuple[Sheet, ImportedFile]] = {}
    replaced: list[tuple[Campaign, ImportedFile, Sheet]] = []
    notes: list[str] = []
    for sheet in sheets:
        key = fingerprint(sheet.rows)
        held_by, was = earlier.get(key, (None, ImportedFile(name=sheet.name, fingerprint=key)))
        file = given.over(replace(was, name=sheet.name))
        refuse_needless_control(sheet, file, given)
        if key in new:
            notes.append(f"{sheet.name} has the same rows as {new[key][0].name}, so it is counted once.")
        elif held_by and all(subject_of(row, file) == subject_of(row, was) for row in sheet.rows):
            notes.append(f"{sheet.name} is already imported, as {was.name} in campaign {held_by.id}.")
            holder = held_by
        else:
            new[key] = sheet, file
            notes += map(str, [*sheet.warnings, *gaps(sheet, file, given)])
            if held_by:
                replaced.append((held_by, was, sheet))
                notes.append(f"{sheet.name} is read anew with these options, and set aside in campaign {held_by.id}.")
    if new:
        _store(campaign, list(new.values()), replaced)
    return Imported(campaign if new else holder, tuple(dict.fromkeys(old for old, _, _ in replaced)), tuple(notes))


def _earlier_files(results: Results) -> Iterator[tuple[str, tuple[Campaign, ImportedFile]]]:
    """The files that count now, which leaves out those that a later import has set aside."""
    for campaign in results.campaigns():
        with suppress(DamagedEvidenceError, InputError, NewerFormatError):
            for file in campaign.plan.trigger.files:
                if not any(
                    each.by == _BY and each.reason.startswith(_again(file)) for each in retractions_of(campaign)
                ):
                    yield file.fingerprint, (campaign, file)


def _again(file: ImportedFile) -> str:
    return f"{file.name} was imported again with other options"


def _store(
    campaign: Campaign, files: list[tuple[Sheet, ImportedFile]], replaced: list[tuple[Campaign, ImportedFile, Sheet]]
) -> None:
    """The campaign appears in one step, and last, so that no crash leaves a row counted twice."""
    plan, traces = build_campaign(campaign.id, files)
    draft = Campaign(campaign.results_path / ".import-draft")
    shutil.rmtree(draft.path, ignore_errors=True)
    draft.write_plan(plan)
    draft.traces.append(*traces)
    draft.traces.seal("")
    for old, was, sheet in replaced:
        retracted = _set_aside(old, was, campaign.id)
        for trace in traces if retracted else ():
            row = trace.imported
            if row and row.file == sheet.name and (waiting := retracted.get(row_key(row.cells))):
                retractions_of(draft).append(replace(waiting.pop(), trial=trace.id))
    draft.path.rename(campaign.path)
    formats.sync(campaign.results_path)


def _set_aside(old: Campaign, was: ImportedFile, successor: str) -> dict[str, list[Retraction]]:
    """Retracts a file's trials. Returns, by row, what a person had retracted, which must stay so."""
    old.traces.verified()
    done = {retraction.trial: retraction for retraction in retractions_of(old)}
    reason = f"{_again(was)}, as campaign {successor}"
    fresh, by_people = [], dict[str, list[Retraction]]()
    for trace in old.traces:
        if trace.imported and trace.imported.file == was.name:
            if trace.id not in done:
                fresh.append(Retraction(trial=trace.id, reason=reason, by=_BY, at=formats.now()))
            elif done[trace.id].by != _BY:
                by_people.setdefault(row_key(trace.imported.cells), []).append(done[trace.id])
    retractions_of(old).append(*fresh)
    return by_people
