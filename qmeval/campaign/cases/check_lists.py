"""The checks that a case's lists name, those of single turns too, built from their arguments."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from pydantic import ValidationError

from qmeval.campaign.cases.plugins import FILE_NAME, PluginSource, run_plugin
from qmeval.campaign.cases.short_forms import check_spec, typed_turns
from qmeval.campaign.cases.values import texts
from qmeval.campaign.checks.any_of import AnyOf
from qmeval.campaign.checks.catalogue import CHECKS, RESERVED
from qmeval.campaign.checks.check import Check
from qmeval.campaign.checks.observed import Observed
from qmeval.campaign.checks.other_changes import OtherChanges
from qmeval.files.document import Document, Place
from qmeval.files.explanations import explain
from qmeval.files.forms import as_list
from qmeval.files.placeholders import fill_all, write_in
from qmeval.files.problems import Problem, closest, did_you_mean
from qmeval.meaning.patterns import escaped

ListName = Literal["must_happen", "must_not_happen"]
LISTS: tuple[ListName, ...] = ("must_happen", "must_not_happen")
MAX_CHECKS = 100
_MAY_BE_EMPTY = ("equals", "arguments")


@dataclass(frozen=True)
class Listed:
    place: Place
    check: Check
    under: ListName
    lang: str | None = None
    turn: int | None = None
    """Counted from 1. With `lang`, for a check on that turn alone."""
    parts: tuple["Listed", ...] = ()
    """Those of an `any_of`."""

    @property
    def opened(self) -> tuple["Listed", ...]:
        return self.parts or (self,)

    @property
    def wanted(self) -> bool:
        return self.under == "must_happen"


@dataclass
class CheckLists:
    listed: list[Listed] = field(default_factory=list)
    """An `any_of` that must not happen is here as its parts, since none of them may."""
    plugin_hash: str = ""
    """Empty unless one of the checks is the plugin's, so that other cases in its folder never go stale with it."""
    problems: list[Problem] = field(default_factory=list)

    @property
    def must_happen(self) -> list[Listed]:
        return [each for each in self.listed if each.wanted]

    @property
    def must_not_happen(self) -> list[Listed]:
        return [each for each in self.listed if not each.wanted]


def build_checks(document: Document, plugin: PluginSource | None, row: Mapping[str, str] | None = None) -> CheckLists:
    """Reads the document and not a `Case`, so that a mistake elsewhere in the file hides none here.

    A row's cells are written into the arguments first, so any argument may come from a column.
    """
    builder = _Builder(document, plugin, row or {}, CheckLists())
    for at, lang, turn, holder in [((), None, None, document.data), *typed_turns(document.data)]:
        for key in LISTS:
            for each in builder.checks((*at, key), key, holder.get(key)):
                parts = tuple(replace(part, lang=lang, turn=turn) for part in each.parts)
                placed = replace(each, lang=lang, turn=turn, parts=parts)
                builder.lists.listed += (placed,) if placed.wanted else placed.opened
                for part in placed.opened if turn else ():
                    if isinstance(part.check, Observed):
                        message = "`observe` is read before and after the trial, and not between its turns."
                        builder.refuse(part.place, message, "Move this check to the case's own list.")
    return builder.lists


@dataclass(frozen=True)
class _Builder:
    document: Document
    plugin: PluginSource | None
    row: Mapping[str, str]
    lists: CheckLists

    def refuse(self, place: Place, message: str, suggestion: str) -> None:
        self.lists.problems.append(self.document.problem(place, message, suggestion))

    def checks(self, at: Place, key: ListName, typed: Any, *, nested: bool = False) -> Iterator[Listed]:
        if len(items := as_list(typed)) > MAX_CHECKS:
            self.refuse(at, f"`{at[-1]}` is over the limit of {MAX_CHECKS} checks.", "Split the case.")
            return
        for index, item in enumerate(items):
            try:
                ((name, arguments),) = check_spec(item).items()
            except ValueError as error:
                if nested:  # The case's own model reports the others.
                    self.refuse((*at, index), str(error), "")
                continue
            place: Place = (*at, index, name)
            if (kind := self._kind(place, name)) is AnyOf:
                yield from self._any_of(place, key, arguments)
            elif kind and (check := self._build(place, kind, self._with_row(kind, arguments))):
                yield Listed(place, check, key)

    def _any_of(self, place: Place, key: ListName, arguments: dict[str, Any]) -> Iterator[Listed]:
        if list(arguments) != ["checks"] or not arguments["checks"]:
            self.refuse(place, "`any_of` takes a list of checks.", "Start each on a line of its own, with `- `.")
            return
        parts = tuple(
            part for each in self.checks(place, key, arguments["checks"], nested=True) for part in each.opened
        )
        for each in (each for each in parts if isinstance(each.check, OtherChanges)):
            self.refuse(each.place, "`other_changes` looks at what all other checks leave.", "Take it out of `any_of`.")
        if parts:
            yield Listed(place, AnyOf(checks=tuple(each.check for each in parts)), key, parts=parts)

    def _kind(self, place: Place, name: str) -> type[Check] | None:
        """A plugin is run only for a name that may be its own."""
        source, own = self.plugin, {}
        if name in CHECKS and (name in RESERVED or not source or name not in source.code):
            return CHECKS[name]
        if source:
            plugin = run_plugin(source)
            own = dict(plugin.checks)
            if name not in CHECKS or name in own or plugin.problems:
                self.lists.plugin_hash = plugin.hash
                self.lists.problems += plugin.problems
            if plugin.problems or name in own:
                return own.get(name)
        if name not in CHECKS:
            advice = did_you_mean(name, [*CHECKS, *own])
            if not closest(name, [*CHECKS, *own]):
                advice += f" A check of your own goes in {FILE_NAME}, beside this file."
            self.refuse(place, f"Unknown check `{name}`.", advice)
        return CHECKS.get(name)

    def _with_row(self, kind: type[Check], arguments: dict[str, Any]) -> dict[str, Any]:
        if not self.row:
            return arguments
        written: dict[str, Any] = fill_all(arguments, self.row, write_in)
        if CHECKS.get(kind.name) is kind and isinstance(expression := arguments.get("matches"), str):
            written["matches"] = write_in(expression, {name: escaped(cell) for name, cell in self.row.items()})
        return written

    def _build(self, place: Place, kind: type[Check], arguments: dict[str, Any]) -> Check | None:
        own = kind.model_fields if CHECKS.get(kind.name) is kind else ()
        empty = [key for key, value in arguments.items() if key in own and _is_empty(key, value)]
        for key in empty:
            advice = "Empty text matches anything: give it a value, or remove it."
            self.refuse((*place, key), f"`{key}` of `{kind.name}` is empty.", advice)
        try:
            check = kind.model_validate(arguments)
        except ValidationError as error:
            self.lists.problems += explain(self.document, kind, error, place, skip=empty)
            return None
        except Exception as error:
            message = f"`{kind.name}` raised {type(error).__name__} on these arguments: {error}."
            self.refuse(place, message, "Mend the check or its arguments.")
            return None
        return None if empty else check


def _is_empty(key: str, value: Any) -> bool:
    if key in _MAY_BE_EMPTY:
        return False
    return value is None or value == [] or any(not text.strip() for _, text in texts(value))
