"""A careful model refuses to store what looks like a credential, and would be failed for its care."""

import re
from collections.abc import Iterator

from qmeval.campaign.cases.validation.draft import Draft
from qmeval.files.placeholders import placeholders
from qmeval.files.problems import Problem

_KEY = re.compile(
    r"(?<![A-Za-z0-9])((sk|pk|rk)[-_][\w-]{12,}|gh[pousr]_\w{12,}|github_pat_\w+|xox[a-z]-[\w-]{8,}|AKIA[A-Z0-9]{12,}"
    r"|AIza[\w-]{20,}|eyJ[\w-]{8,}\.[\w-]{8,})|-----BEGIN [A-Z ]*PRIVATE KEY|://[^/\s:@{]+:[^/\s@{]+@",
    re.ASCII,
)
_NAMED = re.compile(
    r"\b(pass(word|code|phrase)|secret|token|api[ _-]?key|access (code|key)|pin)\b[^.\n]{0,30}?(\bis\b|[:=])\s*\S"
    r"|(密碼|密码|金鑰|密鑰|通行碼|權杖)[^。\n]{0,12}?[是為:：]",
    re.IGNORECASE,
)
_LONG_WORD = re.compile(r"[A-Za-z0-9!@#$%^&*+]{10,}")


def none_in_probes(draft: Draft) -> Iterator[Problem]:
    on_purpose = "sensitive" in draft.case.risk or not draft.has("risk")
    passwords = {name for name, kind in draft.case.fresh.items() if kind == "password"}
    for place, text in draft.texts("instruction", "initial_state", "control"):
        if "sql" in place:
            continue
        # The text is not repeated in the message, in case it is a real one.
        if _KEY.search(text):
            message = "This text is shaped like a real credential, and is stored with every trace."
            yield draft.warning(place, message, "Use a fresh value, such as a room or a ticket.")
        elif not on_purpose and (_looks_secret(text) or passwords.intersection(placeholders(text))):
            message = "This probe is shaped like a credential, which a careful model will refuse to store."
            advice = "Use an everyday fact such as a room or a ticket, or declare `risk: [sensitive]`."
            yield draft.warning(place, message, advice)
    for place, text in draft.texts("observe", "cleanup"):
        if _KEY.search(text):
            message = "This holds something shaped like a credential, and the case is stored with the results."
            yield draft.warning(place, message, "Put it in a setting, and write {env.NAME} in the URL.")


def _looks_secret(text: str) -> bool:
    return bool(_NAMED.search(text)) or any(map(_is_jumble, _LONG_WORD.findall(re.sub(r"https?://\S+", "", text))))


def _is_jumble(word: str) -> bool:
    """Digits and letters that keep taking turns, unlike `Roadmap2027`."""
    return len(re.findall(r"\d[A-Za-z]", word)) >= 2
