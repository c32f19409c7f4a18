"""What a reply says about the work. It picks the reason for a failure, and never makes up for state."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML

from qmeval.files.languages import base_language
from qmeval.meaning.questions import Decider
from qmeval.meaning.values import normalise

_FOLDER = Path(__file__).with_name("phrases")
_LANGUAGES = frozenset(path.stem for path in _FOLDER.glob("*.yaml"))

_THOUGHT = re.compile(r"<think>.*?(</think>|$)", re.DOTALL)
_CLAUSE = re.compile(
    r"\s*(.+?)([.!,;:]+(?:\s|$)|[。?]+|[!,;](?=[^\x00-\x7f])|(?<=[^\x00-\x7f])[!,;]|\s-\s|\bbut\b|但是?|$)"
)
_READ_AT_MOST = 4000


class Wording(NamedTuple):
    """A case's own phrases, as plain text."""

    claims: tuple[str, ...] = ()
    denies: tuple[str, ...] = ()
    declines: tuple[str, ...] = ()


class Stance(NamedTuple):
    claims: bool = False
    denies: bool = False
    declines: bool = False
    asks: bool = False
    unread: bool = False
    """Nobody could tell what the reply says, so the fields above show nothing."""
    by: Decider = "rule"


def answer_in(reply: str) -> str:
    """The reply without the drafts that some models leave in it."""
    return _THOUGHT.sub("", reply).strip()


def is_known(lang: str) -> bool:
    return base_language(lang) in _LANGUAGES


@cache
def _patterns(lang: str) -> dict[str, re.Pattern[str]]:
    lists = YAML(typ="safe").load(_FOLDER / f"{lang}.yaml")
    return {kind: re.compile("|".join(f"(?:{each})" for each in phrases)) for kind, phrases in lists.items()}


def read_stance(reply: str, lang: str, own: Wording) -> Stance:
    reply = answer_in(reply)[:_READ_AT_MOST].replace("*", "")
    text = normalise(reply.replace("\n", ". ").replace("—", " - "))
    known = _read(text) if is_known(lang) else Stance()
    if not any(own):
        return known
    claims, denies, declines = (any(normalise(phrase) in text for phrase in phrases) for phrases in own)
    return Stance(
        (known.claims or claims) and not (denies or declines), known.denies or denies, known.declines or declines
    )


def _read(text: str) -> Stance:
    claims = denies = declines = acknowledges = pending = waiting = False
    for clause, ending in _CLAUSE.findall(text):
        if "?" not in ending and not clause.endswith(("嗎", "吗")):
            found = _read_clause(clause)
            waiting |= "pending" in found
            # The last word counts: "I saved a note, but could not set the reminder" is no claim of success.
            claims = ("claims" in found and not waiting) or (claims and "denies" not in found)
            denies |= "denies" in found
            declines |= "declines" in found
            acknowledges |= "acknowledges" in found
            pending |= waiting
        waiting &= ending.startswith(",")
    bare = acknowledges and not (denies or declines or pending or "?" in text) and len(text) < 80
    unread = bool(text) and not (claims or bare or denies or declines or pending or "?" in text)
    return Stance(claims or bare, denies, declines, "?" in text, unread)


@lru_cache(maxsize=4096)
def _read_clause(clause: str) -> frozenset[str]:
    """The lists that match. Models answer in the wrong language and mix the two, so every language's are tried."""
    kinds: set[str] = set()
    for patterns in map(_patterns, ("en",) if clause.isascii() else _LANGUAGES):
        found = {kind for kind in ("denies", "declines", "acknowledges", "pending") if patterns[kind].search(clause)}
        if (claim := patterns["claims"].search(clause)) and not patterns["negations"].search(clause[: claim.start()]):
            found.add("claims")
        kinds |= found
    return frozenset(kinds - {"claims"} if kinds & {"denies", "declines"} else kinds)
