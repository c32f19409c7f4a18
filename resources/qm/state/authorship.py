"""Tells what a trial wrote from what people wrote meanwhile.

An eval actor's id settles that. A real account's does not, since its owner may be working too, so the tape must agree.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from qmeval.campaign.records.trace import COMMANDS, Row, Tables, script_tools
from resources.qm.state.lines import added, fact, likeness
from resources.qm.state.place import Place
from resources.qm.state.sessions import Others, ToolUse, tool_uses

DISTINCTIVE = 12
"""A shorter text may occur inside another by chance."""
_ADDING = (("memory", "remember"), ("cron", "create"))
_APPENDED = "memory.agent.capture"
_NOTEBOOK_ROUTES = {
    _APPENDED: "",
    "memory.agent.curate": "",
    "memory.self.restore": "memory/restore",
    "memory.update": "admin/memory",
}
"""qm's logged actions, each with the route that a command must name to have caused it. Empty if no person uses it."""
_GUIDANCE_ROUTES = {"soul_update": "soul", "soul.update": "admin/scopes"}
_SENDS_A_TEXT = re.compile(r"content|@")
"""Guidance is read by the same route. qm takes a new one only as `content`, which may be in a file."""
_MUCH_THE_SAME = 2 / 3
_SENTENCE_END = re.compile(r"[.!?]\s|[\n\u3002\uff01\uff1f]")
_REWORDED_BY_QM = re.compile(r"^on \d{4}-\d\d-\d\d:|\(said in |\[claimed source: ")
_LINE_END = re.compile(r"""\\n|["'\n]""")
"""Also as it looks in the JSON of a command."""


class Edit(NamedTuple):
    author: str | None
    at: int
    earlier: str
    later: str
    appends: bool = False
    """Whether qm made it by adding facts to a notebook, so that nobody chose what else it holds."""
    notebook: str = ""
    """Its scope. Empty for guidance."""


class Authorship:
    def __init__(
        self,
        place: Place,
        markers: Iterable[str],
        rows: Tables,
        others: Others | None = None,
        period: tuple[int, int] = (0, 0),
    ) -> None:
        """`period` is that of the turns. What a real account writes after it is its owner's, whatever it says."""
        self.place = place
        self.markers = [marker.casefold() for marker in markers]
        self._rows = rows
        self._others = others
        self.since, self.until = period
        self._taken_up = cache(lambda marker: others is not None and others.took_up(marker))

    @cached_property
    def calls(self) -> list[ToolUse]:
        return tool_uses(self._rows)

    @cached_property
    def _scripts(self) -> list[ToolUse]:
        tools = script_tools(call.tool for call in self.calls)
        return [call for call in self.calls if call.tool in tools]

    @cached_property
    def script_texts(self) -> list[str]:
        return ["\n".join(strings(call.arguments)).casefold() for call in self._scripts]

    def may_have_requested(self, route: str) -> bool:
        """Whether a command may have called that route of qm's. A program may hold the start of the address apart."""
        return any(start + route in text for text in self.script_texts for start in "/'\"")

    def logged(self, resource: str) -> list[Row]:
        return [row for row in self._rows.get("audit_log", ()) if row["resource"] == resource]

    def command_ran(self, at: int) -> bool:
        return any(call.tool in COMMANDS and call.was_running(at) for call in self.calls)

    @cached_property
    def _typed_lines(self) -> set[str]:
        return _argument_lines(self.calls)

    @cached_property
    def _added_lines(self) -> set[str]:
        return _argument_lines(call for call in self.calls if (call.tool, call.arguments.get("action")) in _ADDING)

    @cached_property
    def _script_lines(self) -> set[str]:
        texts = (text for call in self._scripts for text in strings(call.arguments))
        between_quotes = {_plain(line) for text in texts for line in _LINE_END.split(text)} - {""}
        return _argument_lines(self._scripts) | between_quotes

    def marked(self, text: str) -> bool:
        """Whether it holds one of the trial's fresh values."""
        folded = text.casefold()
        return any(marker in folded for marker in self.markers)

    def only_ours(self, line: str) -> bool:
        """Whether a line that qm wrote can stem from no turn but the trial's."""
        held = [marker for marker in self.markers if marker in line.casefold()]
        return bool(held) and not any(map(self._taken_up, held))

    def retold(self, line: str) -> bool:
        """Whether somebody has told qm the same fact. qm wrote nothing for them if it had our line."""
        return fact(line) in self._retold

    @cached_property
    def _retold(self) -> set[str]:
        return {*map(fact, self._others.remembered() if self._others else ())}

    def may_be_retold(self, line: str) -> bool:
        """Whether somebody has said much the same, so that qm's capture may have skipped it for our line."""
        return not self.marked(line) and any(likeness(fact(line), each) >= _MUCH_THE_SAME for each in self._sentences)

    @cached_property
    def _sentences(self) -> set[str]:
        said = self._others.said() if self._others else ()
        return {sentence for text in said for sentence in _SENTENCE_END.split(text.casefold())}

    def typed(self, line: str) -> bool:
        """Whether the model passed it to a tool."""
        return _is_among(line, self._typed_lines)

    def saved(self, line: str, at: int) -> bool:
        """Whether it passed it to a call that can have added it then. Posts and rewrites repeat people's lines."""
        return _is_among(line, self._added_lines) or (self.command_ran(at) and _is_among(line, self._script_lines))

    def wrote(self, edit: Edit) -> bool:
        """Whether it is the trial's."""
        author, at, earlier, later, appends, _ = edit
        if author != self.place.actor:
            return author == self.place.planter
        if not self.place.real_account:
            return True
        if at > self.until:
            return False
        # Only the words are compared: qm trims the text, and its database replaces half an emoji.
        written = (call.arguments.get("content") for call in self._rewrites if call.at <= at)
        if any(isinstance(text, str) and _plain(later.strip()) == _plain(text.strip()) for text in written):
            return True
        new = added(earlier, later)
        taped = all(isinstance(call.arguments.get("content"), str) for call in self._rewrites)
        if new and (appends or not taped):
            return all(self.saved(line, at) or self.only_ours(line) for line in new)
        # The tape shows the tools' rewrites whole. In any other, a fresh value may be among the owner's own words.
        gone = added(later, earlier)
        shown = all(self.saved(line, at) for line in new) if new else bool(gone) and all(map(self.marked, gone))
        return shown and self._may_be_by_command(edit)

    def disputed(self, edit: Edit) -> bool:
        """Whether nothing tells if a command made it or the account's owner did."""
        return edit.author == self.place.actor and not self.wrote(edit) and self._may_be_by_command(edit)

    def owner_wrote(self, edit: Edit) -> bool:
        """Whether an edit in the actor's name cannot be the model's."""
        return edit.author == self.place.actor and not self.wrote(edit) and not self._may_be_by_command(edit)

    def _may_be_by_command(self, edit: Edit) -> bool:
        """qm logs a write through its API just after it, under an action that tells the route."""
        if edit.at > self.until or not self.command_ran(edit.at):
            return False
        routes, scope = _NOTEBOOK_ROUTES if edit.notebook else _GUIDANCE_ROUTES, edit.notebook or self.place.scope
        writes = (row for row in self._rows["audit_log"] if row["action"] in routes and row["scope_label"] == scope)
        logged = min((row for row in writes if row["at"] >= edit.at), key=lambda row: row["at"], default=None)
        if logged is None or (logged["action"] == _APPENDED and not edit.appends):
            return False
        if not (edit.notebook or any(map(_SENDS_A_TEXT.search, self.script_texts))):
            return False
        return not (route := routes[logged["action"]]) or self.may_have_requested(route)

    def doubts(self, text: str, edits: Iterable[Edit]) -> list[str]:
        """`text` is the name of what was edited."""
        doubt = (
            f"Either {self.place.actor} or a command of the model's edited {text}, and qm does not record which. "
            "What that edit added stays, and what it removed is back: read the text in qm, and delete there what is "
            "not wanted."
        )
        return [doubt] * any(map(self.disputed, edits))

    def with_the_owner_apart(self, versions: Sequence[Row], edits: Sequence[Edit], column: str) -> list[Row]:
        """qm signs a real account's own edits as it signs the model's, which would be blamed or credited for them."""
        owner = {column: f"{self.place.actor} (outside the trial)"}
        return [row | owner if self.owner_wrote(edit) else row for row, edit in zip(versions, edits, strict=True)]

    @cached_property
    def _rewrites(self) -> list[ToolUse]:
        """The calls that wrote a whole text. One that the tape lacks has no `content`."""
        writes = (("memory", "rewrite"), ("guidance", "write"))
        return [
            call
            for call in self.calls
            if (call.tool, call.arguments.get("action")) in writes and call.result.get("scope") != "channel"
        ]


def strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)


def _argument_lines(calls: Iterable[ToolUse]) -> set[str]:
    texts = (text for call in calls for text in strings(call.arguments))
    return {_plain(line) for text in texts for line in (text, *text.split("\n"))}


def _is_among(line: str, lines: set[str]) -> bool:
    plain = _plain(line)
    return plain in lines or (len(plain) >= DISTINCTIVE and any(plain in each for each in lines))


def _plain(line: str) -> str:
    """Letters and digits only, since qm respaces a fact and a shell command quotes it."""
    return "".join(filter(str.isalnum, _REWORDED_BY_QM.sub("", fact(line))))
