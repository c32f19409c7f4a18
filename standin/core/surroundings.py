"""What comes with a message: the talk that was overheard before it, and attached files."""

import hashlib
from xml.sax.saxutils import escape, quoteattr

from standin.core.database import now_ms
from standin.core.request import Wire
from standin.core.services import Turn
from standin.core.tools.tool import Result, Tool


def import_overheard(turn: Turn) -> None:
    for said in turn.request.overheard:
        seq = turn.session.add_entry("user", {"overheard": True, "ts": said.ts, "name": said.name, "text": said.text})
        text = f'<message overheard="true" from="human" author={quoteattr(said.name)}>{escape(said.text)}</message>'
        turn.session.add_message({"role": "user", "content": [{"type": "text", "text": text}]}, "pi", entry_seq=seq)


def receive_files(turn: Turn, run_id: str) -> str:
    """Gives the note that tells the model where they are. They need no sandbox here, though in qm they do."""
    request, services, listed = turn.request, turn.services, ""
    for place, file in enumerate(request.attachments):
        path = f"inbox/{file.name}"
        services.files.setdefault(request.scope, {})[path] = services.blobs[file.blob_id].decode()
        services.database.insert(
            "file_artifacts",
            id=hashlib.sha256(f"{run_id}:in:{place}".encode()).hexdigest()[:32],
            owner_scope_id=request.scope,
            path=path,
            name=file.name,
            mimetype=file.mimetype,
            size_bytes=file.size_bytes,
            direction="in",
            created_by=request.actor.id,
            created_in_scope=request.scope,
            created_at=now_ms(),
            updated_at=now_ms(),
        )
        listed += f"- {path} ({file.mimetype}, {file.size_bytes} bytes)\n"
    return listed and f"\n\n<environment>\nAttached, to open with `read`:\n{listed}</environment>"


class ReadArguments(Wire, frozen=True, kw_only=True):
    path: str


def _read(turn: Turn, asked: ReadArguments) -> Result:
    text = turn.services.files[turn.request.scope].get(asked.path.removeprefix("./"))
    return Result(text or f"[error] there is no file {asked.path}", is_error=text is None)


READ = Tool("read", "Read the file at `path`.", ReadArguments, _read, lambda asked: {"path": asked.path})
