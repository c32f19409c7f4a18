"""The checks that a case's two lists name, built from their arguments."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from qmeval.campaign.cases.plugins import FILE_NAME, PluginSource, run_plugin
from qmeval.campaign.cases.short_forms import check_spec
from qmeval.campaign.cases.values import texts
from qmeval.campaign.checks.catalogue import CHECKS
from qmeval.campaign.checks.check import Check
from qmeval.files.document import Document, Place
from qmeval.files.explanations import explain
from qmeval.files.forms import as_list
from qmeval.files.problems import Problem, closest, did_you_mean

LISTS = ("must_happen", "must_not_happen")
MAX_CHECKS = 100
_MAY_BE_EMPTY = ("equals", "arguments")


@dataclass(frozen=True)
class Listed:
    place: Place
    check: Check


@dataclass
class CheckLists:
    must_happen: list[Listed] = field(default_factory=list)
    must_not_happen: list[Listed] = field(default_factory=list)
    plugin_hash: str = ""
    """Empty unless one of the checks is the plugin's, so that other cases in its folder never go stale with it."""
    problems: list[Problem] = field(default_factory=list)


def build_checks(document: Document, plugin: PluginSource | None) -> CheckLists:
    """Reads the document and not a `Case`, so that a mistake elsewhere in the file hides none here."""
    lists = CheckLists()
    for key in LISTS:
        items = as_list(document.data.get(key))
        if len(items) > MAX_CHECKS:
            message = f"`{key}` is over the limit of {MAX_CHECKS} checks."
            lists.problems.append(document.problem((key,), message, "Split the case."))
            continue
        for index, item in enumerate(items):
            try:
                ((name, arguments),) = check_spec(item).items()
            except ValueError:
                continue  # The case's own model reports it.
            place: Place = (key, index, name)
            kind = CHECKS.get(name) or _from_plugin(document, place, plugin, lists)
            if kind and (check := _build(document, place, kind, arguments, lists.problems)):
                getattr(lists, key).append(Listed(place, check))
    return lists


def _from_plugin(
    document: Document, place: Place, source: PluginSource | None, lists: CheckLists
) -> type[Check] | None:
    name, own = str(place[-1]), {}
    if source:
        plugin = run_plugin(source)
        lists.plugin_hash, own = plugin.hash, dict(plugin.checks)
        lists.problems += plugin.problems
        if plugin.problems or name in own:
            return own.get(name)
    advice = did_you_mean(name, [*CHECKS, *own])
    if not closest(name, [*CHECKS, *own]):
        advice += f" A check of your own goes in {FILE_NAME}, beside this file."
    lists.problems.append(document.problem(place, f"Unknown check `{name}`.", advice))
    return None


def _build(
    document: Document, place: Place, kind: type[Check], arguments: dict[str, Any], problems: list[Problem]
) -> Check | None:
    empty = [key for key, value in arguments.items() if key in kind.model_fields and _is_empty(key, value)]
    if kind.name in CHECKS and empty:
        advice = "Empty text matches anything: give it a value, or remove it."
        problems += [document.problem((*place, key), f"`{key}` of `{kind.name}` is empty.", advice) for key in empty]
    else:
        empty = []
    try:
        check = kind.model_validate(arguments)
    except ValidationError as error:
        problems += explain(document, kind, error, place, skip=empty)
        return None
    except Exception as error:
        message = f"`{kind.name}` raised {type(error).__name__} on these arguments: {error}."
        problems.append(document.problem(place, message, "Mend the check or its arguments."))
        return None
    return None if empty else check


def _is_empty(key: str, value: Any) -> bool:
    if key in _MAY_BE_EMPTY:
        return False
    return value is None or value == [] or any(not text.strip() for _, text in texts(value))
