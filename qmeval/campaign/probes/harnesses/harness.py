"""What qmeval must know of a harness. The defaults are for one that it has never seen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from qmeval.campaign.probes.harnesses.shapes import Shape
from qmeval.campaign.records.trace import Row


class Tokens(msgspec.Struct, frozen=True, gc=False):
    input: int
    """Fresh input only."""
    output: int
    cache_read: int
    cache_write: int

    def __add__(self, other: "Tokens") -> "Tokens":
        read, written = self.cache_read + other.cache_read, self.cache_write + other.cache_write
        return Tokens(self.input + other.input, self.output + other.output, read, written)


NO_TOKENS = Tokens(0, 0, 0, 0)


class Call(NamedTuple):
    """A tool call as the tape has it."""

    id: object
    name: str
    arguments: object
    output: str | None = None
    """None when the tape has no result."""
    failed: bool = False
    turned_down: bool = False
    """The harness itself refused its name or its arguments, so it never reached qm."""


class Harness:
    """`tape` is always the payloads of the tape's rows that this harness wrote, in order."""

    name = "this harness"
    mark = ""
    """A key that all its payloads have. A tape in which none has it is not searched."""
    reads = ""
    """The keys of a payload that are read, here or by a probe. A regrade decodes no others."""
    shape: Shape = None
    """What of a payload may be stored."""
    names_the_model = False
    """Whether its tape can hold the provider's own name for the model that answered."""
    retries_unseen = False
    """Whether it retries a failing provider without leaving a row."""
    takes_any_id = False
    """Whether qm hands it any model id that looks like its provider's."""

    def wrote(self, payload: Row) -> bool:
        return False

    def calls(self, tape: Sequence[Row]) -> Iterator[Call]:
        return iter(())

    def answer_count(self, tape: Sequence[Row]) -> int:
        """0 when the tape does not tell one answer from the next."""
        return 0

    def outage(self, payload: Row) -> str | None:
        """The provider's error, if that is what the row holds."""
        return None

    def ran_out_of_tokens(self, tape: Sequence[Row]) -> bool:
        """Whether the last answer was cut off at the provider's limit. False where the tape does not say."""
        return False

    def refused_for_good(self, run: Row, reason: str, *, answered: bool) -> bool:
        """Whether a failure that gives no HTTP status will last."""
        return False

    def reported(self, tape: Sequence[Row]) -> list[str]:
        """The provider's own name for the model, on each answer that has one."""
        return []

    def is_another_model(self, asked: str, reported: str) -> bool:
        """A custom provider may call its models anything, so by default a name alone proves nothing."""
        return False

    def tokens(self, requests: Sequence[Row], tape: Sequence[Row]) -> list[Tokens] | None:
        """One for each row of `session_llm_requests`. None when those rows are known to be wrong."""
        return [logged_tokens(row.get("usage_json")) for row in requests]

    def offered(self, envelope: Row) -> list[Row | str] | None:
        """The tools in a row of `llm_prompt_envelopes`."""
        return None

    def taped_tools(self, tape: Sequence[Row]) -> tuple[str, ...] | None:
        """The tools that were offered, where only the tape tells."""
        return None


def logged_tokens(usage: Row | None) -> Tokens:
    """Reasoning that was left out of the output still shows in the total."""
    count = (usage or {}).get
    fresh, read, written = int(count("input") or 0), int(count("cacheRead") or 0), int(count("cacheWrite") or 0)
    output = max(int(count("output") or 0), int(count("totalTokens") or 0) - fresh - read - written)
    return Tokens(fresh, output, read, written)


def objects(value: object) -> list[Row]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, (list, tuple)) else []


def field(row: Row, name: str) -> Row:
    """A nested object, or an empty one where something else stands."""
    value = row.get(name)
    return value if isinstance(value, dict) else {}


def text_of(content: object) -> str:
    if isinstance(content, str):
        return content
    return "\n".join(str(block["text"]) for block in objects(content) if block.get("text"))
