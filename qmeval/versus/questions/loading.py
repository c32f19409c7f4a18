"""Finds question files and compiles their cases, reporting everything that is wrong at once."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import msgspec

from qmeval.answers.text import UnparseableError, as_label
from qmeval.errors import InputError
from qmeval.files.document import Document
from qmeval.files.problems import Problem, ProblemsError, did_you_mean, raise_errors
from qmeval.files.yaml_file import parse, read_yaml
from qmeval.store.formats import digest
from qmeval.versus.plan import PlannedCase, PlannedQuestion, labels_hash
from qmeval.versus.questions.compile.browser import Compiled, compile_timeline
from qmeval.versus.questions.compile.detectors import DETECTORS
from qmeval.versus.questions.compile.timeline import Event, in_order
from qmeval.versus.questions.question import Question, QuestionCase, label_problems, rule_problems
from qmeval.versus.questions.rule import UserCodeError, load_function, rule_of
from qmeval.versus.questions.text_question import is_about_texts, read_texts

SHIPPED = Path(__file__).parent / "shipped"
JUDGE_QUESTIONS = Path(__file__).parent / "judge"
_READY = {folder.name: folder for folder in (JUDGE_QUESTIONS, Path(__file__).parent / "reply_gate")}
"""Shipped too, but asked only by name: the folder's, or a file's, which is its question's id."""
_BUILTIN = "builtin:"
_SUFFIXES = {".yaml", ".yml"}


def question_files(paths: Sequence[Path] = ()) -> list[Path]:
    """The files at or under these paths. With none: ./questions, or else the questions that ship with qmeval."""
    files: dict[Path, Path] = {}
    for path in paths or [Path("questions") if Path("questions").is_dir() else SHIPPED]:
        if not path.exists():
            path = _READY.get(str(path), path)
        if not path.exists():
            raise InputError(f"{path} does not exist. Name a question file, or a folder of them.")
        if path.suffix.lower() in {".csv", ".tsv"}:
            raise InputError(
                f"{path} has no prompt or rule. Name a .yaml file that has those, and `cases: {path.name}`."
            )
        found = [path] if path.is_file() else sorted(file for file in path.rglob("*") if _is_listed(file, path))
        if not found:
            raise InputError(f"{path} holds no .yaml file. Add a question, or name another folder with --questions.")
        files |= {file.resolve(): file for file in found}
    return list(files.values())


def source_of(path: Path) -> str:
    """How a result remembers a file. A shipped one is found again wherever qmeval is installed."""
    path = path.resolve()
    if path.parent in (folder.resolve() for folder in _READY.values()):
        return f"{_BUILTIN}../{path.parent.name}/{path.name}"
    return _BUILTIN + path.name if path.parent == SHIPPED.resolve() else str(path)


def file_at(source: str) -> Path | None:
    """The remembered file, or None where it is gone."""
    path = SHIPPED / source.removeprefix(_BUILTIN) if source.startswith(_BUILTIN) else Path(source)
    try:
        return path if path.is_file() else None
    except PermissionError:  # A copied folder may name somebody else's home.
        return None


def _is_listed(file: Path, folder: Path) -> bool:
    hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
    return file.suffix.lower() in _SUFFIXES and file.is_file() and not hidden


def pair_faults(cases: Sequence[PlannedCase]) -> Iterator[tuple[PlannedCase, str]]:
    """Each fault, with the case to point at."""
    pairs: dict[str, list[PlannedCase]] = {}
    for case in cases:
        if case.pair is not None:
            pairs.setdefault(case.pair, []).append(case)
    for name, sides in pairs.items():
        yield from ((sides[-1], f"The pair `{name}` {fault}.") for fault in _faults(sides))


def _faults(sides: Sequence[PlannedCase]) -> Iterator[str]:
    if len(sides) != 2:
        yield f"needs exactly two cases, and has {len(sides)}: {', '.join(side.id for side in sides)}"
        return
    one, other = sides
    differences = [
        f"only {side.id} fires {', '.join(only)}"
        for side, opposite in ((one, other), (other, one))
        if (only := sorted(set(side.signals) - set(opposite.signals)))
    ]
    if differences:
        yield f"fires different signals: {'; '.join(differences)}. Change a timeline until both fire the same"
    if one.label == other.label:
        yield f"has the same label, `{one.label}`, on {one.id} and {other.id}. Its two labels must differ"
    if one.text == other.text:
        yield (
            f"compiles to the same text for {one.id} and {other.id}, so no model could tell them apart. "
            "The difference must survive scrubbing"
        )


def load_questions(paths: Sequence[Path] = (), ids: Sequence[str] = ()) -> list[PlannedQuestion]:
    """The questions with these ids, or all. A fault in a question that was not asked for stops nothing."""
    if ids and not paths and not Path("questions").is_dir():
        paths = [SHIPPED, *(file for folder in _READY.values() for file in folder.glob("*.yaml") if file.stem in ids)]
    problems: list[Problem] = []
    questions: list[PlannedQuestion] = []
    seen: dict[str, Path] = {}
    for path in question_files(paths):
        try:
            document = read_yaml(path)
            written_id = str(document.data.get("id")) if isinstance(document.data, dict) else None
            if written_id in seen:
                message = f"The question `{written_id}` is also in {seen[written_id]}."
                problems.append(document.problem(("id",), message, "Rename one."))
            if written_id is not None and document.data.get("id"):
                seen[written_id] = path
            if not ids or written_id in ids:
                questions.append(plan_question(document))
        except ProblemsError as error:
            problems += error.problems
    raise_errors(problems)
    for wanted in ids:
        if wanted not in seen:
            raise InputError(f"There is no question `{wanted}`. {did_you_mean(wanted, seen)}")
    return sorted(questions, key=lambda question: (question.control, question.id))


def parse_question(document: Document) -> Question:
    question, problems = parse(document, Question)
    if question is None:
        raise ProblemsError(problems)
    return question


def plan_question(document: Document) -> PlannedQuestion:
    """Raises `ProblemsError`."""
    if is_about_texts(document):
        (asked, cases, _), control = read_texts(document), False
    else:
        question = parse_question(document)
        asked, cases, control = question.asked, _compiled_cases(question, document), question.control
    source = source_of(document.path)
    return PlannedQuestion(asked=asked, control=control, source=source, labels_hash=labels_hash(cases), cases=cases)


def _compiled_cases(question: Question, document: Document) -> tuple[PlannedCase, ...]:
    problems = list(label_problems(question, document))
    try:
        compile_step = _compile_step(question, document.path.parent)
        compiled = [compile_step(in_order(case.timeline)) for case in question.cases]
    except UserCodeError as error:
        raise ProblemsError([*problems, document.problem(("compile_function",), str(error))]) from None
    fired = {signal for case in compiled for signal in case.signals}
    problems += rule_problems(question, document, sorted(fired | set(DETECTORS)))
    answers = [""] * len(compiled)
    try:
        if question.rule_function or not problems:
            rule = rule_of(question, document.path.parent)
            answers = [rule(frozenset(case.signals)) for case in compiled]
    except UserCodeError as error:
        problems.append(document.problem(("rule_function",), str(error)))
    cases = tuple(_planned(question, *parts) for parts in zip(question.cases, compiled, answers, strict=True))
    problems += (document.problem(("cases", cases.index(case), "pair"), fault) for case, fault in pair_faults(cases))
    raise_errors(problems)
    return cases


def timeline_hash(question: Question, case: QuestionCase) -> str:
    return digest([in_order(case.timeline), question.compile_function])


def _planned(question: Question, case: QuestionCase, compiled: Compiled, rule_answer: str) -> PlannedCase:
    try:
        label = as_label(case.label, question.asked.labels)
    except UnparseableError:
        label = case.label  # Already among the problems, and its pair can still be checked.
    return PlannedCase(
        id=case.id,
        pair=case.pair,
        label=label,
        why=case.why,
        rule_answer=rule_answer,
        text=compiled.text,
        signals=compiled.signals,
        timeline_hash=timeline_hash(question, case),
    )


def _compile_step(question: Question, folder: Path) -> Callable[[Sequence[Event]], Compiled]:
    if question.compile_function is None:
        return compile_timeline
    function = load_function(question.compile_function, folder)

    def own_step(events: Sequence[Event]) -> Compiled:
        try:
            compiled = msgspec.convert(function(msgspec.to_builtins(events)), Compiled)
        except msgspec.ValidationError as error:
            shape = '{"text": "…", "signals": ["…"]}'
            raise UserCodeError(f"`{question.compile_function}` must return {shape}: {error}.") from None
        if not compiled.text.strip():
            raise UserCodeError(f"`{question.compile_function}` returned an empty text.")
        return Compiled(compiled.text, tuple(sorted(set(compiled.signals))))

    return own_step
