"""The system prompt, kept short enough for a small model."""

from datetime import datetime

from standin.core.state.guidance import read_guidance
from standin.core.state.schedule import zone
from standin.core.turn import Turn

ROLE = "You are a team's assistant. Do what is asked by calling a tool, then say briefly what you did."


def system_prompt(turn: Turn) -> str:
    request, services = turn.request, turn.services
    sections = [ROLE]
    if request.can_post:
        sections.append(f"People see only what you send with the `{request.surface}` tool.")
    if guidance := read_guidance(services.database, request.scope)["content"]:
        sections.append(f"## Guidance\n{guidance}")
    if not request.skip_memory and (notebook := services.notebooks.read(request.scope).strip()):
        sections.append(f"## What you remember\n{notebook}")
    # As in qm: the time only when the turn has a time zone, only to the minute, and never as an epoch.
    if timezone := zone(request.timezone):
        now = datetime.now(timezone)
        local = f"{now:%A, %B} {now.day}, {now.year} at {now.hour % 12 or 12}:{now:%M %p}"
        sections.append(f"It is currently {local} for this user (timezone {request.timezone}).")
    return "\n\n".join(sections)
