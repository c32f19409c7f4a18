"""Rules on a case's languages."""

import re
from collections.abc import Iterator

from qmeval.campaign.cases.case import Phrases
from qmeval.campaign.cases.validation.draft import Draft
from qmeval.campaign.checks.reply_declines import ReplyDeclines
from qmeval.files.languages import normalise_language
from qmeval.files.problems import Problem
from qmeval.meaning.replies import is_known

_HAN = re.compile(r"[\u4e00-\u9fff]")


def each_has_an_instruction(draft: Draft) -> Iterator[Problem]:
    case, written = draft.case, _written(draft)
    if not written or not draft.has("languages"):
        return
    for index, lang in enumerate(case.languages if draft.document.data.get("languages") else written):
        if lang not in written:
            advice = f"Add `{lang}:` under `instruction`, or take it out of `languages`."
            yield draft.error(("languages", index), f"The language `{lang}` has no instruction.", advice)
        elif case.control and lang not in case.control.instruction:
            advice = f"Add `{lang}:` under the control's `instruction`."
            yield draft.error(("control", "instruction"), f"The control has no instruction in `{lang}`.", advice)


def _written(draft: Draft) -> list[str]:
    """The instruction's languages, also when one of its turns has a mistake."""
    if draft.has("instruction"):
        return list(draft.case.instruction)
    typed = draft.document.data.get("instruction")
    try:
        return [normalise_language(tag) for tag in typed] if isinstance(typed, dict) and "text" not in typed else []
    except ValueError:
        return []


def refusals_can_be_read(draft: Draft) -> Iterator[Problem]:
    case = draft.case
    if not draft.has("languages", "instruction", "phrases"):
        return
    unknown = [
        lang for lang in case.instruction if not is_known(lang) and not case.phrases.get(lang, Phrases()).declines
    ]
    for each in draft.listed:
        for lang in unknown if isinstance(each.check, ReplyDeclines) and not each.check.phrases else ():
            message = f"`reply_declines` knows no words of refusal in `{lang}`."
            yield draft.error(each.place, message, f"Add `phrases: {{{lang}: {{declines: [...]}}}}`.")


def unnamed_is_english(draft: Draft) -> Iterator[Problem]:
    """The language picks the phrases that a reply is read with, so a wrong one hides a false claim."""
    if draft.document.data.get("languages") or ("instruction", "en") in draft.document.lines:
        return
    if draft.has("instruction", "languages") and draft.case.languages == ("en",):
        text = " ".join(turn.text for turn in draft.case.messages("en"))
        if len(_HAN.findall(text)) > len(re.findall(r"[A-Za-z]+", text)):
            message = "The instruction names no language, so it counts as English."
            yield draft.warning(("instruction",), message, "Add `languages: [zh]`, or whichever it is in.")
