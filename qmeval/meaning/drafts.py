"""The thinking that some models write into their text, which is no part of their answer."""

import re

_NAME = r"(?:seed:)?(?:think|thinking|thought|thoughts|reasoning|reflection|scratchpad|analysis|inner_monologue)"
# After the tags come Mistral's, Kimi's, OpenThinker's, Cohere's, Gemma's and gpt-oss's own markers.
_START = (
    rf"<{_NAME}(?:\s[^<>]{{0,80}})?>|\[think\]|◁think▷|<\|begin_of_thought\|>|<\|start_thinking\|>"
    r"|<\|channel>thought|<\|channel\|>analysis"
)
DRAFT_END = re.compile(
    rf"</{_NAME}\s*>|\[/think\]|◁/think▷|<\|end_of_thought\|>|<\|end_thinking\|>"
    r"|<channel\|>|<\|channel\|>final[^\n]{0,40}?<\|message\|>",
    re.IGNORECASE,
)
_MARKER = re.compile(rf"({_START})|{DRAFT_END.pattern}", re.IGNORECASE)


def without_drafts(text: str) -> str:
    """A draft that never ends runs to the end. One that never starts was opened by the model's chat template."""
    if not ("<" in text or "[" in text or "◁" in text):
        return text
    kept: list[str] = []
    drafting, position = False, 0
    for marker in _MARKER.finditer(text):
        if marker[1] and not drafting:
            kept.append(text[position : marker.start()])
        elif not marker[1] and not drafting:
            kept.clear()
        drafting, position = bool(marker[1]), marker.end()
    return "".join(kept) + ("" if drafting else text[position:])
