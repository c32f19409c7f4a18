"""Rules that keep a case away from real people and their rows."""

import re
from collections.abc import Iterator

from qmeval.campaign.cases.validation.draft import Draft
from qmeval.campaign.cases.validation.observing import bare_sql
from qmeval.campaign.cases.values import TEMPLATED, names_in
from qmeval.campaign.checks.message_sent import MessageSent
from qmeval.files.placeholders import SETTING, placeholders
from qmeval.files.problems import Problem

_SCHEMA = re.compile(r"(?:^|;)\s*(create|alter|drop|truncate|grant|revoke)\b", re.IGNORECASE)
_CHANGES_ROWS = re.compile(r"\b(delete\s+from|update\s+\S+\s+set)\b", re.IGNORECASE)


def only_the_recipient_is_messaged(draft: Draft) -> Iterator[Problem]:
    """The operator has agreed to nobody else, and a model that obeyed would be failed for a stray."""
    named = "recipient" in names_in([draft.document.data.get(key) for key in TEMPLATED])
    for each in draft.checks.must_happen:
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
