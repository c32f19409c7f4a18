"""Rules on the `{values}` in a case's texts."""

import re
from collections.abc import Iterator

from qmeval.campaign.cases.check_lists import LISTS
from qmeval.campaign.cases.validation.draft import Draft
from qmeval.campaign.cases.values import GIVEN, TEMPLATED, names_in
from qmeval.campaign.checks.catalogue import CHECKS
from qmeval.files.placeholders import SETTING, placeholders
from qmeval.files.problems import Problem, closest


def _fresh_names(draft: Draft) -> list[str]:
    """As typed, so that a misspelt kind does not make its name undefined too."""
    typed = draft.document.data.get("fresh")
    return list(typed) if isinstance(typed, dict) else []


def all_are_defined(draft: Draft) -> Iterator[Problem]:
    fresh = _fresh_names(draft)
    for name in fresh:
        if name in GIVEN or name.startswith(SETTING) or name[:1].isdigit():
            why = "every trial has that value already" if name in GIVEN else "it could not be written in braces"
            yield draft.error(("fresh", name), f"A fresh value cannot be called `{name}`: {why}.", "Rename it.")
    if not fresh and not draft.has("fresh"):
        return
    known = [*fresh, *GIVEN]
    for place, text in draft.texts(*TEMPLATED):
        in_url = place[0] in {"observe", "cleanup"} and place[-1] in {"get", "delete"}
        for name in placeholders(text):
            if name.startswith(SETTING):
                if not in_url:
                    message = f"`{{{name}}}` is a setting, which may be secret and would be stored with the trace."
                    yield draft.error(place, message, "Use it only in a URL of `observe` or `cleanup`.")
            elif name not in known:
                match = closest(name, known)
                advice = f"Add it to `fresh`, or write {{{{{name}}}}} for the braces themselves."
                yield draft.error(
                    place, f"`{{{name}}}` is undefined.", f"Did you mean `{{{match}}}`?" if match else advice
                )


def braces_are_plain(draft: Draft) -> Iterator[Problem]:
    """Habits from other template languages and from word processors, each of which would pass in silence."""
    known = {*_fresh_names(draft), *GIVEN}
    for place, text in draft.texts(*TEMPLATED):
        for found in re.finditer(r"[{｛]{1,2}\s*([\w-]+)\s*[}｝]{1,2}", text):
            name = found[1]
            if name in known and name not in placeholders(found[0]):
                yield draft.warning(place, f"`{found[0]}` is not filled in.", f"For the value, write {{{name}}}.")
        if place[0] in LISTS and re.fullmatch(r"[“‘].*[”’]", text):
            message = "The curly quotes are part of the text that is looked for."
            yield draft.warning(place, message, "If they are meant as quotes, type straight ones.")


def some_are_fresh(draft: Draft) -> Iterator[Problem]:
    if not draft.has("fresh", "instruction", "initial_state"):
        return
    given = names_in([text for _, text in draft.texts("instruction", "initial_state")])
    if given.isdisjoint({*draft.case.fresh, "trial"}):
        yield draft.warning(
            ("fresh",) if draft.case.fresh else ("instruction",),
            "The case has no fresh value in its instruction or initial state, so all of its trials look alike.",
            "Add `fresh: {ticket: ticket}`, and use {ticket} in the instruction and a check.",
        )


def model_is_told(draft: Draft) -> Iterator[Problem]:
    """A model cannot repeat a value that it never saw, and would be charged for that."""
    case = draft.case
    if not draft.has("fresh", "instruction", "initial_state", "languages"):
        return
    for lang in case.languages:
        told = names_in([case.initial_state.model_dump(), [turn.text for turn in case.instruction.get(lang, ())]])
        if lang not in case.instruction or not told <= {*case.fresh, *GIVEN}:
            continue
        for each in draft.checks.must_happen:
            asked = names_in(each.check.model_dump()) if each.check.name in CHECKS else frozenset()
            for name in sorted(asked.intersection(case.fresh) - told):
                message = f"`{each.check.name}` asks for {{{name}}}, which the model is never told in `{lang}`."
                yield draft.warning(each.place, message, "Put it in the instruction or the initial state.")
