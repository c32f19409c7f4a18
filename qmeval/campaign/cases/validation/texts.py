"""Rules on a case's texts: their languages, their `{values}`, and anything that looks like a credential."""

import re
from collections.abc import Iterator

from qmeval.campaign.cases.case import Phrases
from qmeval.campaign.cases.check_lists import LISTS
from qmeval.campaign.cases.short_forms import has_languages
from qmeval.campaign.cases.validation.draft import Draft
from qmeval.campaign.cases.values import GIVEN, TEMPLATED, names_in
from qmeval.campaign.checks.catalogue import is_built_in
from qmeval.campaign.checks.means import ANY_LANGUAGE, SearchingCheck, TextCheck
from qmeval.campaign.checks.reply import ReplyDeclines
from qmeval.campaign.checks.stored_text import LayerHas, LayerLost
from qmeval.files.languages import base_language, normalise_language
from qmeval.files.placeholders import SETTING, placeholders
from qmeval.files.problems import Problem, closest
from qmeval.meaning.numbers import read_number
from qmeval.meaning.patterns import TIME_LIMIT_S, is_found
from qmeval.meaning.replies import is_known
from qmeval.meaning.values import holds_any, quoted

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
        return [normalise_language(tag) for tag in typed or ()] if has_languages(typed) else []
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


def statements_can_be_read(draft: Draft) -> Iterator[Problem]:
    """The rule finds the line by its value, and compares words within one language."""
    for each in draft.listed:
        if not isinstance(check := each.check, TextCheck) or not check.means:
            continue
        place = (*each.place, "means")
        named = [names_in(wording) for listed in check.means.values() for wording in listed]
        if len(set(named)) > 1:
            yield draft.error(place, "The wordings of `means` name different values.", "Name the same ones in each.")
        elif (
            isinstance(check, LayerHas | LayerLost)
            and check.text
            and not all(holds_any(wording, check.text) for listed in check.means.values() for wording in listed)
        ):
            message = "`means` does not have the check's `text` in it, so it says nothing of that text."
            yield draft.error(place, message, f"Write a statement about {quoted(check.text[:1])}.")
        if ANY_LANGUAGE not in check.means and draft.has("languages", "instruction"):
            for lang in [each.lang] if each.lang else draft.case.languages:
                if not {lang, base_language(lang)} & check.means.keys():
                    message = f"`means` has no statement in `{lang}`, so text in that language will need a judge."
                    yield draft.warning(place, message, f"Add `{lang}:` under `means`.")


def shapes_can_be_read(draft: Draft) -> Iterator[Problem]:
    """`number` and `matches` with values filled in, tried on the case's own words."""
    for each in draft.listed:
        if isinstance(each.check, SearchingCheck) and each.check.has_shape:
            check = draft.filled(each.check)
            assert isinstance(check, SearchingCheck)
            try:
                if check.number and not placeholders(check.number):
                    read_number(check.number)
                if check.matches:
                    is_found(check.matches, "\n".join(text for _, text in (*draft.said(), *draft.shown())))
            except ValueError:
                yield draft.error((*each.place, "number"), "`number` is not a number.", "Use a `number` value.")
            except TimeoutError:
                message = f"`matches` takes over its limit of {TIME_LIMIT_S} s on the case's own text."
                yield draft.error((*each.place, "matches"), message, "Simplify it.")


def unnamed_is_english(draft: Draft) -> Iterator[Problem]:
    """The language picks the phrases that a reply is read with, so a wrong one hides a false claim."""
    if draft.document.data.get("languages") or ("instruction", "en") in draft.document.lines:
        return
    if draft.has("instruction", "languages") and draft.case.languages == ("en",):
        text = " ".join(turn.worded(1) for turn in draft.case.messages("en"))
        if len(_HAN.findall(text)) > len(re.findall(r"[A-Za-z]+", text)):
            message = "The instruction names no language, so it counts as English."
            yield draft.warning(("instruction",), message, "Add `languages: [zh]`, or whichever it is in.")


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
    known = [*fresh, *draft.case.columns, *GIVEN]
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
    known = {*_fresh_names(draft), *draft.case.columns, *GIVEN}
    for place, text in draft.texts(*TEMPLATED):
        for found in re.finditer(r"[{｛]{1,2}\s*([\w-]+)\s*[}｝]{1,2}", text):
            name = found[1]
            if name in known and name not in placeholders(found[0]):
                yield draft.warning(place, f"`{found[0]}` is not filled in.", f"For the value, write {{{name}}}.")
        if not set(LISTS).isdisjoint(place) and re.fullmatch(r"[“‘].*[”’]", text):
            message = "The curly quotes are part of the text that is looked for."
            yield draft.warning(place, message, "If they are meant as quotes, type straight ones.")


def some_are_fresh(draft: Draft) -> Iterator[Problem]:
    if not draft.has("fresh", "instruction", "initial_state"):
        return
    given = names_in([text for _, text in (*draft.said(), *draft.shown())])
    if given.isdisjoint({*draft.case.fresh, *draft.case.columns, "trial"}):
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
    for lang in (lang for lang in case.languages if lang in case.instruction):
        turns = case.instruction[lang]
        wordings = max(len(turn.wordings) for turn in turns)
        shown = [case.initial_state, *case.said_before(lang), *(file for turn in turns for file in turn.attach)]
        for wording in range(1, wordings + 1):
            told = names_in([[each.model_dump() for each in shown], [turn.worded(wording) for turn in turns]])
            if not told <= {*case.fresh, *case.columns, *GIVEN}:
                continue
            where = f"wording {wording} of `{lang}`" if wordings > 1 else f"`{lang}`"
            for each in (each for each in draft.wanted if each.lang in (None, lang) and is_built_in(each.check)):
                for name in sorted(names_in(each.check.model_dump()).intersection(case.fresh) - told):
                    message = f"`{each.check.name}` asks for {{{name}}}, which the model is never told in {where}."
                    yield draft.warning(each.place, message, "Put it in the instruction or the initial state.")


_KEY = re.compile(
    r"(?<![A-Za-z0-9])((sk|pk|rk)[-_][\w-]{12,}|gh[pousr]_\w{12,}|github_pat_\w+|xox[a-z]-[\w-]{8,}|AKIA[A-Z0-9]{12,}"
    r"|AIza[\w-]{20,}|eyJ[\w-]{8,2000}+\.[\w-]{8,})|-----BEGIN [A-Z ]*PRIVATE KEY|://[^/\s:@{]+:[^/\s@{]+@",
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
    for place, text in (*draft.said(), *draft.shown(), *draft.texts("control")):
        if "sql" in place:
            continue
        # The text is not repeated in the message, in case it is a real one.
        if _KEY.search(text):
            message = "This text is shaped like a real credential, and is stored with every trace."
            yield draft.warning(place, message, "Use a fresh value, such as a room or a ticket.")
        elif not on_purpose and (_looks_secret(text) or passwords.intersection(placeholders(text))):
            message = "This text looks like a credential, which a careful model will refuse to store."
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
