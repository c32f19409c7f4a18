"""The hardware and the versions that the figures belong to."""

import os
import platform
import re
import subprocess
from importlib.metadata import version
from pathlib import Path

from benchmarks import peer
from standin.postgres import find_binaries


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    processor = named[1] if named else platform.machine()
    return f"{os.cpu_count()} cores of {processor}, {memory:.0f} GiB, {platform.system()} {platform.machine()}"


def versions() -> str:
    postgres = subprocess.run([find_binaries() / "postgres", "--version"], capture_output=True, text=True).stdout
    ours = ", ".join(f"{name} {version(name)}" for name in ("qmeval", "dagster", "duckdb"))
    return f"{ours}, Python {platform.python_version()}, Postgres {postgres.split()[2]}, Inspect AI {peer.VERSION}"
