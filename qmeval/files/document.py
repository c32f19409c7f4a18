"""A YAML file's values, the line that each is on, and the kind of file that it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from qmeval.files.problems import Problem

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


@dataclass(frozen=True)
class Document:
    path: Path
    data: Any
    lines: Mapping[Place, int]
    problems: tuple[Problem, ...] = ()
    """Errors that did not stop the reading, such as a key given twice."""

    def locate(self, place: Sequence[str | int]) -> Place:
        """The nearest place that the file has. Short forms leave steps out, and pydantic adds some of its own."""
        found: Place = ()
        for step in place:
            if (*found, step) in self.lines:
                found = (*found, step)
        return found

    def line(self, place: Sequence[str | int]) -> int:
        return self.lines.get(self.locate(place), 1)

    def problem(
        self, place: Sequence[str | int], message: str, suggestion: str = "", *, warning: bool = False
    ) -> Problem:
        return Problem(str(self.path), self.line(place), message, suggestion, warning)


Kind = Literal["case", "candidates", "prices", "questions", "watch"]

_KEYS: dict[Kind, set[str]] = {
    "case": {"instruction", "must_happen", "must_not_happen"},
    "questions": {"kind", "prompt", "rule", "rule_function"},
    "prices": {"prices"},
    "candidates": {"candidates"},
    "watch": {"watches", "scans"},
}


def kind_of(document: Document) -> Kind:
    """By its keys, or by its name where those are misspelt. Anything else is taken for a case."""
    keys = set(document.data) if isinstance(document.data, dict) else set()
    by_keys = (kind for kind, marks in _KEYS.items() if marks & keys)
    by_name = (kind for kind in _KEYS if document.path.stem.lower().startswith(kind) and "id" not in keys)
    return next(by_keys, None) or next(by_name, "case")
