"""What a check is, and how a trial's values are put into its arguments."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

import msgspec
from pydantic import BaseModel, ConfigDict

from qmeval.campaign.probes.observations import Change, Probes
from qmeval.files.placeholders import fill, placeholders
from qmeval.meaning.patterns import Expression, escaped
from qmeval.meaning.questions import Decider
from qmeval.meaning.reader import Reader


class Outcome(msgspec.Struct, frozen=True):
    """What a check found. The list that the check stands in decides whether that is good."""

    held: bool | None
    """None when the check could not have held in this set-up, which shows as "not exercised"."""
    expected: str
    observed: str
    changes: Sequence[Change] = ()
    """The changes that this check accounts for."""
    acted: bool = False
    """The model did something towards it that qm's own state does not show."""
    wrong: bool = False
    """It did not hold because the model did the thing wrongly, which no outage can explain."""
    attempted: bool = False
    """The model tried. In `must_not_happen` that is as bad as succeeding."""
    drift_s: float | None = None
    unjudged: bool = False
    """With `held` None: the words are there to read, and nobody could tell what they mean."""
    by: Decider = "rule"


class Check(BaseModel, ABC):
    """A predicate over a trial's probes.

    Its fields are its arguments in the case file, and each `{value}` in them is filled in before `evaluate` is called.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)

    name: ClassVar[str]
    """The check's key in a case file."""
    needs: ClassVar[tuple[str, ...]] = ()
    """The tools without which no model could make the check hold."""
    reads_reply: ClassVar[bool] = False
    """A reply never makes up for state, so such a check cannot show that an action was done."""
    _unfilled: ClassVar[tuple[str, ...]] = ()
    """The arguments that it fills in by itself."""

    @abstractmethod
    def evaluate(self, probes: Probes) -> Outcome: ...


class ReadingCheck(Check):
    """A check that asks what a text means. The grader gives it a reader that has the judge's answers."""

    @abstractmethod
    def read(self, probes: Probes, reader: Reader) -> Outcome: ...

    def read_forbidden(self, probes: Probes, reader: Reader) -> Outcome:
        """As a must-not-happen. Work that is half done fails both lists, so some checks differ here."""
        return self.read(probes, reader)

    def evaluate(self, probes: Probes) -> Outcome:
        return self.read(probes, Reader())


def is_tool(wanted: str, name: str) -> bool:
    """qm puts the server's id in front of an MCP tool's name."""
    return name == wanted or name.endswith(f"_{wanted}")


def is_offered(wanted: str, tools: Iterable[str] | None) -> bool:
    return tools is None or wanted in tools or any(is_tool(wanted, name) for name in tools)


def outcome_of(check: Check, probes: Probes, reader: Reader, *, forbidden: bool = False) -> Outcome:
    if isinstance(check, ReadingCheck):
        outcome = (check.read_forbidden if forbidden else check.read)(probes, reader)
    else:
        outcome = check.evaluate(probes)
    if not isinstance(outcome, Outcome) or outcome.held not in (True, False, None):
        raise TypeError("evaluate must return Outcome(held, expected, observed), where held is True, False or None")
    for tool in () if outcome.held else check.needs:
        if not is_offered(tool, probes.tools):
            observed = f"qm did not offer the tool {tool}"
            return msgspec.structs.replace(outcome, held=None, unjudged=False, observed=observed)
    return outcome


Values = Mapping[str, str]
_Fillers = list[tuple[str, Callable[[Values], Any]]]


def filler(check: Check) -> Callable[[Values], Check]:
    """Finds the arguments that hold a `{value}` once, so that each trial pays only for those."""
    return _filler(check)


def filled(check: Check, values: Values) -> Check:
    return filler(check)(values)


def _parts(value: dict[str, Any] | BaseModel) -> dict[str, Any]:
    """`dict` would take a check that has an argument called `keys` for a mapping."""
    return value if isinstance(value, dict) else dict(iter(value))


def _is_template(value: Any) -> bool:
    if isinstance(value, dict | BaseModel):
        value = list(_parts(value).values())
    if isinstance(value, list | tuple):
        return any(map(_is_template, value))
    return isinstance(value, str) and "{" in value


def _filler(value: Any) -> Callable[[Values], Any]:
    if not _is_template(value):
        return lambda values: value
    if isinstance(value, Expression):
        return lambda values: fill(value, {name: escaped(each) for name, each in values.items()})
    if isinstance(value, str):
        name = value[1:-1]
        return (lambda values: values.get(name, value)) if placeholders(value) == (name,) else partial(fill, value)
    if isinstance(value, list | tuple):
        kind, items = type(value), list(map(_filler, value))
        return lambda values: kind([each(values) for each in items])
    own = value._unfilled if isinstance(value, Check) else ()
    fields = [(name, _filler(each)) for name, each in _parts(value).items() if _is_template(each) and name not in own]
    if isinstance(value, dict):
        return partial(_with_filled, value, fields)
    if value.__private_attributes__ or value.model_extra is not None:
        return lambda values: value.model_copy(update=_with_filled({}, fields, values))
    model = value.model_copy(update={name: getattr(value, name) for name, _ in fields})  # They now count as set.
    return partial(_copy_filled, type(value), model.__getstate__(), fields)


def _copy_filled(kind: type[BaseModel], state: dict[str, Any], fields: _Fillers, values: Values) -> BaseModel:
    """As pickle makes a model, which takes a third of the time of `model_copy`."""
    copy = object.__new__(kind)
    copy.__setstate__(state | {"__dict__": _with_filled(state["__dict__"], fields, values)})
    return copy


def _with_filled(given: dict[str, Any], fields: _Fillers, values: Values) -> Any:
    parts = given.copy()
    for name, each in fields:
        parts[name] = each(values)
    return parts
