"""The files that a case names: its rows and its attachments. Their text becomes part of the case, and is stored."""

import copy
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from qmeval.campaign.cases.case import MAX_ATTACHMENT_BYTES
from qmeval.campaign.cases.rows import read_rows
from qmeval.campaign.cases.short_forms import typed_turns
from qmeval.campaign.cases.values import GIVEN, TEMPLATED, names_in
from qmeval.files.document import Document, Place
from qmeval.files.forms import as_list
from qmeval.files.placeholders import SETTING, literal
from qmeval.files.problems import Problem, ProblemsError
from qmeval.files.text import read_text
from qmeval.files.yaml_file import MAX_BYTES


@dataclass(frozen=True)
class NamedFile:
    """As it is now. It keys the cache of cases, so an edit is seen at once."""

    place: Place
    path: Path
    text: str = ""
    problems: tuple[Problem, ...] = ()
    gone: bool = False


def file_names(data: Any) -> Iterator[tuple[Place, str]]:
    if not isinstance(data, dict):
        return
    if isinstance(data.get("rows"), str):
        yield ("rows",), data["rows"]
    for place, _, _, turn in (*typed_turns(data), *typed_turns(data, control=True)):
        for index, each in enumerate(as_list(turn.get("attach"))):
            if isinstance(each, str):
                yield (*place, "attach", index), each


def read_named_file(document: Document, place: Place, name: str) -> NamedFile:
    folder = Path(os.path.realpath(document.path)).parent
    path, is_rows = Path(os.path.realpath(folder / name)), place == ("rows",)
    # An attachment goes to the provider whole, so a case from elsewhere must not be able to name a file of secrets.
    if not is_rows and (not path.is_relative_to(folder) or path.name.startswith(".") or path.suffix == ".env"):
        message = f"`{name}` is hidden, a settings file, or outside the case's folder."
        return NamedFile(place, path, problems=(document.problem(place, message, "Put a copy beside the case."),))
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises under a folder that we may not enter.
        problem = document.problem(place, f"There is no file {path}.", "Name it from the case's own folder.")
        return NamedFile(place, path, problems=(problem,), gone=True)
    try:
        return NamedFile(place, path, read_text(path, max_bytes=MAX_BYTES if is_rows else MAX_ATTACHMENT_BYTES))
    except ProblemsError as error:
        return NamedFile(place, path, problems=error.problems)


def with_files(
    document: Document, files: tuple[NamedFile, ...], stored: Mapping[str, Any]
) -> tuple[Document, list[str], list[Problem]]:
    """The document with each file's content for its name, where each row came from, and what could not be read.

    `stored` is the case as a campaign kept it, which stands in for a file that is gone.
    """
    if not files:
        return document, [], []
    data, origins, problems = copy.deepcopy(document.data), list[str](), list[Problem]()
    fresh = data.get("fresh") if isinstance(data.get("fresh"), dict) else {}
    attached = {file.place: file for file in files}
    if rows := attached.pop(("rows",), None):
        data["rows"] = stored.get("rows") if rows.gone else None
        problems += () if data["rows"] else rows.problems
        used = names_in([*(data.get(key) for key in TEMPLATED), [each.text for each in attached.values()]])
        try:
            if not rows.problems:
                columns = [name for name in used if name not in (*fresh, *GIVEN) and not name.startswith(SETTING)]
                data["rows"], lines = read_rows(rows.text, rows.path, columns)
                origins = [f"{rows.path.name}:{line}" for line in lines]
        except ProblemsError as error:
            problems += error.problems
    known = {*fresh, *GIVEN, *(name for row in as_list(data.get("rows")) if isinstance(row, dict) for name in row)}
    turns = (*typed_turns(stored), *typed_turns(stored, control=True))
    kept = {each["name"]: each for *_, turn in turns for each in turn.get("attach", ())}
    for place, _, _, turn in (*typed_turns(data), *typed_turns(data, control=True)):
        for index, _ in enumerate(listed := list(as_list(turn.get("attach")))):
            if file := attached.get((*place, "attach", index)):
                earlier = kept.get(file.path.name) if file.gone else None
                problems += () if earlier else file.problems
                text = "Unread." if file.problems else literal(file.text, but=known)
                listed[index], turn["attach"] = earlier or {"name": file.path.name, "text": text}, listed
    return replace(document, data=data), origins, problems
