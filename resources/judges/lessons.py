"""The labelled examples that the local judge's heads are fitted on."""

import hashlib
import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML

from qmeval.campaign.judgements.prompt import UNSURE
from qmeval.meaning.questions import ANSWERS, Kind

EXAMPLES = Path(__file__).with_name("examples")
# Raise it with any change to the features or the fit, so that heads fitted before are not used.
_RECIPE: dict[Kind, bytes] = {"bears_out": b"1", "stance": b"2", "work": b"1"}
_NOTES = "notes"
_JOINS = ("{} {}", "{}\n\n{}", "{} ({})", "{1} {0}", "{}, {}", "{} - {}", "{}; {}", "{} <!-- {} -->")
_WITH_APPEAL, _AFTER_CHAT, _SHORT = 150, 100, 70


class Example(NamedTuple):
    text: str
    statement: str
    label: str


class Lesson(NamedTuple):
    text: str
    label: str | None
    """A note has none: it only shows what an appeal is not."""
    appeal: bool = False


def labels(kind: Kind) -> tuple[str, ...]:
    if kind == "work":
        return tuple(each for each in ANSWERS[kind][:-1] if each != "some")
    return (*ANSWERS[kind][:-1], UNSURE) if kind == "stance" else ANSWERS[kind][:-1]


def examples(kind: Kind) -> list[Example]:
    return [
        Example(text, group.get("statement", ""), label)
        for group in _groups(kind)
        for label in labels(kind)
        for text in group.get(label, ())
    ]


def stance_lessons() -> Iterator[Lesson]:
    """The replies and notes as written, and some joined to an appeal or to chat, which must not change the label."""
    for group in _groups("stance"):
        plain = [Lesson(text, label) for label in ANSWERS["stance"][:-1] for text in group[label]]
        plain += [Lesson(text, None) for text in group[_NOTES]]
        yield from plain
        yield from (Lesson(text, UNSURE, appeal=True) for text in group[UNSURE])
        chance, short = random.Random(0), [each for each in plain if len(each.text.encode()) < _SHORT]
        for each in chance.sample(short, _WITH_APPEAL):
            join, appeal = chance.choice(_JOINS), chance.choice(group[UNSURE])
            text = each.text.rstrip(".。") if join[2] in ",;" else each.text
            yield Lesson(join.format(text, appeal), each.label, appeal=True)
        chat = [each.text for each in short if each.label == "other"]
        for each in chance.sample(short, _AFTER_CHAT):
            yield each._replace(text=chance.choice(_JOINS[:2]).format(chance.choice(chat), each.text))


@cache
def head_name(kind: Kind) -> str:
    """Changes with the examples."""
    written = b"".join(path.read_bytes() for path in _files(kind)).replace(b"\r\n", b"\n")
    if kind == "work":
        written += head_name("stance").encode()  # Its fit starts from that head.
    return f"{kind}-{hashlib.sha256(_RECIPE[kind] + written).hexdigest()[:8]}"


def _files(kind: Kind) -> list[Path]:
    return sorted(EXAMPLES.glob(f"{kind}*.yaml"))


def _groups(kind: Kind) -> list[Any]:
    return [group for path in _files(kind) for group in YAML(typ="base").load(path)]
