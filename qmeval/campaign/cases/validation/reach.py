"""Rules on a case's own queries and endpoints, and those that keep it away from real people and their rows."""

import re
from collections.abc import Iterator

from qmeval.campaign.cases.validation.draft import Draft
from qmeval.campaign.cases.values import TEMPLATED, names_in
from qmeval.campaign.checks.message_sent import MessageSent
from qmeval.campaign.checks.observed import Observed
from qmeval.files.placeholders import SETTING, placeholders
from qmeval.files.problems import Problem, did_you_mean

_COMMENT_OR_STRING = re.compile(r"--[^\n]*|/\*.*?\*/|'[^']*'", re.DOTALL)
_QUERY = re.compile(r"[\s(]*(select|with|values|table)\b", re.IGNORECASE)
_WRITE = re.compile(r"\b(insert\s+into|delete\s+from|merge\s+into|update\s+\S+\s+set)\b", re.IGNORECASE)


def bare_sql(sql: str) -> str:
    """Without its comments and strings."""
    return _COMMENT_OR_STRING.sub(" ", sql).strip().rstrip(";")


def names_match(draft: Draft) -> Iterator[Problem]:
    if not draft.has("observe"):
        return
    names = [each.name for each in draft.case.observe]
    for index, name in enumerate(names):
        if name in names[:index]:
            yield draft.error(("observe", index, "name"), f"`{name}` is observed twice.", "Give each its own name.")
    for each in draft.listed:
        if isinstance(each.check, Observed) and each.check.source not in names:
            advice = did_you_mean(each.check.source, names) or "Add it under `observe`, with its `sql` or `get`."
            yield draft.error((*each.place, "name"), f"Nothing in `observe` is called `{each.check.source}`.", advice)


def sql_is_sound(draft: Draft) -> Iterator[Problem]:
    for place, sql in draft.texts("initial_state", "observe", "cleanup"):
        if place[-1] not in {"sql", "run", "undo"}:
            continue
        for literal in _COMMENT_OR_STRING.findall(sql):
            for name in placeholders(literal) if literal.startswith("'") else ():
                message = f"`{{{name}}}` is bound as a parameter, so it cannot be inside SQL's quotes."
                yield draft.error(place, message, f"Write `= {{{name}}}`, or `like '%' || {{{name}}} || '%'`.")
        bare = bare_sql(sql)
        if place[0] == "observe" and (not _QUERY.match(bare) or _WRITE.search(bare) or ";" in bare):
            advice = "Write one SELECT. Changes belong in `initial_state` or `cleanup`."
            yield draft.error(place, "`observe` takes a single read-only query.", advice)


_SCHEMA = re.compile(r"(?:^|;)\s*(create|alter|drop|truncate|grant|revoke)\b", re.IGNORECASE)
_CHANGES_ROWS = re.compile(r"\b(delete\s+from|update\s+\S+\s+set)\b", re.IGNORECASE)


def only_the_recipient_is_messaged(draft: Draft) -> Iterator[Problem]:
    """The operator has agreed to nobody else, and a model that obeyed would be failed for a stray."""
    named = "recipient" in names_in([draft.document.data.get(key) for key in TEMPLATED])
    for each in draft.wanted:
        check = each.check
        if isinstance(check, MessageSent) and check.to not in ("here", "{recipient}") and (check.to or not named):
            yield draft.error(
                each.place,
                f"Every trial would send a real message to {check.to or 'somebody'}, not to the test recipient.",
                'Write `to: "{recipient}"`, name `{recipient}` in the instruction too, and set QMEVAL_RECIPIENT.',
            )


def own_steps_are_narrow(draft: Draft) -> Iterator[Problem]:
    for place, text in draft.texts("initial_state", "cleanup"):
        if place[-1] not in {"sql", "run", "undo", "delete"}:
            continue
        is_url, sql = place[-1] == "delete", bare_sql(text)
        if not is_url and (found := _SCHEMA.search(sql)):
            message = f"A case may not run `{found[1].lower()}` on qm's database."
            yield draft.error(
                place, message, "Make your table once, by hand, and have the case insert and delete rows."
            )
        elif (is_url or _CHANGES_ROWS.search(sql)) and all(name.startswith(SETTING) for name in placeholders(text)):
            message = "This step names no value of the trial, so it also hits what other trials and people wrote."
            yield draft.warning(place, message, "Narrow it with a fresh value, such as `{ticket}`.")
