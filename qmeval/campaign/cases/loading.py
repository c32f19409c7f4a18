"""A case from its file, or from a campaign's stored revision."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

import msgspec

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.check_lists import CheckLists, build_checks
from qmeval.campaign.cases.loaded import LoadedCase, bar_hash, checks_hash
from qmeval.campaign.cases.named_files import NamedFile, file_names, read_named_file, with_files
from qmeval.campaign.cases.plugins import FILE_NAME, PluginSource, find_plugin
from qmeval.campaign.cases.sources import path_of, source_of
from qmeval.campaign.cases.validation.rules import validate
from qmeval.campaign.records.plan import CaseRevision
from qmeval.errors import DamagedEvidenceError
from qmeval.files.document import Document, Place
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

    @cached_property
    def named(self) -> list[tuple[Place, str]]:
        """The files that it names, each with where."""
        return list(file_names(self.document.data)) if self.document else []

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


def read_case(path: Path, results: Path | None = None, stored: CaseRevision | None = None) -> CaseFile:
    """`stored` has the rows and attachments that stand in for files that are gone."""
    try:
        text = read_text(path, max_bytes=MAX_BYTES)
    except ProblemsError as error:
        return CaseFile(path, problems=error.problems)
    parsed = _parsed(path, text)
    if parsed.document is None:
        return parsed
    files = tuple(read_named_file(parsed.document, place, name) for place, name in parsed.named)
    kept = encode(stored.body) if stored and any(file.gone for file in files) else b"{}"
    return _from_text(path, source_of(path), text, find_plugin(path, results), files, kept)


@lru_cache(maxsize=1024)
def _parsed(path: Path, text: str) -> CaseFile:
    try:
        return CaseFile(path, parse_yaml(text, path))
    except ProblemsError as error:
        return CaseFile(path, problems=error.problems)


@lru_cache(maxsize=1024)
def _from_text(
    path: Path, source: str, text: str, plugin: PluginSource | None, files: tuple[NamedFile, ...], kept: bytes
) -> CaseFile:
    typed = _parsed(path, text).document
    assert typed is not None
    document, origins, unread = with_files(typed, files, msgspec.json.decode(kept))
    # Without its rows, every column of a case would be reported as undefined.
    rows_unread = any(file.place == ("rows",) for file in files) and not document.data["rows"]
    case, checks, found = (None, [], []) if rows_unread else validate(document, plugin, origins)
    problems = in_order([*unread, *found])
    if case is None or has_errors(problems):
        return CaseFile(path, document, problems=problems)
    return CaseFile(path, document, _assemble(case, source, checks, problems), problems)


def _assemble(case: Case, source: str, by_row: Sequence[CheckLists], warnings: tuple[Problem, ...] = ()) -> LoadedCase:
    checks = by_row[0]
    revision = CaseRevision(
        id=case.id,
        source=source,
        body=case.body(),
        checks_hash=checks_hash(case, checks.listed, checks.plugin_hash),
        bar_hash=bar_hash(case),
        plugin_hash=checks.plugin_hash,
    )
    first, *later = (
        LoadedCase(
            case,
            revision,
            must_happen=tuple(each.check for each in lists.must_happen if not each.turn),
            must_not_happen=tuple(each.check for each in lists.must_not_happen if not each.turn),
            on_turns=tuple(each for each in lists.listed if each.turn),
        )
        for lists in by_row
    )
    return replace(first, warnings=warnings, later_rows=tuple(later))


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
    document = Document(path, revision.body, {})
    by_row = [build_checks(document, plugin, case.cells(row + 1)) for row in range(len(case.rows) or 1)]
    checks = next((each for each in by_row if each.problems), by_row[0])
    if revision.plugin_hash and plugin is None:
        gone = f"The plugin {path.with_name(FILE_NAME)} is gone. Put it back, or name its new place with --suite."
        return LoadedCase(case, revision, (), (), broken=gone)
    if checks.problems:
        return LoadedCase(case, revision, (), (), broken=str(checks.problems[0]))
    loaded = _assemble(case, revision.source, by_row)
    if checks.plugin_hash != revision.plugin_hash:
        revision = msgspec.structs.replace(
            revision, checks_hash=loaded.revision.checks_hash, plugin_hash=checks.plugin_hash
        )
    return replace(loaded, revision=revision)
