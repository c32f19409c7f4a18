"""Checks any of the files that people edit, each with the loader that a run would use."""

from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec

from qmeval.campaign.cases.loading import CaseFile, read_case
from qmeval.campaign.cases.sources import BUILTIN, FOLDERS
from qmeval.campaign.cases.suites import core_ids, problems_of, suite_path, yaml_files
from qmeval.campaign.planning.candidates import read_candidates
from qmeval.errors import InputError
from qmeval.files.document import kind_of
from qmeval.files.problems import Problem, ProblemsError, has_errors, in_order
from qmeval.prices.price_list import load_prices


class CheckedFile(msgspec.Struct, frozen=True):
    file: str
    kind: str


class Validation(msgspec.Struct, frozen=True):
    valid: bool
    files: tuple[CheckedFile, ...]
    problems: tuple[Problem, ...]


def validate_files(typed: Sequence[str]) -> Validation:
    paths, problems = _find(typed)
    cases: list[CaseFile] = []
    by_kind: dict[str, list[Path]] = {}
    for path in paths:
        if path.name.startswith(".env") or path.suffix == ".env":
            kind = "settings"
        else:
            file = read_case(path)
            kind = kind_of(file.document) if file.document else "case"
            cases += [file] if kind == "case" else []
        by_kind.setdefault(kind, []).append(path)
    problems += [*problems_of(cases), *_shadowed_core_ids(cases)]
    for kind, found in by_kind.items():
        # Questions are read together, so that an id used twice is seen.
        for group in [] if kind == "case" else [found] if kind == "questions" else [[path] for path in found]:
            problems += _problems_from(_LOADERS[kind], group)
    files = tuple(CheckedFile(str(path), kind) for kind, found in by_kind.items() for path in found)
    return Validation(not has_errors(problems), files, in_order(problems))


def _find(typed: Sequence[str]) -> tuple[list[Path], list[Problem]]:
    paths: dict[Path, Path] = {}
    problems = []
    for each in typed:
        found = yaml_files(suite_path(each) if each in FOLDERS else Path(each).expanduser())
        if not found:
            problems.append(Problem(each, None, "The folder has no YAML file.", "Name a file that ends in .yaml."))
        paths = {path.resolve(): path for path in found} | paths
    return sorted(paths.values()), problems


def _shadowed_core_ids(cases: list[CaseFile]) -> list[Problem]:
    """Only a warning, since such a file is how a core case's checks are mended."""
    advice = "Give it another id, unless it is a copy, with `layer: core`, that is meant to replace that case."
    return [
        file.document.problem(["id"], f"Duplicate id `{file.id}`: it is also a core case.", advice, warning=True)
        for file in cases
        if file.document and file.id in core_ids() and not file.path.resolve().is_relative_to(BUILTIN)
    ]


def _problems_from(load: Callable[[list[Path]], object], paths: list[Path]) -> Sequence[Problem]:
    try:
        load(paths)
    except ProblemsError as error:
        return error.problems
    except InputError as error:
        return [Problem(str(paths[0]), None, str(error))]
    return ()


def _candidates(paths: list[Path]) -> object:
    return read_candidates(paths[0])


def _prices(paths: list[Path]) -> object:
    return load_prices(paths[0])


def _questions(paths: list[Path]) -> object:
    from qmeval.versus.questions.loading import load_questions

    return load_questions(paths)


def _watch(paths: list[Path]) -> object:
    from qmeval.watches.selection import check_watch_file
    from qmeval.watches.watch_list import read_scan_watches

    for watch in read_scan_watches(paths[0]):
        from resources.qm.traffic.scanner import checked_scopes

        checked_scopes(watch.scopes, dms=watch.dms)
    return check_watch_file(paths[0])


def _settings(paths: list[Path]) -> object:
    from resources.settings import settings_from_file

    return settings_from_file(paths[0])


_LOADERS: dict[str, Callable[[list[Path]], object]] = {
    "candidates": _candidates,
    "prices": _prices,
    "questions": _questions,
    "settings": _settings,
    "watch": _watch,
}
