"""The transport for a database that has an address."""

import selectors
import time
from collections.abc import Sequence

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import DiagnosticField, ExecStatus
from psycopg.pq.abc import PGresult

from qmeval.errors import InputError
from resources.qm.connection import ConnectionLostError, QueryError, failure, wait_for

# A statement may give several results, so this one marks where each ends. The new line ends a comment.
_END = "\n; SELECT NULL AS qmeval_end;"


def connection_options(url: str, setting: str) -> dict[str, str]:
    try:
        given = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    except psycopg.Error:
        given = {}
    # libpq's own message would quote the password, as would a look-up of a host that holds part of it.
    if not given or "@" in given.get("host", "") + given.get("dbname", "") + given.get("port", ""):
        raise InputError(
            f"{setting} is not a Postgres address. Write postgresql://USER:PASSWORD@HOST:5432/qm, "
            "with any @ / ? # % or space in the password percent-encoded (@ is %40)."
        )
    return {"connect_timeout": "4", "application_name": "qmeval", **given, "client_encoding": "UTF8"}


class DirectConnection:
    """Sends simple queries and keeps no session state, so a transaction pooler may stand in between."""

    def __init__(self, options: dict[str, str]) -> None:
        try:
            self._connection = psycopg.connect(psycopg.conninfo.make_conninfo(**options), autocommit=True)
        except psycopg.Error as error:
            raise ConnectionLostError(str(error).splitlines()[0]) from None
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._connection.fileno(), selectors.EVENT_READ)

    def run(self, statements: Sequence[str], timeout_s: float) -> list[str]:
        """The last is sent by itself, so that nothing is committed for a process that has died or given up."""
        deadline = time.monotonic() + timeout_s
        *earlier, last = statements
        try:
            values = self._values(earlier, deadline) if earlier else []
            return [*values, _value(self._results(last, deadline))]
        except psycopg.OperationalError as error:
            raise ConnectionLostError(str(error).splitlines()[0]) from None

    def close(self) -> None:
        self._selector.close()
        self._connection.close()

    def _values(self, statements: Sequence[str], deadline: float) -> list[str]:
        """In one round trip."""
        results = self._results(_END.join(statements), deadline)
        values: list[str] = []
        start = 0
        for place, result in enumerate(results):
            if result.nfields and result.fname(0) == b"qmeval_end":
                values.append(_value(results[start:place]))
                start = place + 1
        values.append(_value(results[start:]))
        if len(values) != len(statements):
            raise QueryError("A statement has a comment or a quotation that is not closed.", "42601")
        return values

    def _results(self, statement: str, deadline: float) -> list[PGresult]:
        # psycopg's cursors wait without limit, so this goes through its libpq layer.
        libpq = self._connection.pgconn
        libpq.send_query(statement.encode())
        while libpq.flush():
            self._selector.modify(libpq.socket, selectors.EVENT_WRITE)
            wait_for(self._selector, deadline)
            self._selector.modify(libpq.socket, selectors.EVENT_READ)
        results: list[PGresult] = []
        while True:
            while libpq.is_busy():
                wait_for(self._selector, deadline)
                libpq.consume_input()
            if (result := libpq.get_result()) is None:
                return results
            if result.status in (ExecStatus.COPY_IN, ExecStatus.COPY_OUT):
                raise InputError("COPY cannot be used here. Use INSERT or SELECT.")
            results.append(result)


def _value(results: list[PGresult]) -> str:
    for result in results:
        if result.status == ExecStatus.FATAL_ERROR:
            sqlstate = result.error_field(DiagnosticField.SQLSTATE) or b""
            message = result.error_field(DiagnosticField.MESSAGE_PRIMARY) or result.error_message
            raise failure(sqlstate.decode(), message.decode(errors="replace"))
    if not (results and (last := results[-1]).ntuples and last.nfields):
        return ""
    return (last.get_value(0, 0) or b"").decode()
