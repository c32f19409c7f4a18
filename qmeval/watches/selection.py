"""What a watch list's campaigns run."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.loaded import stimulus_hash
from qmeval.campaign.cases.sources import FOLDERS
from qmeval.campaign.planning import candidates
from qmeval.campaign.planning.proof import likely_slots
from qmeval.campaign.planning.request import Request, build_plan
from qmeval.campaign.records.plan import Deployment, Options, Plan
from qmeval.errors import InputError
from qmeval.files.problems import Problem, ProblemsError, raise_errors
from qmeval.files.yaml_file import read_yaml
from qmeval.store.formats import digest
from qmeval.watches.signals import Reading
from qmeval.watches.watch_list import WatchList, read_watch_lists


@dataclass(frozen=True)
class Selection:
    request: Request
    plan: Plan
    """As it would be made now. It is never stored."""

    @classmethod
    def of(cls, request: Request) -> "Selection":
        default = candidates.default_candidate(None, request.harness)
        return cls(request, build_plan("watch", request, Deployment(name=""), default))

    @property
    def turns(self) -> int:
        """With no trial tried again."""
        cases = self._cases()
        return sum(len(cases[slot.case].messages(slot.lang, control=slot.control)) for slot in likely_slots(self.plan))

    def readings(self) -> list[Reading]:
        """A case's checks and bar are left out: an edit to those is regraded, and needs no new turn."""
        cases = self._cases()
        cells = {(slot.case, slot.lang, slot.surface, slot.control) for slot in self.plan.slots}
        stimuli = {
            f"{case}{' control' * control} ({lang}, {surface})": stimulus_hash(cases[case], lang, surface, control)
            for case, lang, surface, control in cells
        }
        named = [each for each in self.plan.candidates if each.name in self.request.models]
        return [
            Reading(name="cases", kind="list", values=tuple(sorted(f"{k} {v[:8]}" for k, v in stimuli.items()))),
            Reading(
                name="candidates",
                kind="list",
                values=tuple(f"{each.name} {digest([each.model, each.harness, each.route])[:8]}" for each in named),
            ),
        ]

    def _cases(self) -> dict[str, Case]:
        return {revision.id: Case.model_validate(revision.body) for revision in self.plan.cases}


def select(watch: WatchList, folder: Path, default_model: str | None = None) -> Selection:
    """`folder` holds the watch file, and its paths start there."""
    file = folder / candidates.FILE_NAME
    request = Request(
        models=watch.models,
        harness=watch.harness,
        candidates_file=str(file) if file.is_file() else None,
        cases=watch.cases,
        suites=tuple(_suite(typed, folder) for typed in watch.suites),
        langs=watch.languages,
        surfaces=watch.surfaces,
        options=Options(
            concurrency=watch.concurrency,
            cheapest_first=watch.cheapest_first,
            prove=watch.prove,
            turns_per_month=watch.turns_per_month,
        ),
    )
    if watch.follows_default and default_model:
        request = msgspec.structs.replace(request, models=tuple(dict.fromkeys((*watch.models, default_model))))
    return Selection.of(request.resolved())


def _suite(typed: str, folder: Path) -> str:
    path = folder / Path(typed).expanduser()
    return typed if typed in FOLDERS and not path.exists() else str(path)


def check_watch_file(path: Path) -> tuple[WatchList, ...]:
    """Raises whatever would keep a watch list from starting its campaigns."""
    watches, document = read_watch_lists(path), read_yaml(path)
    problems: list[Problem] = []
    for index, watch in enumerate(watches):
        try:
            selection = select(watch, path.absolute().parent)
        except ProblemsError as error:
            problems += error.problems
            continue
        except InputError as error:
            problems.append(document.problem(("watches", index), str(error)))
            continue
        if 0 < watch.daily_turns < selection.turns:
            message = f"One campaign takes {selection.turns} turns, and `daily_turns` is {watch.daily_turns}."
            problems.append(document.problem(("watches", index, "daily_turns"), message, "Raise it, or run less."))
        known = {text for each in selection.plan.candidates for text in (each.name, each.model)}
        for place, provider in enumerate(watch.providers):
            for model in () if watch.follows_default else sorted(set(provider.models) - known):
                where = ("watches", index, "providers", place, "models")
                problems.append(document.problem(where, f"`{model}` is not watched.", "Add it to the list's `models`."))
    raise_errors(problems)
    return watches
