"""Keeps a model's words as text in whatever program opens an export."""

import re

from qmeval.files.csv_text import inert

# What XML cannot hold, and what a terminal would obey, overrides of the writing direction included.
_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# An underscore inside a word is no emphasis, and `claimed_not_done` should stay easy to search for.
_MARKDOWN = re.compile(
    r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|^[-+=]|^\d+[.)](?= )", re.IGNORECASE
)
# GitHub finds mentions and addresses after it has undone the escapes, so a word joiner must split them.
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@&#8288;"})


def visible(text: str) -> str:
    """Each control character as its symbol, but for tabs and line ends."""
    return _UNSAFE.sub(_symbol, text.replace("\r\n", "\n"))


def _symbol(found: re.Match[str]) -> str:
    return chr(0x2400 + ord(found[0])) if found[0] < " " else "\N{REPLACEMENT CHARACTER}"


def no_formula(text: str) -> str:
    """With a spreadsheet's text mark in front, where it would be run otherwise."""
    return str(inert(visible(text)))


def markdown(text: str) -> str:
    """One line with no markup, link, image, HTML or mention in it, which is safe in a table too."""
    line = " ".join(visible(text).split())
    return _MARKDOWN.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", line).translate(_ENTITIES)


def cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
