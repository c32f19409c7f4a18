"""One poll of `runs`, shared by every trial that is waiting."""

import threading
import time
from concurrent.futures import Future

from qmeval.campaign.records.trace import Row
from resources.qm.database import Database
from resources.qm.state.sessions import RUN_COLUMNS, parsed

INTERVAL_S = 0.03

_NOTICE_STOP_S = 0.25
_LONGEST_INTERVAL_S = 0.25
_SHARE_OF_THE_WAIT = 0.01
# One look-up for each run: with many ids in one condition, Postgres may choose to read the whole table.
_ENDED = f"""
    select ended.* from unnest(%s::text[]) waiting(run), lateral (
        select {RUN_COLUMNS} from runs where id = waiting.run and status || '' in ('done', 'failed') limit 1
    ) ended"""


class RunPoll:
    """Its thread lives only while somebody waits."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._guard = threading.Lock()
        self._waiting: dict[str, Future[Row]] = {}
        self._polling = False
        self._last_joined = 0.0

    def wait(self, run_id: str, timeout_s: float, stop: threading.Event | None = None) -> Row | None:
        """The run's row once it has ended. None when the time is up or `stop` is set."""
        ended: Future[Row] = Future()
        deadline = time.monotonic() + timeout_s
        with self._guard:
            self._waiting[run_id] = ended
            self._last_joined = time.monotonic()
            if not self._polling:
                self._polling = True
                threading.Thread(target=self._poll, name="poll runs", daemon=True).start()
        try:
            while True:
                try:
                    return ended.result(_NOTICE_STOP_S)
                except TimeoutError:
                    if time.monotonic() >= deadline or (stop and stop.is_set()):
                        return None
        finally:
            with self._guard:
                self._waiting.pop(run_id, None)

    def _poll(self) -> None:
        while True:
            # Turns that take many seconds need not be asked after thirty times a second.
            waited_s = time.monotonic() - self._last_joined
            time.sleep(min(max(INTERVAL_S, waited_s * _SHARE_OF_THE_WAIT), _LONGEST_INTERVAL_S))
            with self._guard:
                waiting = {run_id: ended for run_id, ended in self._waiting.items() if not ended.done()}
                if not waiting:
                    self._polling = False
                    return
            try:
                for run in self._db.rows(_ENDED, [list(waiting)]):
                    waiting.pop(run["id"]).set_result(parsed(run))
            except Exception as error:
                for ended in waiting.values():
                    ended.set_exception(error)
