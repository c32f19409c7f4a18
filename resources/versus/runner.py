"""Asks every slot of a plan that has no answer yet, and stores each answer as it lands."""

import queue
import secrets
import threading
from contextlib import ExitStack

from filelock import FileLock, Timeout

from qmeval.answers.exchange import Exchange
from qmeval.errors import StorageError, UnreachableError
from qmeval.store import formats
from qmeval.versus.answer import Answer
from qmeval.versus.plan import PlannedCase, PlannedQuestion
from qmeval.versus.questions.compile.browser import Compiled
from qmeval.versus.run import VersusRun
from resources.local_settings import results_flag
from resources.providers.catalogue import key_name
from resources.settings import Settings
from resources.versus.handlers import Handler, open_handler

# An outage that lasts this many answers ends the run unsealed, so that it can be resumed.
FAILURES_IN_A_ROW = 12


class AnswerListener:
    """Hears how a run goes. The command's own listener shows it."""

    def on_answer(self, done: int, total: int, failing: bool) -> None: ...

    def on_interrupt(self) -> None: ...


def collect_answers(run: VersusRun, settings: Settings, run_id: str, listener: AnswerListener | None = None) -> None:
    """Sends nothing for a sealed run. A slot that only ever met a provider error is asked again."""
    with ExitStack() as stack:
        with formats.writing(run.path):
            try:
                stack.enter_context(FileLock(run.path / ".answers.lock", timeout=0))
            except Timeout:
                raise StorageError(f"Another process is asking versus run {run.id}. Wait for it to end.") from None
        run.answers_hash()
        if run.answers.sealed:
            return
        stop = threading.Event()
        handler = stack.enter_context(open_handler(run.plan.target, settings, stop))
        if _Runner(run, handler, stop, run_id, listener or AnswerListener()).finish():
            run.answers.seal(run_id)


class _Runner:
    def __init__(
        self, run: VersusRun, handler: Handler, stop: threading.Event, run_id: str, listener: AnswerListener
    ) -> None:
        self._run, self._handler, self._stop, self._run_id, self._listener = run, handler, stop, run_id, listener
        tried = {answer.slot: answer.exchanges[-1] for answer in run.answers}
        done = {slot for slot, outcome in tried.items() if not outcome.failed(run.plan.target.protocol)}
        # What failed before goes last, so that it cannot keep a resume from the slots that were never asked.
        slots = sorted(run.plan.slots(), key=lambda slot: (slot[0].id, slot[1].id, slot[2]) in tried)
        self._waiting: queue.SimpleQueue[tuple[PlannedQuestion, PlannedCase, int]] = queue.SimpleQueue()
        for question, case, repeat in slots:
            if (question.id, case.id, repeat) not in done:
                self._waiting.put((question, case, repeat))
        self._total, self._done, self._failures = len(slots), len(done), 0
        self._answered = bool(done)
        self._error: Exception | None = None
        self._lock = threading.Lock()

    def finish(self) -> bool:
        """Whether every slot was asked. On Ctrl-C the calls under way, which are paid for, still get stored."""
        ended = [threading.Event() for _ in range(self._run.plan.concurrency)]
        started = []
        try:
            for event in ended:
                # A daemon, so that a second Ctrl-C does not have to wait for a slow call.
                threading.Thread(target=self._work, args=(event,), daemon=True).start()
                started.append(event)
            _wait_for(started)
        except BaseException:
            self._stop.set()
            self._listener.on_interrupt()
            _wait_for(started)
            raise
        if self._error is not None:
            raise self._error
        return self._answered and not self._stop.is_set()

    def _work(self, ended: threading.Event) -> None:
        try:
            while not self._stop.is_set():
                self._count(self._ask(*self._waiting.get_nowait()))
        except queue.Empty:
            pass
        except Exception as error:
            self._error = self._error or error
            self._stop.set()
        finally:
            ended.set()

    def _ask(self, question: PlannedQuestion, case: PlannedCase, repeat: int) -> Exchange:
        asked_at = formats.now()
        request, exchanges = self._handler(question.asked, Compiled(case.text, case.signals))
        answer = Answer(
            id=f"v{secrets.token_hex(6)}",
            question=question.id,
            case=case.id,
            repeat=repeat,
            asked_at=asked_at,
            plan_hash=self._run.plan_hash,
            request=request,
            exchanges=tuple(exchanges),
            run_id=self._run_id,
        )
        self._run.answers.append(answer)
        return exchanges[-1]

    def _count(self, outcome: Exchange) -> None:
        status = outcome.meant_status(self._run.plan.target.protocol)
        with self._lock:
            self._done += 1
            self._answered |= status == 200
            refused_case = self._answered and status in {400, 403, 413, 422}
            self._failures = self._failures + 1 if status != 200 and not refused_case else 0
            if self._failures >= FAILURES_IN_A_ROW:
                self._stop.set()
            self._listener.on_answer(self._done, self._total, self._failures > 0)
            if advice := self._hopeless(outcome, status):
                url = self._run.plan.target.url
                raise UnreachableError(f"{url} cannot be used: {outcome.describe()}\n{advice}")

    def _hopeless(self, outcome: Exchange, status: int | None) -> str | None:
        """What to do about a failure that will not pass by itself. Once a call has worked, a 403 is one case's."""
        resume = f"then go on with `qmeval versus --resume {self._run.id}{results_flag(self._run.results_path)}`."
        if status == 401 or (status == 403 and not self._answered):
            return f"Check {key_name(self._run.plan.target)}, {resume}"
        if status == 402:
            return f"Add credit, {resume}"
        if self._answered:
            return None
        if status is None and outcome.body.startswith("Connect"):
            return f"Start the server or mend the network, {resume}"
        if status in {301, 302, 307, 308, 404, 405}:
            return "Check the address and --model, then start a new run."
        return None


def _wait_for(events: list[threading.Event]) -> None:
    for event in events:
        event.wait()
