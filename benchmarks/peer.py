"""Inspect AI, in a virtual environment of its own."""

import json
import shutil
import subprocess
import sys
from functools import cached_property
from pathlib import Path

from benchmarks.process import Usage, measure, require

VERSION = "0.3.298"

_TASK = Path(__file__).with_name("inspect_task.py")


class Inspect:
    def __init__(self, home: Path, work: Path, samples: int) -> None:
        self.samples = samples
        self._venv = home / f"inspect-{VERSION}"
        self._work = work / "inspect"
        self._work.mkdir()
        shutil.copy(_TASK, self._work)

    def run(self, *arguments: str | Path) -> Usage:
        return measure([self._command, *arguments], self._work, {"XDG_DATA_HOME": str(self._work)})

    @cached_property
    def evaluated(self) -> Usage:
        return self._evaluate(self.samples)

    @cached_property
    def _warmed_up(self) -> Usage:
        self._evaluate(1)
        return self._score(1)

    def score_s(self) -> float:
        """The CPU that `inspect score` takes for one more sample, measured now.

        Its start-up is taken off. A longer log would cost it more for each sample, so this size favours it.
        """
        _ = self._warmed_up, self.evaluated
        return (self._score(self.samples).cpu_s - self._score(1).cpu_s) / (self.samples - 1)

    def _evaluate(self, samples: int) -> Usage:
        used = self.run("eval", _TASK.name, "-T", f"samples={samples}", "--log-dir", str(samples), "--display", "none")
        self._require_scored(samples)
        return used

    def _score(self, samples: int) -> Usage:
        options = ("--scorer", "includes", "--action", "overwrite", "--overwrite", "--display", "none")
        used = self.run("score", self._log(samples), *options)
        self._require_scored(samples)
        return used

    def _log(self, samples: int) -> Path:
        return next((self._work / str(samples)).glob("*.eval"))

    def _require_scored(self, samples: int) -> None:
        header = json.loads(self.run("log", "dump", "--header-only", self._log(samples)).output)
        scores = (header.get("results") or {}).get("scores") or [{}]
        require(scores[0].get("scored_samples") == samples, f"Inspect AI did not score all {samples} samples.")

    @cached_property
    def _command(self) -> Path:
        installed = self._venv / ".installed"
        if not installed.exists():
            print(f"Installing Inspect AI {VERSION} in {self._venv}", file=sys.stderr)
            for step in (
                [sys.executable, "-m", "venv", str(self._venv)],
                [str(self._venv / "bin/python"), "-m", "pip", "install", "-q", f"inspect-ai=={VERSION}"],
            ):
                done = subprocess.run(step, capture_output=True, text=True)
                require(done.returncode == 0, f"Inspect AI could not be installed:\n{done.stderr}")
            installed.touch()
        return self._venv / "bin/inspect"
