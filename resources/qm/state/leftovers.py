"""The scans that find a trial's rows by the names that it made up."""

from typing import NamedTuple

from resources.qm.state.reader import Lookup

CHECK = "check-"
_ID = f"((?:{CHECK})?[0-9a-f]{{12}})$"
_SCOPE = f"'^(?:channel:|personal:system:)qmeval-{_ID}'"
_AUTHOR = f"'^(?:system:qmeval-|qmeval:){_ID}'"
_THREAD = f"'^eval:qmeval-{_ID}'"


class Leftover(NamedTuple):
    table: str
    key: str
    trial: str
    """Empty for a pin, which does not say."""
    scope: str
    whole: bool
    """Whether the row is the trial's alone, and not a version of a real scope's text or pin."""
    late: bool
    """qm's own capture in a made-up scope, which nobody sees."""
    at: int


def named_rows(table: str, *, key: str, scope: str, author: str, at: str, only: str = "true") -> Lookup:
    """The rows that are in a trial's scope, or whose author is a trial."""
    return Lookup(
        table,
        f"select * from (select {key}::text as key, {scope} as scope, {author} as author, ({at})::numeric as at,"
        f" coalesce(substring({scope} from {_SCOPE}), substring({author} from {_AUTHOR})) as trial,"
        f" {scope} ~ {_SCOPE} as made_up from {table}"
        f" where {only} and (strpos({scope}, 'qmeval') > 0 or strpos({author}, 'qmeval') > 0)) named"
        " where trial is not null",
    )


def rows_of_thread(table: str, thread: str, where: str = "true") -> Lookup:
    return Lookup(
        table,
        f"select id::text as key, {thread} as scope, 'a turn' as author, 0 as at, true as made_up,"
        f" substring({thread} from {_THREAD}) as trial from {table} where {where} and {thread} ~ {_THREAD}",
    )


def owned_rows(table: str) -> Lookup:
    return named_rows(
        table, key="id", scope="(json->>'ownerScopeId')", author="(json->>'owner')", at="json->>'createdAt'"
    )
