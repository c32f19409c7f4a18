"""Memory: each scope's notebook, stored whole at every revision."""

import re
from collections.abc import Callable, Iterable

from standin.core.database import Database, now_ms
from standin.core.state.schedule import iso

_BULLET = re.compile(r"^\s*[-*] +(.+)$", re.MULTILINE)
_DATE = re.compile(r"^\(\d{4}-\d\d-\d\d\)\s*")
_MOST_FACTS = 300


def _newest(body: str) -> str:
    """A full notebook loses its oldest facts."""
    lines = body.split("\n")
    dropped = set([index for index, line in enumerate(lines) if _BULLET.match(line)][:-_MOST_FACTS])
    return "\n".join(line for index, line in enumerate(lines) if index not in dropped)


def bullets(text: str) -> list[str]:
    return _BULLET.findall(text)


class Notebooks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, scope: str) -> str:
        return self._head(scope)[1]

    def remember(self, scope: str, facts: Iterable[str], author: str | None) -> int:
        """Append the facts that the notebook lacks, and count them."""
        wanted = {fact.lower(): fact for text in facts if (fact := " ".join(text.split()).removeprefix("- "))}
        added: list[str] = []

        def append(body: str) -> str:
            known = {_DATE.sub("", bullet).strip().lower() for bullet in bullets(body)}
            added[:] = [f"- ({iso(now_ms())[:10]}) {fact}\n" for key, fact in wanted.items() if key not in known]
            return _newest((body.rstrip() or "# Memory\n") + "\n" + "".join(added)) if added else body

        self._revise(scope, "capture", author, append)
        return len(added)

    def replace(self, scope: str, content: str, author: str) -> None:
        self._revise(scope, "replace", author, lambda _: content.rstrip() + "\n" if content.strip() else "")

    def _head(self, scope: str) -> tuple[int, str]:
        row = self._database.row(
            "select seq, body from memory_revisions where scope_id = %s order by seq desc limit 1", scope
        )
        return (row["seq"], row["body"]) if row else (0, "")

    def _revise(self, scope: str, op: str, author: str | None, change: Callable[[str], str]) -> None:
        insert = """insert into memory_revisions (scope_id, seq, op, body, author, at) values (%s, %s, %s, %s, %s, %s)
            on conflict do nothing returning id"""
        while True:  # Another writer may take the next seq first.
            seq, body = self._head(scope)
            changed = change(body)
            if changed == body or self._database.row(insert, scope, seq + 1, op, changed, author, now_ms()):
                return
