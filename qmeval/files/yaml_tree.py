"""Values built from YAML's events.

A loader would guess types, and read `no` as false and `010` as 8. Here every scalar stays text until a model's field
says otherwise. Events also arrive one at a time, so a file is refused as soon as it passes a limit.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import events

from qmeval.files.document import Document, Place
from qmeval.files.problems import Problem, ProblemsError

MAX_DEPTH = 20
MAX_ALIASES = 100
MAX_VALUES = 20_000
MAX_CHARACTERS = 2_000_000

_NULLS = {"", "~", "null", "Null", "NULL"}
_STANDARD_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq")}
_QUOTE = "Put the text in double quotes."


@dataclass
class _Node:
    line: int
    value: "str | list[_Node] | dict[str, _Node] | None"


@dataclass
class Tree:
    path: Path
    stream: Iterator[Any]
    anchors: dict[str, _Node] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    lines: dict[Place, int] = field(default_factory=dict)
    aliases: int = 0
    items: int = 0
    characters: int = 0

    def document(self) -> Document:
        root = _Node(1, None)
        for event in self.stream:
            if isinstance(event, events.DocumentStartEvent):
                node = self._node(next(self.stream), 0)
                if node.value is not None and root.value is not None:
                    raise self._refusal(node.line, "A second document starts here.", "Give it a file of its own.")
                root = root if node.value is None else node
        return Document(self.path, self._expand(root, ()), self.lines, tuple(self.problems))

    def _node(self, event: Any, depth: int) -> _Node:
        line = event.start_mark.line + 1
        self._hold_limits(line, depth, self.items)
        if isinstance(event, events.AliasEvent):
            return self._alias(str(event.anchor), line)
        if event.tag is not None and str(event.tag) not in _STANDARD_TAGS:
            raise self._refusal(line, "YAML reads a value that starts with `!` as a tag.", _QUOTE)
        if isinstance(event, events.ScalarEvent):
            node = _Node(line, self._scalar(event, line))
        elif isinstance(event, events.SequenceStartEvent):
            node = _Node(line, [self._node(item, depth + 1) for item in self._children()])
        else:
            node = _Node(line, self._mapping(depth))
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _scalar(self, event: Any, line: int) -> str | None:
        if not event.style and event.tag is None and event.value in _NULLS:
            return None
        try:
            # JSON writers escape an emoji as two surrogates, which YAML leaves apart.
            text: str = event.value.encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeDecodeError:
            raise self._refusal(line, "A `\\u` escape is half a character.", "Type the character itself.") from None
        if "\0" in text:
            raise self._refusal(line, "The text holds a NUL character.", "Remove the `\\0`.")
        return text

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            self.items += 1
            yield event

    def _alias(self, name: str, line: int) -> _Node:
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            raise self._refusal(line, f"The file is over the limit of {MAX_ALIASES} YAML aliases.", "Use fewer.")
        if name not in self.anchors:
            message = f"YAML reads `*{name}` as an alias, and no anchor `&{name}` ends before it."
            raise self._refusal(line, message, "If it is text, put it in double quotes.")
        return _Node(line, self.anchors[name].value)

    def _mapping(self, depth: int) -> dict[str, _Node]:
        entries: dict[str, _Node] = {}
        for event in self._children():
            key, value = self._node(event, depth + 1), self._node(next(self.stream), depth + 1)
            if isinstance(key.value, list | dict):
                raise self._refusal(key.line, "A list or `{...}` stands where a key belongs.", _QUOTE)
            name = (key.value or "").strip()
            if name in entries:
                message = f"`{name}` is given twice, on lines {entries[name].line} and {key.line}."
                self.problems.append(Problem(str(self.path), key.line, message, "Keep one, or merge them."))
            else:
                entries[name] = _Node(key.line, value.value)
        return self._merged(entries) if "<<" in entries else entries

    def _merged(self, entries: dict[str, _Node]) -> dict[str, _Node]:
        merge = entries.pop("<<")
        for source in merge.value if isinstance(merge.value, list) else [merge]:
            if not isinstance(source.value, dict):
                raise self._refusal(merge.line, "`<<` can only merge keys and values.", "Give it a mapping's alias.")
            entries = source.value | entries
        return entries

    def _expand(self, node: _Node, place: Place) -> Any:
        self.lines[place] = node.line
        self.characters += len(node.value) if isinstance(node.value, str) else 0
        self._hold_limits(node.line, len(place), len(self.lines))
        if isinstance(node.value, list):
            return [self._expand(item, (*place, index)) for index, item in enumerate(node.value)]
        if isinstance(node.value, dict):
            return {key: self._expand(item, (*place, key)) for key, item in node.value.items()}
        return node.value

    def _hold_limits(self, line: int, depth: int, values: int) -> None:
        if depth > MAX_DEPTH:
            raise self._refusal(line, f"The nesting is over the limit of {MAX_DEPTH} levels.", "Flatten it.")
        if values > MAX_VALUES or self.characters > MAX_CHARACTERS:
            limit = f"{MAX_VALUES:,} values" if values > MAX_VALUES else f"{MAX_CHARACTERS:,} characters"
            message = f"The file is over the limit of {limit}, counting what aliases repeat."
            raise self._refusal(line, message, "Split or shorten it.")

    def _refusal(self, line: int, message: str, suggestion: str) -> ProblemsError:
        return ProblemsError([*self.problems, Problem(str(self.path), line, message, suggestion)])
