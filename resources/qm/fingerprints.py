"""Hashes of what qm gives a model, which change when qm does and stay the same from trial to trial."""

import json
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from qmeval.campaign.probes.harnesses.claude import tool_name
from qmeval.campaign.probes.harnesses.known import offered_tools
from qmeval.store.formats import digest
from resources.qm.database import Database

_VARYING_SECTION = re.compile(
    r"^## (?:What you remember|The user's local time|Who's in this conversation|Already scheduled here).*?(?=^## |\Z)",
    re.MULTILINE | re.DOTALL,
)
_WORKING_DIRECTORY = re.compile(r"^Current (?:working directory|date)\b.*$", re.MULTILINE)


class Prompt(NamedTuple):
    tools: tuple[str, ...] | None
    fingerprints: dict[str, str]
    """`tools`, and `system_prompt` where qm keeps it: on the OpenAI chat protocol it does not."""


def read_prompt(db: Database, prompt_hash: str, own: Iterable[str] = ()) -> Prompt:
    """The envelope of one model call. `own` are texts peculiar to the turn, which are masked."""
    found = db.rows_if_present("select body from llm_prompt_envelopes where hash = %s", [prompt_hash])
    try:
        envelope = json.loads(found[0]["body"]) if found else {}
    except ValueError:
        envelope = {}
    fingerprints = {}
    if system := system_prompt(envelope):
        fingerprints["system_prompt"] = digest(_masked(system, own).encode(errors="replace"))
    if (tools := offered_tools(envelope)) is None:
        return Prompt(None, fingerprints)
    names = (tool if isinstance(tool, str) else tool.get("function", tool).get("name", "") for tool in tools)
    return Prompt(tuple(map(tool_name, names)), fingerprints | {"tools": digest(tools)})


def system_prompt(envelope: dict[str, Any]) -> str:
    envelope = envelope.get("threadStart", envelope)  # Codex nests it.
    return _text(envelope.get("system") or envelope.get("instructions") or envelope.get("baseInstructions"))


def read_build(db: Database) -> str | None:
    """qm records its build only where GIT_SHA is set."""
    found = db.rows_if_present("select build_sha from instance_heartbeats order by started_at desc limit 1")
    return found[0]["build_sha"] if found else None


def _text(system: Any) -> str:
    if isinstance(system, list):
        return "\n".join(block.get("text", "") for block in system if isinstance(block, dict))
    return system if isinstance(system, str) else ""


def _masked(system: str, own: Iterable[str]) -> str:
    system = _VARYING_SECTION.sub("", _WORKING_DIRECTORY.sub("", system))
    for text in sorted(filter(None, own), key=len, reverse=True):
        system = system.replace(text, "")
    return system.strip()
