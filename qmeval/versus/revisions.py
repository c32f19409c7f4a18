"""Re-reads a run's question files. Labels, whys and the rule can be corrected; what the model was asked cannot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from qmeval.answers.text import as_label
from qmeval.files.document import Document
from qmeval.files.inert_text import cut
from qmeval.files.problems import Problem, ProblemsError, raise_errors
from qmeval.files.yaml_file import read_yaml
from qmeval.store import formats
from qmeval.versus.plan import PlannedCase, PlannedQuestion, labels_hash
from qmeval.versus.questions.compile.detectors import DETECTORS
from qmeval.versus.questions.loading import file_at, parse_question, source_of, timeline_hash
from qmeval.versus.questions.question import Question, label_problems, rule_problems
from qmeval.versus.questions.rule import UserCodeError, rule_of
from qmeval.versus.questions.text_question import LabelledTexts, is_about_texts, read_texts
from qmeval.versus.run import Revision, VersusRun


@dataclass(frozen=True)
class CurrentQuestions:
    questions: tuple[PlannedQuestion, ...]
    needs_new_run: tuple[str, ...]
    problems: tuple[Problem, ...]
    """Faults in the files. Such a question stays as it was stored."""


def current_questions(run: VersusRun, moved: Sequence[Document] = ()) -> CurrentQuestions:
    """Each question from `moved`, else from where its file was, else as it was stored."""
    given = {str(document.data.get("id")): document for document in moved}
    questions, notes, problems = [], list[str](), list[Problem]()
    for stored in run.stored_questions():
        revised, document, path = stored, given.pop(stored.id, None), file_at(stored.source)
        try:
            if document is None and path is not None:
                document = read_yaml(path)
            if document is not None and is_about_texts(document):
                texts = read_texts(document, run.results_path)
                revised = _relabelled(stored, texts, document)
                notes += _changed_texts(stored, texts)
            elif document is not None:
                question = parse_question(document)
                revised = _revised(stored, question, document, run.results_path)
                notes += _changes_to_what_was_asked(stored, question)
        except ProblemsError as error:
            problems += error.problems
        questions.append(revised)
    notes += (f"Versus run {run.id} did not ask `{name}`: that is a new run, never a comparison." for name in given)
    return CurrentQuestions(tuple(questions), tuple(notes), tuple(problems))


def remember(run: VersusRun, questions: tuple[PlannedQuestion, ...]) -> None:
    """Stores a revision, so that a correction outlives its file."""
    if questions != run.stored_questions():
        run.revisions.append(Revision(read_at=formats.now(), questions=questions))


def _revised(stored: PlannedQuestion, question: Question, document: Document, results: Path) -> PlannedQuestion:
    if question.asked != stored.asked:
        return stored
    problems = list(label_problems(question, document))
    fired = {signal for case in stored.cases for signal in case.signals}
    named = {signal for line in question.rule for signal in line.signals} if question.compile_function else set()
    raise_errors([*problems, *rule_problems(question, document, sorted({*fired, *named, *DETECTORS}))])
    try:
        rule = rule_of(question, document.path.parent, results)
        cases = [msgspec.structs.replace(case, rule_answer=rule(frozenset(case.signals))) for case in stored.cases]
    except UserCodeError as error:
        raise ProblemsError([document.problem(("rule_function",), str(error))]) from None
    written = {(case.id, timeline_hash(question, case)): case for case in question.cases}
    for at, case in enumerate(cases):
        if same := written.get((case.id, case.timeline_hash)):
            cases[at] = msgspec.structs.replace(case, label=as_label(same.label, stored.asked.labels), why=same.why)
    return _with_cases(stored, cases, document)


def _relabelled(stored: PlannedQuestion, texts: LabelledTexts, document: Document) -> PlannedQuestion:
    """A case is found by its text, since a spreadsheet may sort the rows and rewrite their ids."""
    if texts.asked != stored.asked:
        return stored
    written = {case.text: case for case in texts.cases}
    cases = []
    for case in stored.cases:
        same = written.get(case.text, case)
        cases.append(msgspec.structs.replace(case, label=same.label, why=same.why, rule_answer=texts.rule(case.text)))
    return _with_cases(stored, cases, document)


def _with_cases(stored: PlannedQuestion, cases: Sequence[PlannedCase], document: Document) -> PlannedQuestion:
    return msgspec.structs.replace(
        stored, source=source_of(document.path), labels_hash=labels_hash(cases), cases=tuple(cases)
    )


def _changed_texts(stored: PlannedQuestion, texts: LabelledTexts) -> Iterator[str]:
    if texts.asked != stored.asked:
        yield f"The prompt or options of `{stored.id}` changed. That needs a new run; the stored question is used."
        return
    asked, written = ({case.text: case.id for case in each.cases} for each in (stored, texts))
    if changed := sorted({(asked | written)[text] for text in asked.keys() ^ written.keys()}):
        yield (
            f"Cases of `{stored.id}` were added, removed or given another text: {cut(', '.join(changed), 300)}. "
            "That needs a new run; the stored cases are used."
        )


def _changes_to_what_was_asked(stored: PlannedQuestion, question: Question) -> Iterator[str]:
    if question.asked != stored.asked:
        yield f"The text or options of `{stored.id}` changed. That needs a new run; the stored question is used."
        return
    asked = {(case.id, case.pair, case.timeline_hash) for case in stored.cases}
    written = {(case.id, case.pair, timeline_hash(question, case)) for case in question.cases}
    if changed := sorted({name for name, _, _ in asked ^ written}):
        yield (
            f"Cases of `{stored.id}` were added, removed, paired anew or given another timeline: {', '.join(changed)}. "
            "That needs a new run; the stored cases are used."
        )
