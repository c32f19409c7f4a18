"""What is asked, and of whom."""

from typing import Literal

import msgspec

Kind = Literal["situation", "choice"]
Protocol = Literal["jev", "openai", "anthropic", "handler"]

LOCAL = "local"
"""The provider that is a model in our own process."""
YES_NO = ("yes", "no")


class AskedQuestion(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """All that a handler learns of a question. It has no cases, so no label or why can reach a model."""

    id: str
    kind: Kind
    text: str
    options: dict[str, str]
    """Each label's description, in the file's order. A situation need not have any."""
    own_prompt: bool = False
    """The text is a whole prompt, about plain texts. Not stored when false, so other questions keep their hashes."""

    @property
    def labels(self) -> tuple[str, ...]:
        return YES_NO if self.kind == "situation" else tuple(self.options)


class Target(msgspec.Struct, frozen=True, kw_only=True):
    """Who answers. The key is looked up again for each run and is never stored."""

    provider: str
    protocol: Protocol
    model: str
    url: str = ""

    @property
    def label(self) -> str:
        """A caveat shown with every result."""
        if self.provider == "stub":
            return "A stub that answers from the signals alone, not a model."
        return "A scripted model, not a real one." if self.model.startswith("demo-") else ""
