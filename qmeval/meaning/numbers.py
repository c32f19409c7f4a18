"""The numbers in a text, by their value: in digits, or spelled out in English, Chinese or Japanese."""

import re
from collections.abc import Iterator
from decimal import Decimal

from qmeval.meaning.values import plain

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ONES = {word: n for n, word in enumerate(_SMALL.split())} | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_ONES |= {digit: n for n, digit in enumerate("零一二三四五六七八九")} | {"〇": 0, "兩": 2, "两": 2}
_PLACES = {"十": 10, "百": 100, "千": 1000, "hundred": 100}
_GROUPS = {"k": 10**3, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_GROUPS |= {"萬": 10**4, "万": 10**4, "億": 10**8, "亿": 10**8}

_DIGITS = r"(?:\d{1,3}(?:[,']\d{3})+(?!\d)|\d+)(?:\.\d+)?"
_ENGLISH = "|".join(sorted((word for word in (*_ONES, *_PLACES, *_GROUPS) if len(word) > 1), key=len, reverse=True))
_SCALES = "十百千萬万億亿"
_HAN = f"零〇一二三四五六七八九兩两{_SCALES}"
_TOKEN = re.compile(rf"{_DIGITS}|{_ENGLISH}|[k{_HAN}]")
_CURRENCY = re.compile(r"(?<![a-z])(usd|eur|gbp|jpy|twd|ntd|cny|rmb)(?=\d)")
_WHOLE_HOUR = re.compile(r"(?<![\d:])(\d\d?)(?::00){1,2}(?![\d:])")
# Digits that are part of something else: a code, a date, a version, a time of day, or the number of a list's item.
_NO_NUMBER = re.compile(
    r"(?<![a-z])[a-z]+[-_]?\d[\d_.-]*|(?<!\d)\d+(?:[-/.]\d+){2,}|(?<!\d)\d+(?::\d\d)+"
    r"|(?<!\d)\d+[點点時](?:半|(?!00)\d+)|^ *\d\d?[.)] (?=\S)",
    re.MULTILINE,
)
# "One" is far more often a pronoun or a part of a word, so it counts only before something that is counted.
_NOT_ONE = re.compile(
    r"\b(?:no|any|every|some|this|that|which|the|other|another) one\b|\bone (?:moment|second|another)\b"
    rf"|(?<![{_HAN}])(?:一(?![{_HAN}個个件つ人位名次回張张筆笔天元円歲岁])|十分(?![鐘钟間後前])|千[萬万]|[萬万]一)"
)
_NUMBER = re.compile(
    rf"(?P<minus>(?<![^\s(:=$])-\$?(?=\d))?(?:{_DIGITS}(?:[{_SCALES}]+(?:{_DIGITS})?)*"
    rf"(?:k\b| ?(?:thousand|million|billion)\b)?"
    rf"|\b(?:{_ENGLISH})(?:(?:[ -]|(?<=[dn]) and )(?:{_ENGLISH}))*\b|[{_HAN}]+)"
)


def numbers_in(text: str) -> Iterator[Decimal]:
    text = _WHOLE_HOUR.sub(r"\1", _CURRENCY.sub(" ", plain(text).casefold()))
    text = re.sub(rf"(?<=\d) (?=[{_SCALES}])", "", _NOT_ONE.sub(" ", _NO_NUMBER.sub(" ", text)))
    for found in _NUMBER.finditer(text):
        value = _value(_TOKEN.findall(found[0]))
        yield -value if found["minus"] else value


def _value(tokens: list[str]) -> Decimal:
    total = group = last = Decimal(0)
    for token in tokens:
        if token in _GROUPS:
            total, group, last = total + ((group + last) or 1) * _GROUPS[token], Decimal(0), Decimal(0)
        elif token in _PLACES:
            group, last = group + (last or 1) * _PLACES[token], Decimal(0)
        elif token in _ONES:
            # Han digits in a row stand by place, as in a year.
            last = last * (10 if len(token) == 1 else 1) + _ONES[token]
        else:
            last = Decimal(re.sub("[,']", "", token))
    return total + group + last


def read_number(text: str) -> Decimal:
    """A number as it is typed in a case or a spreadsheet."""
    bare = plain(text).strip()
    if not re.fullmatch(rf"[-+]?{_DIGITS}", bare):
        raise ValueError(f"`{text[:40]}` is not a number. Write digits, with a point for decimals, like 1250.5.")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}\.\d{3}", bare):
        raise ValueError(f"`{bare}` may be thousands or a fraction. Write {bare.replace('.', '')} or {bare}0.")
    return Decimal(re.sub("[,']", "", bare))
