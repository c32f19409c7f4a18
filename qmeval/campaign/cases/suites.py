"""Finding case files, and choosing among them by `--suite` and `--case`."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.cases.loading import CaseFile, load_case, read_case
from qmeval.campaign.cases.sources import BUILTIN, FOLDERS, path_of
from qmeval.errors import InputError
from qmeval.files.document import Document, kind_of
from qmeval.files.problems import Problem, did_you_mean, raise_errors


def _builtin_paths(*folders: str) -> dict[str, Path]:
    return {path.stem: path for folder in folders for path in sorted((BUILTIN / folder).glob("*.yaml"))}


def core_ids() -> tuple[str, ...]:
    return tuple(_builtin_paths("core"))


def builtin_case(case_id: str) -> LoadedCase:
    return select_cases([case_id])[0]


def suite_path(typed: str | Path) -> Path:
    """An absolute path. A built-in folder is named by its name, unless the working folder has cases under it."""
    path = Path(typed).expanduser()
    if str(typed) in FOLDERS and not (path.exists() and yaml_files(path)):
        return BUILTIN / str(typed)
    if not str(typed) or not os.path.exists(path):  # noqa: PTH110 - Path.exists raises where we may not look.
        raise InputError(f"There is no file or folder {str(typed)!r}. Name one of yours, or {' or '.join(FOLDERS)}.")
    return path.resolve()


def yaml_files(path: Path) -> list[Path]:
    """The file itself, or the YAML files in and under a folder, hidden ones aside."""
    if not path.is_dir():
        return [path]
    found: list[Path] = []
    for folder, inner, names in os.walk(path, onerror=_refuse_unreadable):
        inner[:] = [name for name in inner if not name.startswith(".") and name != "__pycache__"]
        found += [Path(folder, name) for name in names if name[0] != "." and name.lower().endswith((".yaml", ".yml"))]
    return sorted(found)


def _refuse_unreadable(error: OSError) -> None:
    raise InputError(f"Cannot list {error.filename}: {error.strerror}. Mend its permissions, or name the files.")


def read_suites(suites: Iterable[str | Path], results: Path | None = None) -> list[CaseFile]:
    """Each case file once, however often it is named. A folder may also hold prices, candidates and the like."""
    files: dict[Path, CaseFile] = {}
    for suite in map(suite_path, suites):
        read = [read_case(path, results) for path in yaml_files(suite)]
        cases = [file for file in read if not file.document or kind_of(file.document) == "case"]
        if not cases:
            raise InputError(f"There is no case in {suite}. A case is a .yaml file with an id and an instruction.")
        files |= {file.path.resolve(): file for file in cases}
    return list(files.values())


def problems_of(files: Sequence[CaseFile]) -> list[Problem]:
    """Each file's own problems, and the ids that are used twice."""
    problems = [problem for file in files for problem in file.problems]
    first: dict[str, Document] = {}
    for file in files:
        if file.id and file.document and (other := first.setdefault(file.id, file.document)) is not file.document:
            builtin = other.path.is_relative_to(BUILTIN)
            owner = "a built-in case that runs with it" if builtin else f"{other.path}:{other.line(['id'])}"
            advice = f"Give it another id{', or run it alone with --case' if builtin else ''}."
            problems.append(file.document.problem(["id"], f"Duplicate id `{file.id}`: it is also {owner}.", advice))
    return problems


def replaces_core(loaded: LoadedCase) -> bool:
    """A copy of a core case says `layer: core`. A case that merely has such an id must not push the core one out."""
    is_own = not path_of(loaded.revision.source).is_relative_to(BUILTIN)
    return is_own and loaded.case.layer == "core" and loaded.case.id in core_ids()


def select_cases(
    ids: Sequence[str] = (), suites: Sequence[str | Path] = (), results: Path | None = None
) -> list[LoadedCase]:
    """The cases with these ids, a suite's before a built-in one. With no ids, the core cases and all of the suites'."""
    if not ids:
        files = read_suites([BUILTIN / "core", *suites], results)
        copied = {file.id for file in files if file.loaded and replaces_core(file.loaded)}
        files = [file for file in files if not (file.id in copied and file.path.is_relative_to(BUILTIN))]
        raise_errors(problems_of(files))
        return [file.loaded for file in files if file.loaded]
    files = read_suites(suites, results)
    raise_errors(problems_of(files))
    own = {file.loaded.case.id: file.loaded for file in files if file.loaded}
    builtin = _builtin_paths(*FOLDERS)
    if unknown := [each for each in ids if each not in own and each not in builtin]:
        raise InputError("\n".join(_unknown(each, [*own, *builtin]) for each in unknown))
    return [own.get(each) or load_case(builtin[each]) for each in dict.fromkeys(ids)]


def _unknown(case_id: str, known: list[str]) -> str:
    if case_id.lower().endswith((".yaml", ".yml")):
        return f"Unknown case `{case_id}`. --case takes an id: name a file with --suite."
    return f"Unknown case `{case_id}`. {did_you_mean(case_id, known)} A case of your own also needs --suite."
