"""Runs a command and writes what it used to a file: `stopwatch.py FILE COMMAND...`.

A process of its own, because on Linux a child's peak memory starts from the size of its parent.
"""

import json
import os
import sys
import time

if __name__ == "__main__":
    report, *command = sys.argv[1:]
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ), 0)
    used = {
        "wall_s": time.perf_counter() - start,
        "cpu_s": usage.ru_utime + usage.ru_stime,
        "peak_mib": usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
    }
    with open(report, "w") as file:  # noqa: PTH123 - pathlib would add to the memory that the child starts from.
        json.dump(used, file)
    sys.exit(os.waitstatus_to_exitcode(status))
