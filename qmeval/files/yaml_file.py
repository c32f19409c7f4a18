"""The one way to read a YAML file that people edit."""

import re
import warnings
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLWarning
from ruamel.yaml.reader import ReaderError

from qmeval.files.document import Document
from qmeval.files.explanations import explain
from qmeval.files.problems import Problem, ProblemsError
from qmeval.files.text import read_text
from qmeval.files.yaml_tree import Tree

MAX_BYTES = 512 * 1024

M = TypeVar("M", bound=BaseModel)

_SYNTAX_ADVICE = (
    (r"^\s*```", "Remove the Markdown fence around it."),
    (r"^ *\t", "Indent with spaces, not tabs."),
    (r"[“”‘’]", "If the curly quotes are meant as quotes, type straight ones."),
    (r"^[\s-]*\w+：", "Type the colon after a key as `: `, not the full-width `：`."),
    (r"^[\s-]*\w+:[^\s/]", "Put a space after the colon."),
    (r'"[^"]*\\[^"nt]', "A backslash is special in double quotes: use single quotes."),
    (r"(: |- )\{[\w.]+\}", "Put text that starts with a {value} in double quotes."),
    (r"(: |- )[*&@%`]", "Put text that starts with a symbol in double quotes."),
    (r"^[\s-]*\w+: [^\"'{\[].*: ", "Put text that holds `: ` in double quotes."),
    (r"[{\[][^\"']*\{[\w.]+\}", "Put text that holds a {value} in double quotes."),
    (r"\t", "Use spaces, not tabs."),
)


def load_model(path: Path, model: type[M]) -> M:
    """Raises `ProblemsError` with everything that is wrong. Scalars reach the model as text, or None when empty."""
    value, problems = parse(read_yaml(path), model)
    if value is None:
        raise ProblemsError(problems)
    return value


def parse(document: Document, model: type[M]) -> tuple[M | None, list[Problem]]:
    """The model, or None and why not."""
    try:
        value = model.model_validate(document.data)
    except ValidationError as error:
        return None, [*document.problems, *explain(document, model, error)]
    return (None if document.problems else value), list(document.problems)


def read_yaml(path: Path) -> Document:
    return parse_yaml(read_text(path, max_bytes=MAX_BYTES), path)


def parse_yaml(text: str, path: Path) -> Document:
    # Text copied from a web page is indented with no-break spaces, which YAML would take as part of the key.
    text = re.sub(r"(?m)^[ \xa0]*(?:-[ \xa0]+)?(?:[\w-]+:[ \xa0]+)?", lambda lead: lead[0].replace("\xa0", " "), text)
    text = re.sub(r"(?m)^[ \t]+$", "", text)
    try:
        with warnings.catch_warnings(action="ignore", category=YAMLWarning):
            document = Tree(path, iter(YAML(typ="base", pure=True).parse(text))).document()
    except MarkedYAMLError as error:
        raise ProblemsError([_syntax_problem(error, text, path)]) from None
    except ReaderError as error:
        line, message = text.count("\n", 0, error.position) + 1, f"U+{error.character:04X} is a control character."
        raise ProblemsError([Problem(str(path), line, message, "Remove it.")]) from None
    except (AssertionError, ValueError, OverflowError) as error:
        # The parser lets these through for a `%YAML` version or an escape that is out of range.
        raise ProblemsError([Problem(str(path), None, f"This is not valid YAML: {error}.", "Remove that.")]) from None
    if document.data is None:
        raise ProblemsError([Problem(str(path), 1, "The file is empty.", "Fill it in, or remove it.")])
    return document


def _syntax_problem(error: MarkedYAMLError, text: str, path: Path) -> Problem:
    lines = text.split("\n")
    # An unclosed quote or bracket is noticed far below the line that opened it.
    opened = error.context_mark if error.context and "block" not in error.context else None
    marks = [mark.line for mark in (opened, error.problem_mark) if mark is not None] or [0]
    message = f"This is not valid YAML: {error.problem or error.context}."
    for number in (*marks, max(marks[-1] - 1, 0)):
        for pattern, advice in _SYNTAX_ADVICE:
            if number < len(lines) and re.search(pattern, lines[number][:500]):
                return Problem(str(path), number + 1, message, advice)
    return Problem(str(path), marks[0] + 1, message, "Check the indentation, quotes and brackets here and just above.")
