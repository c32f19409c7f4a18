"""A YAML file's values, and the line that each is on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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
