"""The Node harness's battery: three cases, two languages and three repeats, from the command's start to its exit."""

from collections.abc import Iterator

from benchmarks.bench import Bench
from benchmarks.figure import Figure
from benchmarks.process import typical

_NODE_HARNESS_S = 134
"""Its time against a real qm with an instant model on two cores. It is not run here."""
_OPTIONS = "--model demo-careful --case schedule --case memory --case memory-clobber --repeats 3 --concurrency 8"


def battery(bench: Bench) -> Iterator[Figure]:
    with bench.deployment() as env_file:
        runs = [bench.campaign(f"battery-{number}", env_file, _OPTIONS) for number in range(3)]
    plan, used = runs[0][0].plan, typical([used for _, used in runs])
    controls = sum(slot.control for slot in plan.slots)
    basis = f"with {controls} controls more, on {plan.deployment.name}: {used}"
    yield Figure(f"{len(plan.slots) - controls}-turn battery: time", used.wall_s, "s", _NODE_HARNESS_S / 20, basis)
