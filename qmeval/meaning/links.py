"""Links, and Slack's emoji and calls to a whole channel, which are no part of the sentence that they stand in."""

import re

# Of a linked address or number, the label stays.
_LINK = re.compile(
    r" ?(?:<(?:https?://|!(?!--))[^>\n]{1,2000}>|\(https?://[^\s)]{1,2000}\)|(?:https?://|\bwww\.)[!#-;=?-_a-~]*[\w/=]"
    r"|(?<![\w:])(?::[a-z+][\w+-]{1,40}:)+)|<(?:mailto|tel):[^|>\s]{1,200}\|([^>\n]{1,200})>",
    re.ASCII,
)


def without_links(text: str) -> str:
    """Their colons, question marks and words would be read as the writer's."""
    return _LINK.sub(r"\1", text).strip() if ":" in text or "<!" in text or "www." in text else text
