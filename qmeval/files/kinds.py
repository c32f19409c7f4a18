"""Telling the kinds of YAML file apart, since they may share a folder."""

from typing import Literal

from qmeval.files.document import Document

Kind = Literal["case", "candidates", "prices", "questions", "watch"]

_KEYS: dict[Kind, set[str]] = {
    "case": {"instruction", "must_happen", "must_not_happen"},
    "questions": {"kind", "rule", "rule_function"},
    "prices": {"prices"},
    "candidates": {"candidates"},
    "watch": {"watches"},
}


def kind_of(document: Document) -> Kind:
    """By its keys, or by its name where those are misspelt. Anything else is taken for a case."""
    keys = set(document.data) if isinstance(document.data, dict) else set()
    by_keys = (kind for kind, marks in _KEYS.items() if marks & keys)
    by_name = (kind for kind in _KEYS if document.path.stem.lower().startswith(kind) and "id" not in keys)
    return next(by_keys, None) or next(by_name, "case")
