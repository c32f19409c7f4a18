"""A user's own checks: the `Check` classes in a `checks.py` beside the case file."""

import hashlib
import inspect
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from types import ModuleType

from qmeval.campaign.checks.catalogue import RESERVED
from qmeval.campaign.checks.check import Check
from qmeval.files.problems import Problem, ProblemsError
from qmeval.files.python_file import failing_line, run_python
from qmeval.files.text import read_text

FILE_NAME = "checks.py"


@dataclass(frozen=True)
class PluginSource:
    """The code as it is now, not yet run. It keys the caches, so an edit is seen at once and in any process."""

    path: Path
    code: str = ""
    refusal: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class Plugin:
    hash: str = ""
    checks: Mapping[str, type[Check]] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()


def find_plugin(case_path: Path, results: Path | None) -> PluginSource | None:
    path = Path(os.path.realpath(case_path)).with_name(FILE_NAME)
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises under a folder that we may not enter.
        return None
    if _in_results(path, results) or _in_results(path.resolve(), results):
        message = "This plugin is inside a results folder, where code is never run."
        return PluginSource(path, refusal=(Problem(str(path), None, message, "Keep the suite somewhere else."),))
    try:
        return PluginSource(path, read_text(path))
    except ProblemsError as error:
        return PluginSource(path, refusal=error.problems)


def _in_results(path: Path, results: Path | None) -> bool:
    if results is not None and path.is_relative_to(results.resolve()):
        return True
    return any((folder / "plan.json").exists() and (folder / "traces.jsonl").exists() for folder in path.parents)


@lru_cache(maxsize=64)
def run_plugin(source: PluginSource) -> Plugin:
    if source.refusal:
        return Plugin(problems=source.refusal)
    digest = hashlib.sha256(source.code.encode()).hexdigest()
    try:
        module = run_python(source.path, source.code)
        classes = [each for each in vars(module).values() if _is_own_check(each, module)]
        for each in classes:
            each.model_rebuild()
    except (Exception, SystemExit) as error:
        message = f"The plugin cannot be loaded: {type(error).__name__}: {str(error).partition(chr(10))[0]}."
        return Plugin(problems=(Problem(str(source.path), failing_line(error, source.path), message, "Mend it."),))
    return _catalogue(source, digest, list(dict.fromkeys(classes)))


def _is_own_check(value: object, module: ModuleType) -> bool:
    return isinstance(value, type) and issubclass(value, Check) and value.__module__ == module.__name__


def _catalogue(source: PluginSource, digest: str, classes: list[type[Check]]) -> Plugin:
    checks: dict[str, type[Check]] = {}
    problems = []
    for each in classes:
        name = vars(each).get("name")
        if name is None and any(other is not each and issubclass(other, each) for other in classes):
            continue
        if not isinstance(name, str):
            words = f"`{each.__name__}` has no name.", 'Give it a line like `name = "my_check"`, with no annotation.'
        elif name in RESERVED or name in checks:
            words = f"There is already a check named `{name}`.", f"Give `{each.__name__}` another name."
        elif inspect.isabstract(each):
            words = f"`{each.__name__}` has no `evaluate` method.", "Add `def evaluate(self, probes)`."
        else:
            checks[name] = each
            continue
        line = source.code.partition(f"class {each.__name__}(")[0].count("\n") + 1
        problems.append(Problem(str(source.path), line, *words))
    return Plugin(digest, checks, tuple(problems))
