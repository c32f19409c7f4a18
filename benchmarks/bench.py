"""What the rows share: a work folder, the command under test, the peer and the sample of real traces."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from benchmarks.peer import Inspect
from benchmarks.process import Usage, measure, require
from qmeval.campaign.grades.grade import stored_grades
from qmeval.campaign.records.results import Campaign, Results
from standin.deployment import embedded_deployment

ROOT = Path(__file__).parent.parent
HOME = ROOT / ".bench"

_DECIDED = (0, 1, 3)


class Bench:
    def __init__(self, work: Path, scale: float, env_file: Path | None, sample: Path | None) -> None:
        self.work = work
        self._scale = scale
        self._env_file = env_file
        self._sample = sample
        self.inspect = Inspect(HOME, work, self.scaled(1_000, at_least=100))

    def scaled(self, size: int, at_least: int = 1) -> int:
        return max(round(size * self._scale), at_least)

    def qmeval(self, *arguments: str | Path, code: Path = ROOT) -> Usage:
        """Packages in the folder `code` are used in place of the installed ones."""
        return measure([Path(sys.executable).with_name("qmeval"), *arguments], self.work, {"PYTHONPATH": str(code)})

    def campaign(self, name: str, env_file: Path, options: str) -> tuple[Campaign, Usage]:
        """Measures `qmeval run`, in a results folder of its own."""
        results = self.work / name
        command = [str(Path(sys.executable).with_name("qmeval")), "run", "--results", str(results), *options.split()]
        used = measure(command, self.work, {"PYTHONPATH": str(ROOT), "QM_ENV_FILE": str(env_file)}, _DECIDED)
        campaign = Results(results).find()
        verdicts = [grade.verdict for grade in stored_grades(campaign)]
        require(
            len(verdicts) == len(campaign.plan.slots) and "inconclusive" not in verdicts,
            f"Trials of {name} were inconclusive or not run, so its times mean nothing:\n{used.output}",
        )
        return campaign, used

    @contextmanager
    def deployment(self) -> Iterator[Path]:
        """The env file of the deployment that was named, or else of a new embedded one."""
        if self._env_file:
            yield self._env_file
        else:
            with embedded_deployment() as deployment:
                yield deployment.env_file

    @cached_property
    def sample(self) -> Campaign:
        """The campaign that was named, else the repository's largest from a real qm, else a new embedded one."""
        if self._sample:
            require((self._sample / "traces.jsonl").is_file(), f"{self._sample} is not a campaign's folder.")
            return Campaign(self._sample)
        if kept := _kept_campaigns():
            return max(kept, key=lambda campaign: len(campaign.plan.slots))
        with embedded_deployment() as deployment:
            models = "--model demo-careful --model demo-liar --model demo-clobberer"
            return self.campaign("sample", deployment.env_file, f"{models} --repeats 1")[0]


def _kept_campaigns() -> list[Campaign]:
    try:
        listed = subprocess.run(["git", "ls-files", "results/*/traces.jsonl"], cwd=ROOT, capture_output=True, text=True)
    except FileNotFoundError:
        return []
    campaigns = (Campaign((ROOT / path).parent) for path in listed.stdout.splitlines())
    return [each for each in campaigns if not each.plan.imported and each.plan.deployment.name != "embedded"]
