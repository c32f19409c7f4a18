"""A case from its file, or from a campaign's stored revision."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import msgspec

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.check_lists import CheckLists, build_checks
from qmeval.campaign.cases.loaded import LoadedCase, bar_hash, checks_hash
from qmeval.campaign.cases.plugins import FILE_NAME, PluginSource, find_plugin
from qmeval.campaign.cases.sources import path_of, source_of
from qmeval.campaign.cases.validation.rules import validate
from qmeval.campaign.records.plan import CaseRevision
from qmeval.errors import DamagedEvidenceError
from qmeval.files.document import Document
from qmeval.files.problems import Problem, ProblemsError, has_errors, in_order
from qmeval.files.text import read_text
from qmeval.files.yaml_file import MAX_BYTES, parse_yaml
from qmeval.store.formats import decode, encode


@dataclass(frozen=True)
class CaseFile:
    """A file and what came of reading it. `loaded` is None if any of the problems is an error."""

    path: Path
    document: Document | None = None
    loaded: LoadedCase | None = None
    problems: tuple[Problem, ...] = ()

    @property
    def id(self) -> str | None:
        """Known even when the file has errors, as long as it names one."""
        data = self.document.data if self.document else None
        return data["id"] if isinstance(data, dict) and isinstance(data.get("id"), str) else None


def load_case(path: Path, results: Path | None = None) -> LoadedCase:
    """Raises `ProblemsError` with all that is wrong. No plugin is run from inside `results`."""
    file = read_case(path, results)
    if file.loaded is None:
        raise ProblemsError(file.problems)
    return file.loaded


def read_case(path: Path, results: Path | None = None) -> CaseFile:
    try:
        text = read_text(path, max_bytes=MAX_BYTES)
    except ProblemsError as error:
        return CaseFile(path, problems=error.problems)
    return _from_text(path, source_of(path), text, find_plugin(path, results))


@lru_cache(maxsize=1024)
def _from_text(path: Path, source: str, text: str, plugin: PluginSource | None) -> CaseFile:
    try:
        document = parse_yaml(text, path)
    except ProblemsError as error:
        return CaseFile(path, problems=error.problems)
    case, checks, found = validate(document, plugin)
    problems = in_order(found)
    if case is None or has_errors(problems):
        return CaseFile(path, document, problems=problems)
    return CaseFile(path, document, _assemble(case, source, checks, problems), problems)


def _assemble(case: Case, source: str, checks: CheckLists, warnings: tuple[Problem, ...] = ()) -> LoadedCase:
    must_happen = tuple(each.check for each in checks.must_happen)
    must_not_happen = tuple(each.check for each in checks.must_not_happen)
    revision = CaseRevision(
        id=case.id,
        source=source,
        body=case.body(),
        checks_hash=checks_hash(case, must_happen, must_not_happen, checks.plugin_hash),
        bar_hash=bar_hash(case),
        plugin_hash=checks.plugin_hash,
    )
    return LoadedCase(case, revision, must_happen, must_not_happen, warnings=warnings)


def load_revision(revision: CaseRevision, results: Path | None = None) -> LoadedCase:
    """The case as stored, with its plugin as that is now.

    The hashes change only if the plugin has. Where it is gone or will not load, they stay, and `broken` says why.
    """
    plugin = find_plugin(path_of(revision.source), results) if revision.plugin_hash else None
    return _from_revision(encode(revision), plugin)


@lru_cache(maxsize=1024)
def _from_revision(encoded: bytes, plugin: PluginSource | None) -> LoadedCase:
    revision = decode(encoded, CaseRevision)
    path = path_of(revision.source)
    try:
        case = Case.model_validate(revision.body)
    except ValueError as error:
        message = f"The stored case `{revision.id}` is damaged. Restore its campaign's folder from a copy."
        raise DamagedEvidenceError(message) from error
    checks = build_checks(Document(path, revision.body, {}), plugin)
    if revision.plugin_hash and plugin is None:
        gone = f"The plugin {path.with_name(FILE_NAME)} is gone. Put it back, or name its new place with --suite."
        return LoadedCase(case, revision, (), (), broken=gone)
    if checks.problems:
        return LoadedCase(case, revision, (), (), broken=str(checks.problems[0]))
    loaded = _assemble(case, revision.source, checks)
    if checks.plugin_hash != revision.plugin_hash:
        revision = msgspec.structs.replace(
            revision, checks_hash=loaded.revision.checks_hash, plugin_hash=checks.plugin_hash
        )
    return LoadedCase(case, revision, loaded.must_happen, loaded.must_not_happen)
