"""The command that starts a campaign like an earlier one that cannot be extended, or like one case of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.cases.sources import BUILTIN, path_of
from qmeval.campaign.cases.suites import core_ids, replaces_core, select_cases, yaml_files
from qmeval.campaign.cases.values import names_used
from qmeval.campaign.planning.proof import percent, rounds_to_prove
from qmeval.campaign.records.plan import Options, Plan
from qmeval.prices.candidate import Candidate


class Rerun(NamedTuple):
    words: tuple[str, ...]
    """What follows `qmeval`."""
    turns: int
    """For each candidate, if every trial passes."""


def rerun(
    plan: Plan, cases: Mapping[str, LoadedCase], candidates: Sequence[Candidate], repeats: int | None = None
) -> Rerun:
    """Where the plan has no case that could decide, as in an import, it is of the core cases."""
    ran = {(slot.case, slot.lang, slot.surface) for slot in plan.slots if not slot.control}
    repeats = None if plan.options.prove else _raised_repeats(plan, cases, repeats or 0)
    if plan.imported or not any(cases[case].case.charged_to == "candidate" for case, _, _ in ran):
        cases, repeats = {each.case.id: each for each in select_cases()}, None
        ran = {(name, lang, "web") for name, each in cases.items() for lang in each.case.languages}
    chosen = [each for name, each in cases.items() if any(cell[0] == name for cell in ran)]
    langs, surfaces = (sorted({cell[part] for cell in ran}) for part in (1, 2))
    own_langs = {(each.case.id, lang) for each in chosen for lang in each.case.languages}
    flags = [
        *(("model", each.model if plan.imported else each.name) for each in candidates if each.model),
        *_case_flags(chosen),
        *(("lang", lang) for lang in langs if own_langs != {cell[:2] for cell in ran}),
        *(("surface", surface) for surface in surfaces if surfaces != ["web"]),
        ("repeats", repeats),
        *_setup_flags(plan, candidates, notifies=any(map(_notifies, chosen))),
        *_campaign_flags(plan),
    ]

    cells = [(cases[case].case, lang) for case, lang, _ in ran]
    size = sum(case.slots(1) for case, _ in cells if case.charged_to == "candidate")
    rounds = rounds_to_prove(plan.options.prove, size) if plan.options.prove else repeats or 0
    turns = sum(len(case.messages(lang)) * case.slots(max(rounds, case.repeats)) for case, lang in cells)
    controls = ((case, lang) for case, lang in cells if case.control and lang in case.control.instruction)
    turns += sum(len(case.messages(lang, control=True)) for case, lang in controls)
    return Rerun(_words(plan, candidates, flags), turns)


def rerun_case(plan: Plan, candidate: Candidate, source: Path, case: str, lang: str, surface: str) -> tuple[str, ...]:
    """What follows `qmeval`, for one model, case and language. It loads no case, and so runs no plugin."""
    flags = [
        # Only the candidates file can say that a model is a router, or which version must answer.
        ("model", candidate.name if candidate.router or candidate.served_as else candidate.model),
        ("suite", None if source.is_relative_to(BUILTIN) else source),
        ("case", case),
        ("lang", lang),
        ("surface", surface),
        *_setup_flags(plan, [candidate], notifies=True),
    ]
    return _words(plan, [candidate], flags)


def _words(plan: Plan, candidates: Sequence[Candidate], flags: Iterable[tuple[str, object]]) -> tuple[str, ...]:
    # The demo's --base-url must be given a real model.
    scripted_demo = plan.is_demo and all(each.scripted for each in candidates)
    words = ["demo"] if scripted_demo else list(plan.trigger.command or ["run"])
    for name, value in flags:
        if value:
            words += [f"--{name}"] if value is True else [f"--{name}", str(value)]
    return tuple(words)


def _raised_repeats(plan: Plan, cases: Mapping[str, LoadedCase], asked: int) -> int | None:
    """The --repeats that was planned or asked for, where it is more than a case asks for. Fewer could never decide."""
    planned = [(cases[slot.case].case, slot.repeat) for slot in plan.slots if not slot.control]
    planned += [(each.case, each.case.slots(asked)) for each in cases.values() if asked]
    if not any(repeat > case.slots() for case, repeat in planned):
        return None
    return max(max(ceil(repeat / case.slots(1)), case.repeats) for case, repeat in planned)


def _case_flags(chosen: Sequence[LoadedCase]) -> Iterator[tuple[str, object]]:
    paths = {each.case.id: path_of(each.revision.source) for each in chosen}
    own = [each for each in chosen if not paths[each.case.id].is_relative_to(BUILTIN)]
    yield from (("suite", paths[each.case.id]) for each in own)
    core = core_ids()
    folders = sorted({path.parent for name, path in paths.items() if path.is_relative_to(BUILTIN) and name not in core})
    # With no --case, every core case runs beside the whole of each suite.
    if (
        set(core) <= set(paths)
        and all(set(yaml_files(folder)) <= set(paths.values()) for folder in folders)
        and all(replaces_core(each) for each in own if each.case.id in core)
    ):
        yield from (("suite", folder.name) for folder in folders)
    else:
        yield from (("case", name) for name in paths)


def _notifies(loaded: LoadedCase) -> bool:
    return "notifies" in loaded.case.risk or "recipient" in names_used(loaded.case)


def _setup_flags(plan: Plan, candidates: Sequence[Candidate], *, notifies: bool) -> Iterator[tuple[str, object]]:
    """Where and how each trial is run."""
    options, harnesses = plan.options, {each.harness for each in candidates}
    if options.turn_timeout_s != Options().turn_timeout_s:
        yield "turn-timeout", f"{options.turn_timeout_s:g}s"
    if plan.is_demo:
        return
    if len(harnesses) == 1:
        yield "harness", harnesses.pop()
    yield "recipient", notifies and options.recipient
    yield "scope", options.scope
    yield "copy-of", options.copy_of
    yield "as-admin", options.as_admin


def _campaign_flags(plan: Plan) -> Iterator[tuple[str, object]]:
    """How many trials are run, and what a model must meet."""
    if plan.is_demo or plan.imported:
        return
    options = plan.options
    if options.concurrency != Options().concurrency:
        yield "concurrency", options.concurrency
    yield "prove", options.prove and percent(options.prove)
    yield "max-latency", options.max_latency_s and f"{options.max_latency_s:g}s"
    yield from (("data-location", place) for place in options.data_locations)
