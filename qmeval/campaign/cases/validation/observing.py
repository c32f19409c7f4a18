"""Rules on a case's own queries and endpoints."""

import re
from collections.abc import Iterator

from qmeval.campaign.cases.validation.draft import Draft
from qmeval.campaign.checks.observed import Observed
from qmeval.files.placeholders import placeholders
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
