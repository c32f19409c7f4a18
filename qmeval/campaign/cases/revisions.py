"""A campaign's cases as they are now: the stimulus that was run, with today's checks and bar."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import msgspec

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.loaded import BAR_FIELDS, CHECK_FIELDS, LoadedCase, stimulus
from qmeval.campaign.cases.loading import load_revision, read_case
from qmeval.campaign.cases.plugins import find_plugin
from qmeval.campaign.cases.sources import path_of
from qmeval.campaign.cases.suites import problems_of, read_suites
from qmeval.campaign.records.plan import CaseRevision, Slot
from qmeval.campaign.records.results import Campaign
from qmeval.files.problems import Problem, raise_errors
from qmeval.store.chain import ChainedLines

Edit = Literal["checks", "bar"]
_PARTS = {"checks": "checks", "bar": "pass mark"}
_EDITABLE = (*CHECK_FIELDS, *BAR_FIELDS, "why", "idle_passes", "tags")


@dataclass(frozen=True)
class CampaignCases:
    cases: dict[str, LoadedCase] = field(default_factory=dict)
    needs_new_run: tuple[str, ...] = ()
    """A sentence for each file that was not applied because its stimulus has changed."""
    edited: dict[str, tuple[Edit, ...]] = field(default_factory=dict)
    """The cases that differ from the plan's revision, and in what."""
    problems: tuple[Problem, ...] = ()
    """The errors in files that could not be read again. Their cases stay as last stored."""

    def edits(self, names: Iterable[str]) -> tuple[str, ...]:
        """What was edited in these cases, as it reads in a sentence."""
        return tuple(f"the {_PARTS[part]} of {name}" for name in names for part in self.edited.get(name, ()))


def _later(campaign: Campaign) -> ChainedLines[CaseRevision]:
    return ChainedLines(campaign.chain, "cases.jsonl", CaseRevision)


def stored_revisions(campaign: Campaign) -> list[CaseRevision]:
    """The plan's revisions and then the later ones, oldest first. Reads no case file and runs no plugin."""
    return [*campaign.plan.cases, *_later(campaign)]


def planned_cases(campaign: Campaign) -> dict[str, LoadedCase]:
    return {revision.id: load_revision(revision, campaign.results_path) for revision in campaign.plan.cases}


def current_cases(campaign: Campaign, suite: Sequence[str | Path] = (), *, store: bool = True) -> CampaignCases:
    """Reads each case again from `suite`, or else from where it last was, and stores whatever has changed.

    A revision holds its file's place, so a later call with no `suite`, such as the daemon's, gives the same.
    """
    plan, results = campaign.plan, campaign.results_path
    files = read_suites(suite, results)
    raise_errors(problems_of(files))
    given = {file.loaded.case.id: file.loaded for file in files if file.loaded}
    latest = {revision.id: revision for revision in stored_revisions(campaign)}
    cases: dict[str, LoadedCase] = {}
    notes: list[str] = []
    problems: list[Problem] = []
    for planned in plan.cases:
        stored = latest[planned.id]
        found = given.get(planned.id)
        if found is None and not (plan.imported and stored == planned):
            found = _read_again(stored, results, problems)
        revision = stored
        if found and found.revision != stored:
            if changed := _stimulus_changes(load_revision(stored, results).case, found.case, plan.slots):
                notes.append(
                    f"The {' and '.join(changed)} of `{planned.id}` changed in {path_of(found.revision.source)}, so a "
                    "new run is needed. This campaign keeps the case as it was."
                )
            else:
                revision = _with_edits(stored, found.revision)
        cases[planned.id] = load_revision(revision, results)
    if store and (new := [each.revision for each in cases.values() if each.revision != latest[each.revision.id]]):
        _later(campaign).append(*new)
    edited = {each.id: edits for each in plan.cases if (edits := _edits(each, cases[each.id].revision))}
    return CampaignCases(cases, tuple(notes), edited, tuple(dict.fromkeys(problems)))


def _read_again(stored: CaseRevision, results: Path, problems: list[Problem]) -> LoadedCase | None:
    """None when the file is gone, holds another case by now, has lost its plugin, or has errors."""
    path = path_of(stored.source)
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises under a folder that we may not enter.
        return None
    file = read_case(path, results, stored)
    if file.id not in {stored.id, None}:
        return None
    if not stored.plugin_hash or find_plugin(path, results):
        problems += [problem for problem in file.problems if not problem.warning]
    return file.loaded


def _stimulus_changes(was: Case, now: Case, slots: Sequence[Slot]) -> list[str]:
    """The fields that differ in what was run. A language that was not run may come, go or change."""
    changed: set[str] = set()
    for lang, control in {(slot.lang, slot.control) for slot in slots if slot.case == was.id}:
        before, after = stimulus(was, lang, control=control), stimulus(now, lang, control=control)
        differing = {key for key in {*before, *after} if before.get(key) != after.get(key)}
        changed |= {"control" if control and key == "instruction" else key for key in differing}
    return sorted(key.replace("_", " ").replace("fresh", "fresh values") for key in changed)


def _with_edits(stored: CaseRevision, found: CaseRevision) -> CaseRevision:
    """Only what a regrade may change is taken, so the case goes on describing what was run."""
    body = {key: value for key, value in stored.body.items() if key not in _EDITABLE}
    body |= {key: value for key, value in found.body.items() if key in _EDITABLE}
    typed = found.body["instruction"]
    body["instruction"] = {
        lang: typed[lang] if _without_checks(typed.get(lang, ())) == _without_checks(turns) else turns
        for lang, turns in stored.body["instruction"].items()
    }
    if "control" in body and "control" in found.body:
        body["control"] = found.body["control"] | {"instruction": body["control"]["instruction"]}
    if body == stored.body and found.plugin_hash == stored.plugin_hash:
        return msgspec.structs.replace(stored, source=found.source)
    return msgspec.structs.replace(found, body=body)


def _without_checks(turns: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    return [{key: value for key, value in turn.items() if key not in CHECK_FIELDS} for turn in turns]


def _edits(planned: CaseRevision, now: CaseRevision) -> tuple[Edit, ...]:
    differs: dict[Edit, bool] = {
        "checks": planned.checks_hash != now.checks_hash,
        "bar": planned.bar_hash != now.bar_hash,
    }
    return tuple(part for part, changed in differs.items() if changed)
