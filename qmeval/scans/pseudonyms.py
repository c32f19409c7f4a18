"""Turns real people's words into a case's templates, with a fresh value for each name and identifier."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from qmeval.campaign.cases.case import FreshKind
from qmeval.files.placeholders import literal

_SURNAMES = (
    "王李張张劉刘陳陈楊杨黃黄趙赵吳吴周徐孫孙馬马朱胡郭何林羅罗鄭郑梁謝谢宋唐"
    "許许韓韩馮冯鄧邓曹彭曾蔡潘蕭萧葉叶蘇苏呂吕賴赖洪邱廖"
)
_HAN_NAME = "[\u3400-\u9fff]{1,4}"
_NAME = r"[A-Z][a-z]+(?: [A-Z][a-z]+)?"
_NOT_A_DAY = (
    r"(?!(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|Slack|Let|It|That|There|Here|What|Who|He|She|Today|Tomorrow)"
)
# From inside a word, only as far as an address can reach. Otherwise a long word is read again from each letter.
ADDRESS = r"(?:(?<![\w.+-])[\w.+-]++|[\w.+-]{1,64}+)@[\w-]+(?:\.[\w-]+)+"
# Each kind's pattern, the kind of its fresh value, and how that is written. An earlier one wins where two start alike.
_IDENTIFIERS: dict[str, tuple[str, FreshKind, str]] = {
    "link": (r"(?:https?://|www\.)[!#-;=?-{}~]*[\w/]", "word", "https://example.com/{}"),
    "address": (ADDRESS, "word", "{}@example.com"),
    "group": (
        r"<#\w+(?:\|[^>]*)?>|<!subteam[^>]*>|(?<![\w&])#(?!\d+\b|[\dA-Fa-f]{6}\b)(?u:[\w-]{0,40}?)(?:[\w-]+|(?u:\w\b))",
        "word",
        "#{}",
    ),
    "ticket": (r"\b[A-Z][A-Z\d]+-\d+\b|(?<![\w&])#\d{2,}\b", "ticket", "{}"),
    "id": (r"\b[UWCDGT](?=[A-Z]*\d)[A-Z\d]{7,}\b|\b[\da-f]{8}-[\da-f-]{27}\b|\b\d+(?:\.\d+){3}\b", "word", "{}"),
    "number": (r"(?<![\w:.,-])(?!\d{4}-\d\d-\d\d)\+?\(?\d(?:[ ().-]{0,2}\d){6,}(?![\w:])", "number", "{}"),
}
_MENTION = r"<@\w+(?:\|[^>]*)?>|(?<![\w.])@[\w.-]*\w"
# Names that qm does not know are found only where the words around them show a person.
_PEOPLE = re.compile(
    rf"\b(?:(?i:call|phone|email|tell|ask|meet|ping|thank|cc|with|is)|Mrs?\.?|Ms\.?|Dr\.?) {_NOT_A_DAY}({_NAME})\b"
    rf"|\b{_NOT_A_DAY}([A-Z][a-z]+)'s\b|([小老][{_SURNAMES}]|[{_SURNAMES}](?:經理|经理|主任|先生|小姐|老師|老师|總監|总监))"
    rf"|(?!皆|[お御]客)(?<![お御])({_HAN_NAME}|(?<![\u30a1-\u30fc]{{2}})[\u30a1-\u30fc]{{2,}})"
    r"(?:さん|様|氏|くん|ちゃん|[部課社]長)",
    re.ASCII,
)
RECIPIENT = "recipient"


class Pseudonyms:
    """One person or identifier has one value throughout a case, under whichever of their names."""

    def __init__(
        self, people: Mapping[str, str], texts: Iterable[str], names: Iterable[str] = (), addressees: Iterable[str] = ()
    ) -> None:
        """`people` are display names by id. Those of `names` who are `addressees` become the test recipient."""
        self.fresh: dict[str, FreshKind] = {}
        self._given: dict[tuple[str, str], str] = {}
        self._counts = Counter[str]()
        self._person: dict[str, str] = {}
        for person, name in people.items():
            for alias in (person, f"<@{person}>", f"@{person.partition('@')[0]}", name, *name_parts(name)):
                self._person.setdefault(alias, person)
        for name in (*names, *("".join(each) for text in texts for each in _PEOPLE.findall(text))):
            for alias in (name, *name_parts(name)):
                self._person.setdefault(alias, self._person.get(name, name))
        self._person.pop("", None)
        self._given |= {("person", self._person[each]): RECIPIENT for each in addressees}
        known = "|".join(map(_whole, sorted(self._person, key=len, reverse=True))) or "(?!)"
        kinds = "|".join(f"(?P<{kind}>{pattern})" for kind, (pattern, _, _) in _IDENTIFIERS.items())
        self._pattern = re.compile(f"{kinds}|(?P<person>{_MENTION}|@?(?:{known}))", re.ASCII)
        self._folded = {alias.casefold(): person for alias, person in self._person.items()}

    def template(self, text: str) -> str:
        text, pieces, at = text.replace("\0", ""), [], 0
        for found in self._pattern.finditer(text):
            before = literal(text[at : found.start()])
            # A value hard against a brace would read as an escaped one.
            pieces += [before, " " * before.endswith("{"), self._value(str(found.lastgroup), found[0])]
            at = found.end()
        return "".join([*pieces, literal(text[at:])])

    def _value(self, kind: str, text: str) -> str:
        bare = re.sub(r"\|.*>", ">", text).casefold()
        if person := self._folded.get(bare) or self._folded.get(bare.lstrip("@")):
            kind, text = "person", person
        _, fresh, form = _IDENTIFIERS.get(kind, ("", "name", "{}"))
        if (kind, text) not in self._given:
            self._counts[kind] += 1
            name = f"{kind}{self._counts[kind]}"
            self._given[kind, text], self.fresh[name] = name, fresh
        return form.format(f"{{{self._given[kind, text]}}}")


def name_parts(name: str) -> list[str]:
    """People are mostly called by one of their names. A name in Han characters has no space to part it at."""
    if re.fullmatch(_HAN_NAME, name):
        return [name[:2], name[-2:]] if len(name) > 2 and name[0] not in "小老" else []
    return [each for each in name.split() if len(each) > 1]


def is_common_in_lower_case(name: str) -> bool:
    """A short name in lower case is more often a word, as "will" and "mark" are."""
    return len(name) < 5 and name.isalpha()


def _whole(alias: str) -> str:
    written = re.escape(alias) if is_common_in_lower_case(alias) else f"(?i:{re.escape(alias)})"
    return rf"(?<![A-Za-z]){written}(?![A-Za-z])" if alias.isascii() or " " in alias else written
