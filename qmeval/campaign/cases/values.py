"""The values that a case's texts may name, and where it names them."""

from collections.abc import Iterator
from typing import Any

from qmeval.campaign.cases.case import Case
from qmeval.files.document import Place
from qmeval.files.placeholders import placeholders

GIVEN = ("scope", "channel", "actor", "trial", "recipient")
"""What every trial has, beside the case's own fresh values."""

TEMPLATED = ("initial_state", "instruction", "control", "must_happen", "must_not_happen", "observe", "cleanup")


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
