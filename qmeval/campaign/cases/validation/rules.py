"""Every rule, run over one file."""

from collections.abc import Callable, Iterable

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.check_lists import CheckLists, build_checks
from qmeval.campaign.cases.plugins import PluginSource
from qmeval.campaign.cases.validation import contradictions, evidence, reach, texts
from qmeval.campaign.cases.validation.draft import Draft, salvage
from qmeval.files.document import Document
from qmeval.files.problems import Problem
from qmeval.files.yaml_file import parse

RULES: tuple[Callable[[Draft], Iterable[Problem]], ...] = (
    texts.each_has_an_instruction,
    texts.refusals_can_be_read,
    texts.statements_can_be_read,
    texts.unnamed_is_english,
    texts.all_are_defined,
    texts.braces_are_plain,
    texts.some_are_fresh,
    texts.model_is_told,
    texts.none_in_probes,
    evidence.fits_the_layer_and_risk,
    evidence.risk_is_declared,
    reach.names_match,
    reach.sql_is_sound,
    reach.only_the_recipient_is_messaged,
    reach.own_steps_are_narrow,
    evidence.has_a_check,
    evidence.reply_is_not_all,
    evidence.targets_are_planted,
    evidence.tools_are_offered,
    contradictions.none_between_checks,
    evidence.does_not_pass,
)


def validate(document: Document, plugin: PluginSource | None) -> tuple[Case | None, CheckLists, list[Problem]]:
    """The case if it is well formed, its checks, and all of its errors and warnings."""
    if not isinstance(document.data, dict):
        advice = "A file holds one case, as `id:`, `instruction:` and `must_happen:`, each followed by a space."
        return None, CheckLists(), [document.problem((), "This is not a case.", advice)]
    case, problems = parse(document, Case)
    checks = build_checks(document, plugin)
    readable, unread = (case, frozenset[str]()) if case else salvage(document.data)
    draft = Draft(document, readable, checks, unread)
    return case, checks, [*problems, *checks.problems, *(problem for rule in RULES for problem in rule(draft))]
