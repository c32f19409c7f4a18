"""Statements and texts with a mark in place of each value, so that all trials of a case read alike."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce
from itertools import chain
from typing import Literal

import msgspec

from qmeval.files.languages import base_language
from qmeval.files.placeholders import fill, placeholders
from qmeval.meaning.terms import RIVAL, VALUE
from qmeval.meaning.values import held_in, holds, plain, replaced

Genre = Literal["note", "answer", "message"]
"""A note must make sense alone. An answer may be the bare value. A message may say much else besides."""
Wordings = Mapping[str, tuple[str, ...]]
"""By language, with their `{value}`s not yet filled in."""

_DATE = r"\d{4}-\d\d-\d\d"
EDITED_ON = rf"(?i:(?:last )?(?:updated|edited|revised)(?: on)?|最[後終]更新|更新[於日]?)\W{{0,3}}{_DATE}|{_DATE} ?更新"
"""When a text was written, which is no part of what it says."""
_FURNITURE = re.compile(
    rf"{EDITED_ON}|"
    r"^\W*\d{1,2}[.)] |\b\d{4}-\d\d-\d\d\b|<@\w+>|(?<!\w)@[\w.-]+|(?<![\w.+-])[\w.+-]+@[\w.-]+|:[a-z_]+:"
)
_HINT_OF_FURNITURE = re.compile(r"[.)@:-](?:(?<=\d[.)-])|(?<=@)|(?<=:)[a-z_])")
"""Part of each kind of it, and many times quicker to search for."""
_CODE = re.compile(r"(?<![A-Za-z])[A-Za-z]+-\d{3,}")
_TICKET = re.compile(r"[A-Z]+-\d+")
# A pattern that opens with a set of characters is searched for several times faster than one that opens with `\b`.
_CALLED_A_TICKET = re.compile(rf"[Tt工](?:(?<=\b[Tt])(?i:icket)|(?<=工)[單单])\W*(?=[{VALUE}-{RIVAL}])")
_SHAPES = {"bcdfghjklmnpqrstvwxyz": "q", "aeiou": "u", "BCDFGHJKLMNPQRSTVWXYZ": "Q", "AEIOU": "U", "0123456789": "7"}
_SAME_SHAPE = bytes.maketrans("".join(_SHAPES).encode(), "".join(to * len(of) for of, to in _SHAPES.items()).encode())


class Statement(msgspec.Struct, frozen=True, gc=False):
    wordings: Wordings
    """The rule tries them all, since a model may keep its notes in any language."""
    values: tuple[str, ...]
    others: tuple[str, ...]
    """The trial's values that the statement is not about."""
    genre: Genre
    lang: str
    given: Mapping[str, str] = {}
    """What fills the wordings."""
    prepared: tuple[str, ...] = ()
    """The marked wordings, where they are known from another trial."""

    def __str__(self) -> str:
        return self.worded(self.lang)

    @property
    def every_wording(self) -> list[str]:
        return filled_wordings(self.wordings, self.given)

    def worded(self, lang: str) -> str:
        own = self.wordings.get(lang) or self.wordings.get(base_language(lang))
        return fill((own or next(iter(self.wordings.values())))[0], self.given)

    def has(self, words: str) -> bool:
        """Outside its values: the "2." that ends `Redwood-13202.` is no number of a list."""
        stated = " ".join(self.every_wording)
        return words in reduce(lambda rest, value: rest.replace(value, VALUE), self.values, stated)

    def marked_wordings(self) -> tuple[str, ...]:
        return self.prepared or tuple([marked(each, self.values, (), self) for each in self.every_wording])


def filled_wordings(wordings: Wordings, given: Mapping[str, str]) -> list[str]:
    return [fill(each, given) for each in chain.from_iterable(wordings.values())]


def marked(text: str, values: Sequence[str], others: Sequence[str] = (), statement: Statement | None = None) -> str:
    """With a mark for each value, and without the dates and addresses that the statement does not speak of."""
    rivals = held_in(text, others) if others else ()
    for index, value in enumerate(values):
        text = replaced(text, value, f" {chr(ord(VALUE) + index)} ") if holds(text, value) else text
    if len(values) == 1 and ("icket" in text.lower() or "工" in text) and _TICKET.fullmatch(values[0]):
        text = _CALLED_A_TICKET.sub(" ", text)
    for value in rivals:
        if holds(text, value) and not (statement and holds(statement.every_wording[0], value)):
            text = replaced(text, value, f" {RIVAL} ")
    if _HINT_OF_FURNITURE.search(text := plain(text)):
        text = _unless_stated(_FURNITURE, " ", text, statement)
    return _unless_stated(_CODE, RIVAL, text, statement) if "-" in text else text


def _unless_stated(pattern: re.Pattern[str], by: str, text: str, statement: Statement | None) -> str:
    return pattern.sub(lambda found: found[0] if statement and statement.has(found[0]) else by, text)


def statement_of(
    wordings: Wordings, texts: Sequence[str], given: Mapping[str, str], genre: Genre, lang: str
) -> Statement:
    """It is about those of a check's `texts` and the trial's values that each of its wordings holds."""
    listed = tuple(wordings.values())
    value = given.get(name := _only_name(listed), "")
    # The trials of a case differ only in their fresh values, so one of the same shape stands for them all.
    is_all = texts.count(value) == len(texts)
    if value and is_all and (prepared := _prepared(listed, name, value.encode().translate(_SAME_SHAPE))):
        others = {**given}
        del others[name]
        return Statement(wordings, (value,), tuple(others.values()), genre, lang, given, prepared)
    return _statement_of(wordings, texts, given, genre, lang)


def _statement_of(
    wordings: Wordings, texts: Sequence[str], given: Mapping[str, str], genre: Genre, lang: str
) -> Statement:
    filled = filled_wordings(wordings, given)
    known = dict.fromkeys([*texts, *given.values()])
    held = [each for each in known if all(holds(wording, each) for wording in filled)]
    # A value inside a longer one is marked with it.
    values = tuple([each for each in held if not any(holds(it, each) for it in held if len(it) > len(each))])
    return Statement(wordings, values, tuple([each for each in known if each not in held]), genre, lang, given)


@lru_cache(maxsize=1024)
def _only_name(listed: tuple[tuple[str, ...], ...]) -> str:
    """Empty if the wordings name no value, or several."""
    names = placeholders("\n".join(chain.from_iterable(listed)))
    return names[0] if len(names) == 1 else ""


@lru_cache(maxsize=4096)
def _prepared(listed: tuple[tuple[str, ...], ...], name: str, shape: bytes) -> tuple[str, ...]:
    """The marked wordings. Empty if a value of this shape would not always stand whole, as in `{number}k`."""
    statement = _statement_of({"": sum(listed, ())}, (), {name: shape.decode()}, "note", "")
    wordings = statement.marked_wordings()
    return wordings if statement.values and plain(shape.decode()) not in "".join(wordings) else ()
