"""The values that a case's texts may name. Fresh ones are new in every trial, so no effect can be a leftover."""

import random
import string
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from qmeval.campaign.cases.case import Case, FreshKind
from qmeval.files.document import Place
from qmeval.files.placeholders import placeholders

_TREES = (
    "Acacia Alder Aspen Bamboo Banyan Beech Birch Cedar Cherry Cypress Ebony Ginkgo Hazel Hickory Holly Juniper "
    "Larch Laurel Linden Magnolia Maple Myrtle Olive Pecan Poplar Redwood Rowan Sequoia Spruce Teak Walnut Willow"
)
_QUEUES = "APP BUG CRM DEV DOC ENG FIN INC LAB MKT OPS ORD PLT REQ SUP WEB"


def _word(draw: random.Random, syllables: int) -> str:
    return "".join(draw.choice("bdfgklmnprstvz") + draw.choice("aeiou") for _ in range(syllables))


def _password(draw: random.Random) -> str:
    start = [draw.choice(kind) for kind in (string.ascii_uppercase, string.ascii_lowercase, string.digits, "!")]
    return "".join(start + draw.choices(string.ascii_letters + string.digits, k=10))


_MAKERS: dict[FreshKind, Callable[[random.Random], str]] = {
    "room": lambda draw: f"{draw.choice(_TREES.split())}-{draw.randrange(10_000, 100_000)}",
    "ticket": lambda draw: f"{draw.choice(_QUEUES.split())}-{draw.randrange(100_000, 1_000_000)}",
    "name": lambda draw: f"{_word(draw, 3)} {_word(draw, 3)}".title(),
    "number": lambda draw: str(draw.randrange(1_000_000, 10_000_000)),
    "word": lambda draw: _word(draw, 4),
    "password": _password,
}


def fresh_values(kinds: Mapping[str, FreshKind], seed: str | int | None = None) -> dict[str, str]:
    """A different value for each name. The same seed gives the same values, and None gives new ones."""
    draw = random.Random(seed)
    values: dict[str, str] = {}
    for name in sorted(kinds):
        while (value := _MAKERS[kinds[name]](draw)) in values.values():
            pass
        values[name] = value
    return values


GIVEN = ("scope", "channel", "actor", "trial", "recipient")
"""What every trial has, beside the case's own fresh values."""

TEMPLATED = (
    "history",
    "initial_state",
    "instruction",
    "control",
    "must_happen",
    "must_not_happen",
    "observe",
    "cleanup",
)


def texts(data: Any, place: Place = ()) -> Iterator[tuple[Place, str]]:
    if isinstance(data, str):
        yield place, data
    elif isinstance(data, dict | list | tuple):
        for step, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from texts(item, (*place, step))


def names_in(data: Any) -> frozenset[str]:
    return frozenset(name for _, text in texts(data) for name in placeholders(text))


def names_used(case: Case) -> frozenset[str]:
    return names_in(case.model_dump(include=set(TEMPLATED)))
