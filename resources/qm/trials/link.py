"""The connections to one deployment, which all trials share."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property

from resources.qm.api import QmApi
from resources.qm.database import open_database
from resources.qm.fingerprints import Prompt, read_build, read_prompt
from resources.qm.org import find_org_id
from resources.qm.state.own_steps import OwnSteps
from resources.qm.state.reader import Reader
from resources.qm.trials.poll import RunPoll
from resources.settings import Settings
from resources.slack import Slack

_QM_CAPTURE_QUIET_MS = 180_000
_CAPTURE_MARGIN_MS = 120_000
_BUILD_FRESH_S = 5


class Link:
    def __init__(self, settings: Settings, stack: ExitStack) -> None:
        self.settings = settings
        self._stack = stack
        self.db = stack.enter_context(open_database(settings))
        self.api = stack.enter_context(QmApi(settings))
        self.reader = Reader(self.db)
        self.poll = RunPoll(self.db)
        self.own_steps = OwnSteps(settings, self.db)
        stack.callback(self.own_steps.close)
        self.org = find_org_id(settings, self.db)
        self.making_tables = threading.Lock()
        self._clock_ahead_ms = self.db.now_ms() - time.time() * 1000
        self._prompts: dict[str, Prompt] = {}
        self._build: tuple[float, str | None] = (-_BUILD_FRESH_S, None)

    @cached_property
    def slack(self) -> Slack:
        return self._stack.enter_context(Slack(self.settings))

    @cached_property
    def capture_window_ms(self) -> int:
        """How long after a turn qm may still write a memory of it."""
        quiet = (self.settings.value("MEMORY_CAPTURE_QUIET_MS") or "").strip()
        return max(int(quiet) if quiet.isdecimal() else 0, _QM_CAPTURE_QUIET_MS) + _CAPTURE_MARGIN_MS

    def now_ms(self) -> int:
        """By the deployment's clock, not ours."""
        return int(time.time() * 1000 + self._clock_ahead_ms)

    def prompt(self, prompt_hash: str | None, own: Iterable[str]) -> Prompt:
        """The tools and the fingerprints, with the build among them."""
        prompt = Prompt(None, {})
        if prompt_hash:
            prompt = self._prompts.get(prompt_hash) or read_prompt(self.db, prompt_hash, own)
            if prompt.tools:
                self._prompts[prompt_hash] = prompt
        if time.monotonic() - self._build[0] >= _BUILD_FRESH_S:
            self._build = (time.monotonic(), read_build(self.db) if self.reader.has("instance_heartbeats") else None)
        build = self._build[1]
        return Prompt(prompt.tools, prompt.fingerprints | ({"build": build} if build else {}))


@contextmanager
def connect(settings: Settings) -> Iterator[Link]:
    with ExitStack() as stack:
        yield Link(settings, stack)
