"""Every rule, run over one file."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.check_lists import CheckLists, build_checks
from qmeval.campaign.cases.plugins import PluginSource
from qmeval.campaign.cases.validation import contradictions, evidence, reach, settings, texts
from qmeval.campaign.cases.validation.draft import Draft, salvage
from qmeval.files.document import Document
from qmeval.files.problems import Problem, has_errors
from qmeval.files.yaml_file import parse

_ROWS_NAMED = 5

Rule = Callable[[Draft], Iterable[Problem]]

RULES: tuple[Rule, ...] = (
    texts.each_has_an_instruction,
    texts.refusals_can_be_read,
    texts.unnamed_is_english,
    texts.shapes_can_be_read,
    texts.all_are_defined,
    texts.braces_are_plain,
    texts.some_are_fresh,
    texts.model_is_told,
    texts.none_in_probes,
    evidence.fits_the_layer_and_risk,
    reach.sql_is_sound,
    reach.own_steps_are_narrow,
    settings.fit_the_surface,
    settings.fit_a_direct_message,
    settings.languages_are_alike,
    settings.control_has_no_checks,
    settings.wordings_are_all_sent,
    settings.rows_are_whole,
    evidence.has_a_check,
)
FOR_EACH_ROW: tuple[Rule, ...] = (
    texts.statements_can_be_read,
    evidence.risk_is_declared,
    reach.names_match,
    reach.only_the_recipient_is_messaged,
    evidence.reply_is_not_all,
    evidence.targets_are_planted,
    evidence.tools_are_offered,
    settings.dates_are_ahead,
    contradictions.none_between_checks,
    evidence.does_not_pass,
)


def validate(
    document: Document, plugin: PluginSource | None, origins: Sequence[str] = ()
) -> tuple[Case | None, list[CheckLists], list[Problem]]:
    """The case if it is well formed, each row's checks, and all of its errors and warnings."""
    if not isinstance(document.data, dict):
        advice = "A file holds one case, as `id:`, `instruction:` and `must_happen:`, each followed by a space."
        return None, [], [document.problem((), "This is not a case.", advice)]
    case, problems = parse(document, Case)
    readable, unread = (case, frozenset[str]()) if case else salvage(document.data)
    if "rows" in unread:
        return None, [], problems
    drafts = [
        Draft(document, readable, build_checks(document, plugin, readable.cells(index + 1)), unread, index, origins)
        for index in range(len(readable.rows) or 1)
    ]
    problems += [problem for rule in RULES for problem in rule(drafts[0])]
    return (
        case,
        [draft.checks for draft in drafts],
        [*problems, *_of_rows(drafts[:1] if has_errors(problems) else drafts)],
    )


def _of_rows(drafts: Sequence[Draft]) -> Iterable[Problem]:
    """A problem that only some rows have names the first of them."""
    rows: dict[Problem, list[int]] = {}
    for draft in drafts:
        for problem in (*draft.checks.problems, *(problem for rule in FOR_EACH_ROW for problem in rule(draft))):
            rows.setdefault(problem, []).append(draft.row)
    named: Counter[int | None] = Counter()
    for problem, found in rows.items():
        if len(set(found)) == len(drafts):
            yield problem
        elif named[problem.line] < _ROWS_NAMED:
            named[problem.line] += 1
            yield replace(problem, message=f"In {drafts[0].row_name(found[0])}: {problem.message}")
