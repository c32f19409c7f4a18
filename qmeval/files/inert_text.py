"""Keeps a model's words as text in whatever program opens an export."""

import csv
import re
from collections.abc import Iterable, Sequence
from typing import TextIO

# What XML cannot hold, and what a terminal would obey, overrides of the writing direction included.
_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# An underscore inside a word is no emphasis, and `claimed_not_done` should stay easy to search for.
_MARKDOWN = re.compile(
    r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|^[-+=]|^\d+[.)](?= )", re.IGNORECASE
)
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# GitHub finds mentions, addresses, issue numbers and emoji once it has undone the escapes. A word joiner splits them.
_FOUND_BY_GITHUB = re.compile(r"@|(?:#|\bGH-)(?=\d)|:(?=[a-z+][\w+-]*:)", re.IGNORECASE)


def visible(text: str) -> str:
    """Each control character as its symbol, but for tabs and line ends."""
    return text if text.isprintable() else _UNSAFE.sub(_symbol, text.replace("\r\n", "\n"))


def _symbol(found: re.Match[str]) -> str:
    return chr(0x2400 + ord(found[0])) if found[0] < " " else "\N{REPLACEMENT CHARACTER}"


def no_formula(text: str) -> str:
    """With a spreadsheet's text mark in front, where it would be run otherwise."""
    return str(inert(visible(text)))


def markdown(text: str) -> str:
    """One line with no markup, link, image, HTML or mention in it, which is safe in a table too."""
    line = " ".join(visible(text).split())
    escaped = _MARKDOWN.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", line).translate(_ENTITIES)
    return _FOUND_BY_GITHUB.sub(r"\g<0>&#8288;", escaped)


def cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


# A terminal obeys these when the file is printed. Tabs and line ends are data.
_VISIBLE = {code: 0x2400 + code for code in range(0x20) if chr(code) not in "\t\n\r"} | dict.fromkeys(
    range(0x7F, 0xA0), 0xFFFD
)
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def inert(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe. A number such as -30 stays a number."""
    if not isinstance(value, str):
        return value
    text = value.translate(_VISIBLE)
    return "'" + text if text.startswith(("\t", "\r")) or text.lstrip().startswith(_FORMULA_STARTS) else text


def write_csv(file: TextIO, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    writer = csv.writer(file)
    writer.writerow(map(inert, header))
    writer.writerows(map(inert, row) for row in rows)
