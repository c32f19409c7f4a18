"""The candidates file, and the candidates that `--model` names."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import msgspec
from pydantic import AfterValidator, BeforeValidator, model_validator

from qmeval.errors import InputError
from qmeval.files.forms import Form, Many, Text, as_keyword, as_list
from qmeval.files.problems import ProblemsError
from qmeval.files.yaml_file import parse, read_yaml
from qmeval.prices.candidate import Candidate

FILE_NAME = "candidates.yaml"


def _model_id(text: str) -> str:
    if any(character.isspace() or character == "," for character in text):
        raise ValueError(f"`{text[:60]}` is not one model id. Give each model by itself, with no space or comma.")
    return text


class _Entry(Form):
    name: Text | None = None
    model: Annotated[Text, AfterValidator(_model_id)] | None = None
    harness: Annotated[Text, BeforeValidator(as_keyword)] | None = None
    route: Text | None = None
    billing: Annotated[Literal["metered", "subscription"], BeforeValidator(as_keyword)] = "metered"
    data_location: Text | None = None
    served_as: Text | None = None
    router: bool = False

    @model_validator(mode="after")
    def _has_a_model(self) -> Self:
        if self.model is None and (self.name is None or " " in self.name):
            raise ValueError("This entry has no `model`. Add the id that qm knows it by.")
        return self

    def candidate(self) -> Candidate:
        names = {"name": self.name or self.model, "model": self.model or self.name}
        return msgspec.convert(self.model_dump() | names, Candidate)


def _bare_id(value: Any) -> Any:
    return {"model": value} if isinstance(value, str) else value


class _File(Form):
    candidates: Many[Annotated[_Entry, BeforeValidator(_bare_id)]]


def read_candidates(path: Path) -> tuple[Candidate, ...]:
    document = read_yaml(path)
    if isinstance(document.data, list):
        raise ProblemsError([document.problem((), "The list has no heading.", "Put `candidates:` above it.")])
    file, problems = parse(document, _File)
    lines: dict[str, int] = {}
    entries = as_list(document.data.get("candidates")) if isinstance(document.data, dict) else []
    for index, entry in enumerate(map(_bare_id, entries)):
        if isinstance(entry, dict) and isinstance(name := entry.get("name") or entry.get("model"), str):
            if (name := name.strip()) in lines:
                message = f"The name `{name}` is already on line {lines[name]}."
                problems.append(document.problem(("candidates", index), message, "Give each its own `name`."))
            lines.setdefault(name, document.line(("candidates", index)))
    if file is None or problems:
        raise ProblemsError(problems)
    return tuple(entry.candidate() for entry in file.candidates)


def choose_candidates(
    models: Sequence[str], harness: str | None = None, file: str | Path | None = None
) -> tuple[Candidate, ...]:
    """A name from the file is that candidate, and anything else is a model id. `harness` is for those with none."""
    known = {candidate.name: candidate for candidate in read_candidates(Path(file))} if file else {}
    chosen = []
    for name in dict.fromkeys(model.strip() for model in models):
        candidate = known.get(name) or _from_id(name, list(known.values()), file)
        if harness and candidate.harness not in {None, harness}:
            raise InputError(
                f"--harness is {harness}, but {file} runs `{name}` on {candidate.harness}. "
                "Drop --harness, or add an entry for that harness."
            )
        chosen.append(msgspec.structs.replace(candidate, harness=candidate.harness or harness))
    return tuple(chosen)


def _from_id(model: str, known: list[Candidate], file: str | Path | None) -> Candidate:
    if not model:
        raise InputError("--model is empty. Give a model id or a name in candidates.yaml, or leave it out.")
    try:
        return Candidate(name=model, model=_model_id(model))
    except ValueError as error:
        names = f" The models in {file} are: {', '.join(each.name for each in known)}." if known else ""
        raise InputError(f"--model: {error}{names}") from None


def default_candidate(model: str | None, harness: str | None) -> Candidate:
    """The org's default. `model` is None when qm does not tell which that is."""
    return Candidate(name=model or "org-default", model=model or "", harness=harness)
