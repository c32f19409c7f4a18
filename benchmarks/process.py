"""Measures a whole process, from its start to its exit."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from statistics import median

import msgspec

_STOPWATCH = Path(__file__).with_name("stopwatch.py")
# Nothing else is passed on, so that no setting can point a measured command at a live deployment.
_INHERITED = ("PATH", "HOME", "LANG", "LC_ALL", "TMPDIR")


class BenchmarkError(Exception):
    """A measurement cannot be made, or did not do the work that it stands for."""


class Usage(msgspec.Struct, frozen=True):
    wall_s: float
    cpu_s: float
    """User and system time, with that of the children which it waited for."""
    peak_mib: float
    output: str = ""

    def __str__(self) -> str:
        return f"{self.cpu_s:.2f} s CPU, {self.wall_s:.2f} s wall, {self.peak_mib:.0f} MiB"


def measure(
    command: Sequence[str | Path], folder: Path, env: Mapping[str, str] | None = None, codes: Collection[int] = (0,)
) -> Usage:
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    with tempfile.NamedTemporaryFile() as report:
        done = subprocess.run(
            [sys.executable, "-I", "-S", _STOPWATCH, report.name, *command],
            cwd=folder,
            env=inherited | dict(env or {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        if done.returncode not in codes:
            shown = " ".join(map(str, command))
            raise BenchmarkError(f"`{shown}` ended with code {done.returncode}:\n{done.stderr or done.stdout}")
        return msgspec.structs.replace(msgspec.json.decode(report.read(), type=Usage), output=done.stdout)


def typical(runs: Sequence[Usage]) -> Usage:
    return Usage(
        wall_s=median(run.wall_s for run in runs),
        cpu_s=median(run.cpu_s for run in runs),
        peak_mib=median(run.peak_mib for run in runs),
    )


def require(held: object, problem: str) -> None:
    if not held:
        raise BenchmarkError(problem)
