"""What a campaign is asked to try, and the plan that follows from it."""

import dataclasses
import secrets
from pathlib import Path
from typing import get_args

import msgspec

from qmeval.campaign.cases.case import MAX_REPEATS, Case
from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.cases.suites import replaces_core, select_cases, suite_path
from qmeval.campaign.planning.candidates import FILE_NAME, choose_candidates
from qmeval.campaign.planning.order import Coverage, order_slots
from qmeval.campaign.planning.proof import percent, rounds_to_prove
from qmeval.campaign.records.plan import Deployment, Options, Plan, Surface, Trigger
from qmeval.errors import InputError
from qmeval.files.forms import as_keyword
from qmeval.files.languages import base_language, normalise_language
from qmeval.files.problems import did_you_mean
from qmeval.prices.candidate import Candidate
from qmeval.store.formats import now


class Request(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    models: tuple[str, ...] = ()
    """Names from the candidates file, or bare model ids. Empty tests the org's default."""
    harness: str | None = None
    candidates_file: str | None = None
    cases: tuple[str, ...] = ()
    suites: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    """Of the cases above, only those with one of these."""
    langs: tuple[str, ...] = ()
    """Empty runs each case in its own languages."""
    surfaces: tuple[str, ...] = ()
    """Empty means web."""
    repeats: int | None = None
    extend: str | None = None
    """A campaign to add to. It is run as that one was, and `models` then chooses among its candidates."""
    controls_only: bool = False
    seed: int | None = None
    options: Options = Options()
    trigger: Trigger = Trigger()

    def resolved(self) -> "Request":
        """With absolute paths, so that it means the same in another process and another working folder."""
        file = Path(self.candidates_file or FILE_NAME).expanduser()
        return msgspec.structs.replace(
            self,
            candidates_file=str(file.resolve()) if self.candidates_file or file.is_file() else None,
            suites=tuple(str(suite_path(suite)) for suite in self.suites),
        )


MAX_SLOTS = 1_000_000
_PROOF_CAP = 5
"""A proof may take this many times the rounds that a model needs which never fails."""
_SURFACES: tuple[Surface, ...] = get_args(Surface)


def build_plan(
    campaign_id: str,
    request: Request,
    deployment: Deployment,
    default: Candidate | None = None,
    *,
    results: Path | None = None,
) -> Plan:
    """Validates the cases on the way. `default` is the candidate when the request names no model."""
    candidates = choose_candidates(request.models, request.harness, request.candidates_file)
    if not candidates:
        if default is None:
            raise InputError("There is no model to test. Name one with --model.")
        candidates = (msgspec.structs.replace(default, harness=request.harness or default.harness),)
    chosen, _ = _choose(request, results)
    seed = secrets.randbelow(2**31) if request.seed is None else request.seed
    names = [candidate.name for candidate in candidates]
    options, coverages = request.options, [each for _, each in chosen]
    return Plan(
        created_at=now(),
        campaign=campaign_id,
        deployment=deployment,
        trigger=request.trigger,
        options=request.options,
        seed=seed,
        candidates=candidates,
        cases=tuple(loaded.revision for loaded, _ in chosen),
        slots=order_slots(names, coverages, seed, fail_fast=options.fail_fast, proof=bool(options.prove)),
    )


def plan_warnings(request: Request, *, results: Path | None = None) -> list[str]:
    """What to tell the operator before the run. Raises what `build_plan` would, and needs no deployment."""
    choose_candidates(request.models, request.harness, request.candidates_file)
    return _choose(request, results)[1]


def check_repeats(repeats: int | None) -> None:
    if repeats is not None and not 1 <= repeats <= MAX_REPEATS:
        raise InputError(f"--repeats cannot be {repeats}. Give a number from 1 to {MAX_REPEATS:,}.")


def _choose(request: Request, results: Path | None) -> tuple[list[tuple[LoadedCase, Coverage]], list[str]]:
    check_repeats(request.repeats)
    cases = _tagged(select_cases(request.cases, request.suites, results), request.tags)
    if request.controls_only:
        cases = [loaded for loaded in cases if loaded.case.control]
        if not cases:
            raise InputError(
                "EVAL_NEGATIVE_CONTROL runs only the controls, and none of these cases has one. "
                "Unset it, or choose a case with a control, such as memory-clobber."
            )
    langs = _languages(request, [loaded.case for loaded in cases])
    surfaces = _surfaces(request, [loaded.case for loaded in cases])
    chosen, left_out = [], []
    for loaded in cases:
        coverage = _coverage(loaded.case, langs, surfaces, request)
        if why := _why_not(coverage, request.options):
            left_out.append(f"The case `{loaded.case.id}` is left out: {why}")
        else:
            chosen.append((loaded, coverage))
    if not chosen or (left_out and request.cases):
        raise InputError("\n".join(left_out).replace(" is left out:", " cannot be run:"))
    if rate := request.options.prove:
        needed = rounds_to_prove(rate, _round_size([each for _, each in chosen]))
        cap = request.repeats or max(_PROOF_CAP * needed, *(loaded.case.repeats for loaded, _ in chosen))
        chosen = [(loaded, dataclasses.replace(each, repeats=loaded.case.slots(cap))) for loaded, each in chosen]
        if cap < needed:
            left_out.append(f"--repeats {cap} is too few to prove {percent(rate)}, which takes {needed} or more.")
    size = max(len(request.models), 1) * sum(len(c.langs) * len(c.surfaces) * c.repeats for _, c in chosen)
    if size > MAX_SLOTS:
        raise InputError(f"The plan has {size:,} trials, over the limit of {MAX_SLOTS:,}. Lower --repeats.")
    warnings = [f"{each.where}: {each.message} {each.suggestion}" for loaded, _ in chosen for each in loaded.warnings]
    warnings += (
        f"{loaded.revision.source} runs in place of the built-in case `{loaded.case.id}`."
        for loaded, _ in chosen
        if replaces_core(loaded)
    )
    return chosen, [*warnings, *left_out]


def _round_size(coverages: list[Coverage]) -> int:
    counted = [each for each in coverages if each.repeats and each.case.charged_to == "candidate"]
    if not counted:
        raise InputError("--prove needs a case that counts for the model. Controls and the reply gate do not.")
    return sum(len(each.langs) * len(each.surfaces) * each.case.slots(1) for each in counted)


def _coverage(case: Case, langs: list[str], surfaces: list[Surface], request: Request) -> Coverage:
    matched = dict.fromkeys(found for lang in langs if (found := _match(lang, case)))
    return Coverage(
        case,
        langs=tuple(matched) if langs else case.languages,
        surfaces=tuple(surface for surface in surfaces if surface in case.surfaces),
        repeats=0 if request.controls_only else case.slots(request.repeats),
    )


def _tagged(cases: list[LoadedCase], typed: tuple[str, ...]) -> list[LoadedCase]:
    tags = [as_keyword(tag) for each in typed for tag in each.split(",")]
    known = sorted({tag for loaded in cases for tag in loaded.case.tags})
    for tag in tags:
        if tag not in known:
            advice = did_you_mean(tag, known) or "Name a suite that has tags with --suite."
            raise InputError(f"No chosen case has the tag `{tag}`. {advice}")
    return [loaded for loaded in cases if not tags or not set(tags).isdisjoint(loaded.case.tags)]


def _why_not(coverage: Coverage, options: Options) -> str:
    case = coverage.case
    if case.place == "dm" and (options.scope or options.copy_of or options.as_admin):
        return "a direct message is always a made-up person's. Run it without --scope, --copy-of and --as-admin."
    if not coverage.surfaces:
        return f"it runs only on {case.surfaces[0]}. Add --surface {case.surfaces[0]}."
    if not (coverage.langs if coverage.repeats else coverage.control_langs):
        return f"it is written only in {', '.join(case.languages)}. Change --lang, or add to its instruction."
    return ""


def _match(lang: str, case: Case) -> str | None:
    """`en-US` may be served by `en`. Simplified Chinese may not be served by `zh`, which is Traditional."""
    if lang in case.instruction:
        return lang
    base = base_language(lang)
    return base if base in case.instruction and base != "zh" else None


def _languages(request: Request, cases: list[Case]) -> list[str]:
    try:
        langs = [normalise_language(tag) for typed in request.langs for tag in typed.split(",")]
    except ValueError as error:
        raise InputError(f"--lang or EVAL_LANG: {error}") from None
    for lang in langs:
        if not any(_match(lang, case) for case in cases):
            known = sorted({each for case in cases for each in case.instruction})
            raise InputError(
                f"No chosen case has an instruction in `{lang}`. "
                f"Set --lang or EVAL_LANG to {' or '.join(known)}, or add the language to a case file."
            )
    return langs


def _surfaces(request: Request, cases: list[Case]) -> list[Surface]:
    typed = [name.strip().lower() for names in request.surfaces for name in names.split(",")]
    for name in typed:
        if name not in _SURFACES:
            raise InputError(f"Unknown surface `{name}`. {did_you_mean(name, _SURFACES)}")
        if not any(name in case.surfaces for case in cases):
            raise InputError(f"No chosen case runs on {name}. Add it to a case's `surfaces`, or drop --surface {name}.")
    return [surface for surface in _SURFACES if surface in (typed or ["web"])]
